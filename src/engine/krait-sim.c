#include "krait-sim.h"

#include <sys/mman.h>

#define HUGE_PAGE ((gsize) 2 << 20)

/* Zeroed. Faulting in the largest board page by page would take longer than an hour's ticks. */
static KraitState *
allocate_state (gsize size)
{
  char *state = g_malloc0 (size);
  gsize skip = -(guintptr) state % HUGE_PAGE;

  if (size >= skip + HUGE_PAGE)
    madvise (state + skip, (size - skip) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
  return (KraitState *) state;
}

void
krait_sim_init (KraitSim *self, const KraitSetup *setup)
{
  self->game = setup->game;
  self->size = self->game->get_state_size (setup);
  self->state = allocate_state (self->size);

  for (const char *c = setup->name; *c; c++)
    krait_digest_fold (&self->state->digest, (guchar) *c);
  krait_digest_fold (&self->state->digest, setup->seed);

  self->game->start (self->state, setup);
}

void
krait_sim_init_copy (KraitSim *self, const KraitSim *other)
{
  *self = *other;
  self->state = memcpy (allocate_state (other->size), other->state, other->size);
}

void
krait_sim_clear (KraitSim *self)
{
  g_clear_pointer (&self->state, g_free);
}
