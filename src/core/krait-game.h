/* What a game is: a few functions over one block of integers, and data about its controls.
 * Nothing outside a game's folder knows which game it is running. */

#pragma once

#include "krait-scene.h"
#include "krait-setup.h"

#define KRAIT_MAX_ACTIONS 16
#define KRAIT_MAX_PLAYERS 6
#define KRAIT_MAX_FIELDS 8
#define KRAIT_MIN_TICK_MS 8
#define KRAIT_NS_PER_MS 1000000
#define KRAIT_NS_PER_SECOND G_GINT64_CONSTANT (1000000000)

/* The fixed tick of a game that runs in real time. Rounded up, so that whole seconds show. */
#define KRAIT_STEPS_PER_SECOND 120
#define KRAIT_STEP_NS 8333334

/* The unit of KraitInput.phase: fine enough to show a late key, coarse enough for short codes. */
#define KRAIT_PHASE_MS 5

/* An axis has this value at the right edge of the board, and 0 at the left. */
#define KRAIT_AXIS_MAX 1000

typedef enum
{
  KRAIT_ACTION_TAP,  /* only presses count; the value is 1 */
  KRAIT_ACTION_HOLD, /* the value is 1 for a press and 0 for a release */
  KRAIT_ACTION_AXIS, /* the value is a position, from 0 to KRAIT_AXIS_MAX */
} KraitActionKind;

typedef struct
{
  const char *id;
  const char *label; /* untranslated */
  KraitActionKind kind;
  KraitDirection direction; /* the arrow key and the swipe that stand for it */
  guint16 key;              /* a further key, by position: its Linux event code, or 0 */
  guint16 button;           /* its gamepad button, such as BTN_SOUTH, or 0 */
  gboolean is_drastic;      /* it cannot be taken back, so it does not count during a countdown */
  const char *icon;         /* on its screen button; NULL for its direction's arrow or its label */
} KraitAction;

typedef struct
{
  guint32 tick;  /* it comes just before this tick runs */
  guint16 phase; /* how long after the tick before; never changes the outcome */
  guint16 value;
  guint8 player;
  guint8 action;
} KraitInput;

typedef enum
{
  KRAIT_UNFINISHED,
  KRAIT_WON,
  KRAIT_LOST,
} KraitOutcome;

/* A sound that a game asks for. Milestones and outcomes have theirs without asking. */
typedef enum
{
  KRAIT_CUE_MOVE,
  KRAIT_CUE_TURN,
  KRAIT_CUE_BOUNCE,
  KRAIT_CUE_LAND,
  KRAIT_CUE_SCORE,
  KRAIT_CUE_BONUS,
  KRAIT_CUE_MISS,
  KRAIT_N_CUES,
} KraitCue;

/* The first member of every game's state. The state holds no pointers, so a copy is a snapshot. */
typedef struct
{
  guint64 digest;    /* a game folds in what each tick changed */
  gint64 elapsed_ns; /* kept by the engine; includes the tick that is running */
  guint32 ticks;     /* likewise */
  guint32 tick_ns;   /* how long the next tick lasts */
  gint32 score;
  guint32 milestones; /* counts what a player would jump to or race for: foods, lines, returns */
  KraitOutcome outcome;
  guint16 n_cues, cue; /* how many there have been, and the latest; not in the digest */
} KraitState;

static inline void
krait_state_cue (KraitState *state, KraitCue cue)
{
  state->n_cues++;
  state->cue = cue;
}

typedef enum
{
  KRAIT_FIELD_NUMBER,
  KRAIT_FIELD_WORD,
  KRAIT_FIELD_POINT,
} KraitFieldKind;

typedef struct
{
  const char *id;
  const char *label; /* untranslated; NULL keeps the field off the screen */
  KraitFieldKind kind;
  union
  {
    int number;
    const char *word;
    KraitPoint point;
  };
} KraitField;

/* How one player of a match is doing. */
typedef struct
{
  int score;
  int lives; /* 0 when out; negative in a match without lives */
  gboolean is_person;
} KraitStanding;

/* What a game says about a state beyond KraitState. */
typedef struct
{
  KraitField fields[KRAIT_MAX_FIELDS];
  guint n_fields;
  const char *ending; /* untranslated: why the run ended */
  guint n_waiting;    /* how many of the first player's accepted inputs have yet to act */
  KraitStanding standings[KRAIT_MAX_PLAYERS];
  guint n_standings; /* 0 outside a match */
} KraitReport;

/* A computer player. It stays outside the rules: its choices are recorded as inputs. */
typedef struct
{
  gpointer (*create) (const KraitState *state, guint player);
  /* Sets the action and value of up to KRAIT_MAX_ACTIONS @inputs for the next tick. */
  guint (*choose) (gpointer pilot, const KraitState *state, KraitInput *inputs);
  GDestroyNotify destroy;
} KraitPilot;

struct KraitGame
{
  const char *id;
  const char *name;          /* untranslated */
  const char *hint;          /* untranslated: the controls, in a line */
  const char *tagline;       /* untranslated: what it is about, in a line; may be NULL */
  const char *default_level; /* NULL for a game without levels */
  guint rules_version;
  guint checkpoint_ticks; /* a replay keeps the digest this often */
  const KraitAction *actions;
  guint n_actions;
  const KraitOption *options;
  guint n_options;
  const KraitPilot *pilot;

  /* Checks a setup, sets its derived members, and resets each option that changes nothing. */
  gboolean (*prepare) (KraitSetup *setup, GError **error);
  gsize (*get_state_size) (const KraitSetup *setup);
  /* @state arrives zeroed, but for its digest. */
  void (*start) (KraitState *state, const KraitSetup *setup);
  /* Returns FALSE if the input was dropped. */
  gboolean (*input) (KraitState *state, const KraitInput *input);
  /* Optional: whether a person's press was meant for a moment that has just passed. Live play then
   * leaves it out, so this is no part of the rules. */
  gboolean (*is_slip) (const KraitState *state, const KraitInput *input);
  void (*tick) (KraitState *state);
  void (*report) (const KraitState *state, KraitReport *report);

  void (*measure) (const KraitState *state, KraitExtent *extent);
  /* Fills the cells in the scene's view. They change only with a tick. */
  void (*describe_cells) (const KraitState *state, KraitScene *scene);
  /* Adds what moves, @progress of the way from the state before the last tick to this one. */
  void (*describe_sprites) (const KraitState *state, double progress, KraitScene *scene);
  /* For a game whose ghost cannot be laid over the board: shows it in the live run's cells. */
  void (*describe_ghost) (const KraitState *ghost, KraitScene *scene);
};

/* The running hash of a run; see docs/replay-format.md. */
static inline void
krait_digest_fold (guint64 *digest, guint64 value)
{
  guint64 mixed = (*digest ^ value) * 0x9e3779b97f4a7c15U;

  *digest = mixed << 31 | mixed >> 33;
}
