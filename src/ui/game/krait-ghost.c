#include "krait-ghost.h"

KraitGhost *
krait_ghost_new (KraitReplay *replay)
{
  KraitGhost *self = g_new0 (KraitGhost, 1);
  g_auto (KraitPlayback) scout = { 0 };

  self->milestones_ns = g_array_new (FALSE, FALSE, sizeof (gint64));
  krait_playback_init (&self->playback, replay);

  for (krait_playback_init (&scout, replay); !krait_playback_is_over (&scout);)
    {
      krait_playback_run_to (&scout, scout.sim.state->ticks + 1);
      while (self->milestones_ns->len < scout.sim.state->milestones)
        g_array_append_val (self->milestones_ns, scout.sim.state->elapsed_ns);
    }
  return self;
}

void
krait_ghost_free (KraitGhost *self)
{
  krait_playback_clear (&self->playback);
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

gboolean
krait_ghost_get_lead (const KraitGhost *self, const KraitState *state, gint64 *lead_ns)
{
  if (state->milestones == 0 || state->milestones > self->milestones_ns->len)
    return FALSE;
  *lead_ns = g_array_index (self->milestones_ns, gint64, state->milestones - 1) - state->elapsed_ns;
  return TRUE;
}
