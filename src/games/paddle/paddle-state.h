/* The state of a game of Paddle, for the files of this folder. Lengths are in PADDLE_CELL parts of
 * a cell, from the top left corner, and speeds in those a tick. */

#pragma once

#include "krait-game.h"
#include "krait-random.h"

#define PADDLE_CELL 65536
#define PADDLE_COLUMNS 20
#define PADDLE_ROWS 22
#define PADDLE_COURT (PADDLE_COLUMNS * PADDLE_CELL)
#define PADDLE_BALL_RADIUS (PADDLE_CELL * 3 / 8)
#define PADDLE_TOKEN_RADIUS (PADDLE_CELL * 5 / 8)
#define PADDLE_TOP (20 * PADDLE_CELL)
#define PADDLE_THICKNESS (PADDLE_CELL * 5 / 8)
#define PADDLE_CONTACT_Y (PADDLE_TOP - PADDLE_BALL_RADIUS) /* the ball's middle, as it touches */
#define PADDLE_EFFECT_TICKS (10 * KRAIT_STEPS_PER_SECOND)

/* A heading is a vector of this length. */
#define PADDLE_UNIT 1024

/* One cell a second. */
#define PADDLE_PACE (PADDLE_CELL / KRAIT_STEPS_PER_SECOND)
#define PADDLE_TOP_SPEED (44 * PADDLE_PACE)
#define PADDLE_TOKEN_SPEED (6 * PADDLE_PACE)

typedef enum
{
  PADDLE_LEFT,
  PADDLE_RIGHT,
  PADDLE_SERVE,
  PADDLE_POINT,
} PaddleAction;

enum
{
  PADDLE_OPTION_BALL_SPEED,
  PADDLE_OPTION_PADDLE_SPEED,
  PADDLE_OPTION_POWER_UPS,
};

typedef struct
{
  int ball_speed, paddle_speed;
  gboolean has_tokens;
} PaddleRules;

/* Where things are at the end of a tick. */
typedef struct
{
  KraitPoint ball, token;
  int paddle_x, reach; /* its middle, and half its width */
} PaddlePlaces;

typedef struct
{
  KraitState base; /* its milestones are returns */
  PaddleRules rules;
  KraitRandom random;
  PaddlePlaces now, before;
  KraitPoint heading;
  gboolean is_served, wants_serve;

  gboolean is_down[2]; /* by PADDLE_LEFT and PADDLE_RIGHT */
  int way;             /* -1, 0 or 1 */
  int target;          /* where the pointer wants the paddle, or -1 */

  gboolean token_falls;
  KraitToken token;
  int effect_ticks[KRAIT_N_TOKENS];

  guint32 return_tick, catch_tick; /* of the latest, or 0 */
  int return_x;
} PaddleState;

void paddle_start (PaddleState *self, PaddleRules rules, guint64 seed);
gboolean paddle_input (KraitState *state, const KraitInput *input);
void paddle_tick (KraitState *state);
int paddle_get_ball_speed (const PaddleState *self);

/* Where the ball's middle is, if it would be at @x without the side walls. */
int paddle_fold (gint64 x);

void paddle_measure (const KraitState *state, KraitExtent *extent);
void paddle_describe_cells (const KraitState *state, KraitScene *scene);
void paddle_describe_sprites (const KraitState *state, double progress, KraitScene *scene);

extern const KraitPilot paddle_pilot;
