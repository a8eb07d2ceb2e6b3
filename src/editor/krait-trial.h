/* Test play: the level to try from the cursor, and the trail that a try leaves. */

#pragma once

#include "krait-replay.h"

typedef struct
{
  int width, height;
  guint8 *sides; /* for each cell, a bit for each KraitDirection in which the trail leaves it */
  KraitPoint end;
  KraitOutcome outcome;
} KraitTrail;

/* A copy of @level whose only start is at @at, or NULL if no snake can lie there. */
KraitLevel *krait_trial_start_at (const KraitLevel *level, KraitPoint at, KraitDirection heading);

/* Where the head went. Safe on any thread. */
KraitTrail *krait_trail_new (KraitReplay *run);
void krait_trail_free (KraitTrail *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KraitTrail, krait_trail_free)
