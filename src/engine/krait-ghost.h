/* A replay that runs beside a live game, on the same game time. */

#pragma once

#include "krait-playback.h"

typedef struct
{
  KraitPlayback playback;
  KraitPlayback scout;   /* runs ahead, but only as far as a lead needs */
  GArray *milestones_ns; /* gint64: when the scout reached each */
  guint32 n_passed;      /* the player's milestones */
  gint64 passed_ns;      /* when the player reached the last */
} KraitGhost;

KraitGhost *krait_ghost_new (KraitReplay *replay);
void krait_ghost_free (KraitGhost *self);

/* Runs on to @elapsed_ns, and returns how far that is through its last tick. Over 1 once it has
 * ended. */
double krait_ghost_advance (KraitGhost *self, gint64 elapsed_ns);

/* Call after each tick. How much sooner than the ghost @state reached its latest milestone, or
 * less once it cannot keep that lead to the next. Returns FALSE if the ghost never got so far. */
gboolean krait_ghost_follow_lead (KraitGhost *self, const KraitState *state, gint64 *lead_ns);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KraitGhost, krait_ghost_free)
