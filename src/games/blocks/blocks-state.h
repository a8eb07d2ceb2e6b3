/* The state of a game of Blocks, for the files of this folder. */

#pragma once

#include "blocks-well.h"
#include "krait-game.h"
#include "krait-random.h"

#define BLOCKS_N_PREVIEWS 5
#define BLOCKS_ROW_UNITS 65536 /* gravity counts in these */
#define BLOCKS_LOCK_TICKS 60
#define BLOCKS_MAX_RESETS 15
#define BLOCKS_MAX_LEVEL 20
#define BLOCKS_SPRINT_LINES 40
#define BLOCKS_ATTACK_TICKS (120 * KRAIT_STEPS_PER_SECOND)

/* Those that are held come first. */
typedef enum
{
  BLOCKS_LEFT,
  BLOCKS_RIGHT,
  BLOCKS_SOFT_DROP,
  BLOCKS_HARD_DROP,
  BLOCKS_ROTATE,
  BLOCKS_ROTATE_BACK,
  BLOCKS_HOLD,
} BlocksAction;

#define BLOCKS_N_HELD_ACTIONS BLOCKS_HARD_DROP

/* A press is dropped when this many inputs wait. There is always room for a release. */
#define BLOCKS_MAX_WAITING 16

enum
{
  BLOCKS_OPTION_MODE,
  BLOCKS_OPTION_START_LEVEL,
  BLOCKS_OPTION_SHIFT_DELAY,
  BLOCKS_OPTION_SHIFT_RATE,
  BLOCKS_OPTION_SOFT_DROP,
};

typedef enum
{
  BLOCKS_MARATHON,
  BLOCKS_SPRINT,
  BLOCKS_ATTACK,
} BlocksMode;

typedef enum
{
  BLOCKS_NO_SPIN,
  BLOCKS_MINI_SPIN,
  BLOCKS_FULL_SPIN,
} BlocksSpin;

typedef enum
{
  BLOCKS_PLAYING,
  BLOCKS_TOPPED_OUT,
  BLOCKS_SPRINT_DONE,
  BLOCKS_TIME_UP,
} BlocksEnding;

typedef struct
{
  BlocksMode mode;
  int start_level;
  int shift_delay, shift_rate; /* in ticks; a rate of 0 goes all the way at once */
  int soft_drop;               /* times gravity */
} BlocksRules;

/* What a piece did as it locked. */
typedef struct
{
  BlocksPiece piece;
  guint32 tick;
  guint cleared; /* as from blocks_well_lock() */
  BlocksSpin spin;
  gboolean back_to_back;
  int combo, points;
} BlocksLock;

typedef struct
{
  KraitState base; /* its milestones are lines */
  BlocksRules rules;
  BlocksEnding ending;
  BlocksWell well;
  struct
  {
    guint8 kind, sides;
  } looks[BLOCKS_ROWS][BLOCKS_COLUMNS]; /* of the blocks in the well */

  KraitRandom random;
  guint8 bag[BLOCKS_N_KINDS];
  guint n_in_bag;
  guint8 previews[BLOCKS_N_PREVIEWS];
  BlocksKind held;
  gboolean has_held; /* since the last lock */

  BlocksPiece piece;
  guint32 entry_tick;
  int fall;          /* towards the next row */
  gboolean is_aloft; /* it has not moved since it was seen to have room below */
  int lowest_y, lock_ticks, n_resets;
  int kick; /* of the turn that was its last movement, or -1 */

  struct
  {
    guint8 action, value;
  } waiting[BLOCKS_MAX_WAITING + BLOCKS_N_HELD_ACTIONS];
  guint n_waiting;
  gboolean will_be_down[BLOCKS_N_HELD_ACTIONS], is_down[BLOCKS_N_HELD_ACTIONS];
  int shift, shift_wait; /* -1, 0 or 1, and the ticks until it repeats */

  guint32 n_pieces;
  int n_clears_running;
  gboolean last_clear_was_hard;
  BlocksLock last_lock, last_scoring_lock;
  guint32 slips_until; /* the tick; after a piece has locked by itself */
} BlocksState;

void blocks_start (BlocksState *self, BlocksRules rules, guint64 seed);
gboolean blocks_input (KraitState *state, const KraitInput *input);
gboolean blocks_is_slip (const KraitState *state, const KraitInput *input);
void blocks_tick (KraitState *state);

/* In BLOCKS_ROW_UNITS a tick, with any soft drop. */
int blocks_get_fall_speed (const BlocksState *self);

int blocks_get_level (const BlocksState *self);
void blocks_add_points (BlocksState *self, int points);
/* Before the piece is in the well. */
BlocksSpin blocks_find_spin (const BlocksState *self);
/* After it is. Completes @lock, and counts its points and lines. */
void blocks_score_lock (BlocksState *self, BlocksLock *lock);

void blocks_measure (const KraitState *state, KraitExtent *extent);
void blocks_describe_cells (const KraitState *state, KraitScene *scene);
void blocks_describe_sprites (const KraitState *state, double progress, KraitScene *scene);
void blocks_describe_ghost (const KraitState *ghost, KraitScene *scene);

extern const KraitPilot blocks_pilot;
