/* One game in motion. Live play, playback and verification all step it through here. */

#pragma once

#include "krait-game.h"

typedef struct
{
  const KraitGame *game;
  KraitState *state;
  gsize size;
} KraitSim;

/* @setup has been prepared. */
void krait_sim_init (KraitSim *self, const KraitSetup *setup);
void krait_sim_init_copy (KraitSim *self, const KraitSim *other);
void krait_sim_clear (KraitSim *self);

/* Returns FALSE if the input was dropped, as all are once the game has ended. */
static inline gboolean
krait_sim_input (KraitSim *self, const KraitInput *input)
{
  krait_digest_fold (&self->state->digest,
                     (guint64) input->tick << 32 | (guint32) input->value << 16 |
                         (guint32) input->phase << 7 | input->player << 4 | input->action);
  return self->state->outcome == KRAIT_UNFINISHED && self->game->input (self->state, input);
}

static inline void
krait_sim_tick (KraitSim *self)
{
  KraitState *state = self->state;

  state->ticks++;
  state->elapsed_ns += state->tick_ns;
  self->game->tick (state);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KraitSim, krait_sim_clear)
