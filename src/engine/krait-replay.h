/* A run: its setup, its inputs, and what they are claimed to give. A replay is shared between
 * threads by reference, so change only one that you have just made or copied. */

#pragma once

#include "krait-game.h"

#define KRAIT_REPLAY_MAX_HOURS 24
#define KRAIT_REPLAY_MAX_NS (KRAIT_NS_PER_SECOND * 3600 * KRAIT_REPLAY_MAX_HOURS)
#define KRAIT_MAX_PHASE 511

typedef enum
{
  KRAIT_MARK_AUTOPILOT = 1 << 0,
  KRAIT_MARK_TOOL = 1 << 1,
  KRAIT_MARK_PRACTICE = 1 << 2,
  KRAIT_MARK_CHOSEN_SEED = 1 << 3,
  KRAIT_MARK_PAUSED = 1 << 4,
  KRAIT_MARK_CONTINUED = 1 << 5,
  KRAIT_MARK_IMPORTED = 1 << 6,
  KRAIT_MARK_SUSPENDED = 1 << 7, /* left in mid-play, and can be continued */
  KRAIT_MARK_STARRED = 1 << 8,
} KraitMarks;

#define KRAIT_MARKS_UNRANKED                                                                       \
  (KRAIT_MARK_AUTOPILOT | KRAIT_MARK_TOOL | KRAIT_MARK_PRACTICE | KRAIT_MARK_CHOSEN_SEED)

typedef struct
{
  KraitOutcome outcome;
  gint32 score;
  guint32 ticks;
  guint32 duration_ms;
  guint64 digest;
} KraitResult;

typedef struct
{
  KraitSetup setup;
  GArray *inputs;      /* KraitInput, in order; those at result.ticks came after the last tick */
  GArray *checkpoints; /* guint32: the digest's low half after each checkpoint_ticks */
  KraitResult result;

  KraitMarks marks;
  gint64 date;  /* when it began, in Unix seconds; 0 if unknown */
  char *title;  /* never NULL, may be empty */
  char *player; /* likewise */
} KraitReplay;

KraitReplay *krait_replay_new (const KraitSetup *setup);
KraitReplay *krait_replay_copy (const KraitReplay *self);
KraitReplay *krait_replay_ref (KraitReplay *self);
void krait_replay_unref (KraitReplay *self);

/* The number of inputs that come before @tick's own. */
guint krait_replay_count_inputs_before (const KraitReplay *self, guint32 tick);

KraitResult krait_result_from_state (const KraitState *state);

/* "unfinished", "won" and "lost", then NULL. */
extern const char *const krait_outcome_ids[];

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KraitReplay, krait_replay_unref)
