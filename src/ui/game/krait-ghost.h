/* A replay that runs beside a live game, on the same game time. */

#pragma once

#include "krait-playback.h"

typedef struct
{
  KraitPlayback playback;
  GArray *milestones_ns; /* gint64: when it reached each */
} KraitGhost;

KraitGhost *krait_ghost_new (KraitReplay *replay);
void krait_ghost_free (KraitGhost *self);

/* Runs on to @elapsed_ns, and returns how far that is through its last tick. Over 1 once it has
 * ended. */
double krait_ghost_advance (KraitGhost *self, gint64 elapsed_ns);

/* How much sooner than the ghost @state has just reached its latest milestone. Returns FALSE if
 * the ghost never did. */
gboolean krait_ghost_get_lead (const KraitGhost *self, const KraitState *state, gint64 *lead_ns);
