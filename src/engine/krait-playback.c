#include "krait-playback.h"

#include "krait-error.h"

#include <glib/gi18n.h>

void
krait_playback_init (KraitPlayback *self, KraitReplay *replay)
{
  self->replay = krait_replay_ref (replay);
  self->next_input = 0;
  krait_sim_init (&self->sim, &replay->setup);
}

void
krait_playback_init_copy (KraitPlayback *self, const KraitPlayback *other)
{
  self->replay = krait_replay_ref (other->replay);
  self->next_input = other->next_input;
  krait_sim_init_copy (&self->sim, &other->sim);
}

void
krait_playback_clear (KraitPlayback *self)
{
  krait_sim_clear (&self->sim);
  g_clear_pointer (&self->replay, krait_replay_unref);
}

/* Feeds in the inputs of the tick that is next, and returns the tick of the input after them. */
static inline guint32
feed_inputs (KraitPlayback *self)
{
  GArray *inputs = self->replay->inputs;

  for (; self->next_input < inputs->len; self->next_input++)
    {
      const KraitInput *input = &g_array_index (inputs, KraitInput, self->next_input);

      if (input->tick != self->sim.state->ticks)
        return input->tick;
      krait_sim_input (&self->sim, input);
    }
  return G_MAXUINT32;
}

void
krait_playback_run_to (KraitPlayback *self, guint32 ticks)
{
  KraitSim sim = self->sim; /* a copy that the compiler may keep in registers */

  ticks = MIN (ticks, self->replay->result.ticks);
  while (sim.state->ticks < ticks && sim.state->outcome == KRAIT_UNFINISHED)
    {
      guint32 next_input = feed_inputs (self);
      guint32 quiet_ticks = MIN (ticks, next_input) - sim.state->ticks;

      do
        krait_sim_tick (&sim);
      while (--quiet_ticks > 0 && sim.state->outcome == KRAIT_UNFINISHED);
    }
}

static gboolean
fail_at (GError **error, guint32 tick)
{
  return krait_fail (
      error, KRAIT_ERROR_MISMATCH,
      _ ("The replay does not verify: by tick %u its inputs no longer give what was recorded"),
      tick);
}

gboolean
krait_playback_check_checkpoint (const KraitPlayback *self, GError **error)
{
  const KraitState *state = self->sim.state;
  GArray *checkpoints = self->replay->checkpoints;
  guint index = state->ticks / self->sim.game->checkpoint_ticks - 1;

  if (index >= checkpoints->len ||
      g_array_index (checkpoints, guint32, index) != (guint32) state->digest ||
      state->elapsed_ns > KRAIT_REPLAY_MAX_NS)
    return fail_at (error, state->ticks);
  return TRUE;
}

gboolean
krait_playback_check_result (const KraitPlayback *self, GError **error)
{
  const KraitReplay *replay = self->replay;
  const KraitResult *claimed = &replay->result;
  KraitResult found = krait_result_from_state (self->sim.state);

  if (found.digest != claimed->digest || found.ticks != claimed->ticks ||
      self->next_input != replay->inputs->len ||
      replay->checkpoints->len != found.ticks / self->sim.game->checkpoint_ticks)
    return fail_at (error, found.ticks);
  if (found.score != claimed->score)
    return krait_fail (error, KRAIT_ERROR_MISMATCH,
                       _ ("The replay does not verify: it claims a score of %d, but at tick %u its "
                          "inputs give %d"),
                       claimed->score, found.ticks, found.score);
  if (found.outcome != claimed->outcome || found.duration_ms != claimed->duration_ms)
    return krait_fail (error, KRAIT_ERROR_MISMATCH,
                       _ ("The replay does not verify: at tick %u its inputs give another outcome "
                          "or duration than it claims"),
                       found.ticks);
  return TRUE;
}

gboolean
krait_playback_verify (KraitPlayback *self, GError **error)
{
  while (!krait_playback_is_over (self))
    {
      guint32 due = self->sim.state->ticks + self->sim.game->checkpoint_ticks;

      krait_playback_run_to (self, due);
      if (self->sim.state->ticks == due && !krait_playback_check_checkpoint (self, error))
        return FALSE;
    }
  feed_inputs (self);
  return krait_playback_check_result (self, error);
}

gboolean
krait_replay_verify (KraitReplay *replay, GError **error)
{
  g_auto (KraitPlayback) playback = { 0 };

  krait_playback_init (&playback, replay);
  return krait_playback_verify (&playback, error);
}
