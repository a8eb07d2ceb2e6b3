/* A board and its rules. A level is shared between threads by reference, so change only one that
 * you have just made or copied. */

#pragma once

#include "krait-choice.h"
#include "krait-grid.h"

#define KRAIT_LEVEL_MIN_SIDE 4
#define KRAIT_LEVEL_MAX_SIDE 1000
#define KRAIT_LEVEL_MAX_FOOD 50
#define KRAIT_LEVEL_MAX_STARTS 6
#define KRAIT_LEVEL_MAX_PORTALS 1000
#define KRAIT_LEVEL_MAX_COUNT 1000000       /* of a start length or a goal */
#define KRAIT_LEVEL_MAX_SECONDS (23 * 3600) /* to survive */
#define KRAIT_LEVEL_START_LENGTH 3
#define KRAIT_N_MEDALS 3
#define KRAIT_LEVEL_MAX_MARK 10000000
#define KRAIT_PACE_MIN_MS 20
#define KRAIT_PACE_MAX_MS 2000

typedef enum
{
  KRAIT_TILE_FLOOR,
  KRAIT_TILE_WALL,
  KRAIT_TILE_FOOD,
  KRAIT_TILE_START, /* plus a KraitDirection */
  KRAIT_N_TILES = KRAIT_TILE_START + KRAIT_N_DIRECTIONS,
} KraitTile;

/* The character of each KraitTile, in files and in a level's identity. */
#define KRAIT_TILE_CHARACTERS ".#*^>v<"

typedef enum
{
  KRAIT_PORTAL_ONE_WAY, /* entering `from` lands on `to` */
  KRAIT_PORTAL_TWO_WAY, /* entering either end lands on the cell beyond the other */
  KRAIT_PORTAL_RANDOM,  /* entering `from` lands on a free cell; `to` is unused */
} KraitPortalKind;

/* Entrances lie on floor tiles, and no two share one. */
typedef struct
{
  KraitPortalKind kind;
  KraitPoint from, to;
} KraitPortal;

/* A tick lasts start_ms, less step_ms for each food eaten, and at least floor_ms. */
typedef struct
{
  int start_ms, step_ms, floor_ms;
} KraitPace;

typedef enum
{
  KRAIT_SPEED_SLOW,
  KRAIT_SPEED_NORMAL,
  KRAIT_SPEED_FAST,
  KRAIT_SPEED_RAMP,
  KRAIT_SPEED_CUSTOM,
} KraitSpeed;

typedef enum
{
  KRAIT_GOAL_NONE,
  KRAIT_GOAL_EAT,     /* foods */
  KRAIT_GOAL_SURVIVE, /* seconds */
} KraitGoalKind;

typedef struct
{
  KraitGoalKind kind;
  int amount;
} KraitGoal;

typedef enum
{
  KRAIT_MODE_PLAIN,
  KRAIT_MODE_WALLS,
  KRAIT_MODE_POISON,
  KRAIT_MODE_PORTAL,
  KRAIT_MODE_TWIN,
  KRAIT_MODE_PEACEFUL,
  KRAIT_MODE_TIME_ATTACK,
  KRAIT_MODE_DAILY, /* only a level can ask for it */
  KRAIT_N_MODES,
} KraitMode;

extern const KraitChoice krait_modes[KRAIT_N_MODES];

typedef enum
{
  KRAIT_MEDAL_NONE,
  KRAIT_MEDAL_BRONZE,
  KRAIT_MEDAL_SILVER,
  KRAIT_MEDAL_GOLD,
} KraitMedal;

/* A run that has been seen to win a level. It never changes; see krait-level-proof.h. */
typedef struct
{
  char *identity; /* of the level that it won */
  guint64 seed;
  char *options; /* as from krait_setup_dup_options() */
  char *inputs;  /* as in a replay's file */
  gint32 score;
  guint32 duration_ms;
} KraitProof;

typedef struct
{
  char *name;   /* never NULL, may be empty */
  char *author; /* likewise */
  int width, height;
  guint8 *tiles;   /* KraitTile, in reading order */
  GArray *portals; /* KraitPortal */
  gboolean wrap;
  int food;
  int start_length;
  KraitPace pace;
  KraitGoal goal;
  KraitMode mode;
  gboolean has_seed;
  guint64 seed;

  /* Not part of the identity. */
  int medals[KRAIT_N_MEDALS]; /* the marks for bronze, silver and gold; 0 if unset */
  KraitProof *proof;          /* may have lapsed: read it with krait_level_get_proof() */
} KraitLevel;

typedef struct
{
  KraitPoint at;
  KraitDirection heading;
} KraitStart;

gboolean krait_level_check_size (glong width, glong height, GError **error);
gboolean krait_level_check_portal_count (guint count, GError **error);

/* All floor, with the default rules. */
KraitLevel *krait_level_new (int width, int height);
KraitLevel *krait_level_copy (const KraitLevel *self);
KraitLevel *krait_level_ref (KraitLevel *self);
void krait_level_unref (KraitLevel *self);

/* Fills @starts with the first ones in reading order, and returns how many it filled. */
guint krait_level_find_starts (const KraitLevel *self, KraitStart starts[KRAIT_LEVEL_MAX_STARTS]);
guint krait_level_count_tiles (const KraitLevel *self, KraitTile tile);
guint krait_level_count_starts (const KraitLevel *self);

/* The goal in force with @food random foods: without any, it is to eat the placed ones. */
KraitGoal krait_level_get_goal (const KraitLevel *self, int food);
gboolean krait_level_check_playable (const KraitLevel *self, GError **error);

/* A hash of the layout and the rules, in hexadecimal. */
char *krait_level_dup_identity (const KraitLevel *self);

/* The proof, or NULL if there is none or the layout or rules have changed since. Changing them back
 * revives it. With a proof, this hashes the whole level. */
const KraitProof *krait_level_get_proof (const KraitLevel *self);
void krait_level_set_proof (KraitLevel *self, KraitProof *proof);

KraitProof *krait_proof_new (void);
KraitProof *krait_proof_ref (KraitProof *self);
void krait_proof_unref (KraitProof *self);

gboolean krait_level_has_medals (const KraitLevel *self);

/* If the goal is to eat, a medal's mark is the most seconds; otherwise it is the least score. */
gboolean krait_level_medals_are_times (const KraitLevel *self);

/* The best medal whose mark a run meets. Where there is a goal, a medal needs a win, and a win is
 * enough for a bronze that has no mark. */
KraitMedal krait_level_award (const KraitLevel *self, gboolean won, int score, guint32 duration_ms);

/* The level's name, or a translated stand-in if it has none. */
const char *krait_level_get_title (const KraitLevel *self);

KraitPace krait_speed_get_pace (KraitSpeed speed);
const char *krait_speed_get_id (KraitSpeed speed);
KraitSpeed krait_pace_get_speed (KraitPace pace);

/* Gives a pace that never changes the one form that it has in a level's identity. */
KraitPace krait_pace_simplify (KraitPace pace);

static inline gsize
krait_level_get_area (const KraitLevel *self)
{
  return (gsize) self->width * self->height;
}

static inline guint32
krait_level_index (const KraitLevel *self, KraitPoint at)
{
  return at.y * self->width + at.x;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KraitLevel, krait_level_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KraitProof, krait_proof_unref)
