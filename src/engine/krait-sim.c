#include "krait-sim.h"

void
krait_sim_init (KraitSim *self, const KraitSetup *setup)
{
  self->game = setup->game;
  self->size = self->game->get_state_size (setup);
  self->state = g_malloc0 (self->size);

  for (const char *c = setup->name; *c; c++)
    krait_digest_fold (&self->state->digest, (guchar) *c);
  krait_digest_fold (&self->state->digest, setup->seed);

  self->game->start (self->state, setup);
}

void
krait_sim_init_copy (KraitSim *self, const KraitSim *other)
{
  *self = *other;
  self->state = g_memdup2 (other->state, other->size);
}

void
krait_sim_clear (KraitSim *self)
{
  g_clear_pointer (&self->state, g_free);
}
