/* Plays a replay's inputs through its game. */

#pragma once

#include "krait-replay.h"
#include "krait-sim.h"

typedef struct
{
  KraitReplay *replay;
  KraitSim sim;
  guint next_input;
} KraitPlayback;

void krait_playback_init (KraitPlayback *self, KraitReplay *replay);
void krait_playback_init_copy (KraitPlayback *self, const KraitPlayback *other);
void krait_playback_clear (KraitPlayback *self);

/* Runs on until @ticks have run, or the replay or the game ends. */
void krait_playback_run_to (KraitPlayback *self, guint32 ticks);

static inline gboolean
krait_playback_is_over (const KraitPlayback *self)
{
  const KraitState *state = self->sim.state;

  return state->outcome != KRAIT_UNFINISHED || state->ticks >= self->replay->result.ticks;
}

/* The next input, if it comes before the next tick. */
static inline const KraitInput *
krait_playback_peek (const KraitPlayback *self)
{
  const GArray *inputs = self->replay->inputs;
  const KraitInput *input =
      self->next_input < inputs->len ? &g_array_index (inputs, KraitInput, self->next_input) : NULL;

  return input && input->tick == self->sim.state->ticks ? input : NULL;
}

/* Feeds in that input. Returns FALSE if the game dropped it. */
static inline gboolean
krait_playback_feed (KraitPlayback *self)
{
  return krait_sim_input (&self->sim,
                          &g_array_index (self->replay->inputs, KraitInput, self->next_input++));
}

/* The parts of verifying: at each multiple of checkpoint_ticks, before that tick's inputs; and at
 * the end, after the last inputs. */
gboolean krait_playback_check_checkpoint (const KraitPlayback *self, GError **error);
gboolean krait_playback_check_result (const KraitPlayback *self, GError **error);

/* Runs a fresh playback to its end, and checks it against all that the replay claims. */
gboolean krait_playback_verify (KraitPlayback *self, GError **error);
gboolean krait_replay_verify (KraitReplay *replay, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KraitPlayback, krait_playback_clear)
