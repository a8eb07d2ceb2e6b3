#include "krait-replay.h"

const char *const krait_outcome_ids[] = { "unfinished", "won", "lost", NULL };

KraitReplay *
krait_replay_new (const KraitSetup *setup)
{
  KraitReplay *self = g_atomic_rc_box_new0 (KraitReplay);

  krait_setup_init_copy (&self->setup, setup);
  self->inputs = g_array_new (FALSE, FALSE, sizeof (KraitInput));
  self->checkpoints = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->title = g_strdup ("");
  self->player = g_strdup ("");
  return self;
}

KraitReplay *
krait_replay_copy (const KraitReplay *self)
{
  KraitReplay *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  krait_setup_init_copy (&copy->setup, &self->setup);
  copy->inputs = g_array_copy (self->inputs);
  copy->checkpoints = g_array_copy (self->checkpoints);
  copy->title = g_strdup (self->title);
  copy->player = g_strdup (self->player);
  return copy;
}

KraitReplay *
krait_replay_ref (KraitReplay *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_replay (gpointer data)
{
  KraitReplay *self = data;

  krait_setup_clear (&self->setup);
  g_array_unref (self->inputs);
  g_array_unref (self->checkpoints);
  g_free (self->title);
  g_free (self->player);
}

void
krait_replay_unref (KraitReplay *self)
{
  g_atomic_rc_box_release_full (self, clear_replay);
}

guint
krait_replay_count_inputs_before (const KraitReplay *self, guint32 tick)
{
  guint low = 0, high = self->inputs->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (g_array_index (self->inputs, KraitInput, middle).tick < tick)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

KraitResult
krait_result_from_state (const KraitState *state)
{
  return (KraitResult){
    .outcome = state->outcome,
    .score = state->score,
    .ticks = state->ticks,
    .duration_ms = (state->elapsed_ns + KRAIT_NS_PER_MS / 2) / KRAIT_NS_PER_MS,
    .digest = state->digest,
  };
}
