#include "krait-ghost.h"

KraitGhost *
krait_ghost_new (KraitReplay *replay)
{
  KraitGhost *self = g_new0 (KraitGhost, 1);

  self->milestones_ns = g_array_new (FALSE, FALSE, sizeof (gint64));
  krait_playback_init (&self->playback, replay);
  krait_playback_init_copy (&self->scout, &self->playback);
  return self;
}

void
krait_ghost_free (KraitGhost *self)
{
  krait_playback_clear (&self->playback);
  krait_playback_clear (&self->scout);
  g_array_unref (self->milestones_ns);
  g_free (self);
}

double
krait_ghost_advance (KraitGhost *self, gint64 elapsed_ns)
{
  const KraitState *state = self->playback.sim.state;

  while (!krait_playback_is_over (&self->playback) &&
         state->elapsed_ns + state->tick_ns <= elapsed_ns)
    krait_playback_run_to (&self->playback, state->ticks + 1);
  return state->ticks == 0 ? 1 : (double) (elapsed_ns - state->elapsed_ns) / state->tick_ns;
}

/* When it had @count milestones, or G_MAXINT64 for never. */
static gint64
find_time_of (KraitGhost *self, guint32 count)
{
  const KraitState *state = self->scout.sim.state;

  while (self->milestones_ns->len < count && !krait_playback_is_over (&self->scout))
    {
      krait_playback_run_to (&self->scout, state->ticks + 1);
      while (self->milestones_ns->len < state->milestones)
        g_array_append_val (self->milestones_ns, state->elapsed_ns);
    }
  if (count > self->milestones_ns->len)
    return G_MAXINT64;
  return count > 0 ? g_array_index (self->milestones_ns, gint64, count - 1) : 0;
}

gboolean
krait_ghost_follow_lead (KraitGhost *self, const KraitState *state, gint64 *lead_ns)
{
  gint64 latest_ns = find_time_of (self, state->milestones);
  gint64 next_ns = find_time_of (self, state->milestones + 1);

  if (state->milestones != self->n_passed)
    self->passed_ns = state->elapsed_ns;
  self->n_passed = state->milestones;
  *lead_ns = MIN (latest_ns - self->passed_ns, next_ns - state->elapsed_ns);
  return latest_ns != G_MAXINT64;
}
