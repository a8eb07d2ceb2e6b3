/* SplitMix64. Replays depend on every bit of it; see docs/rules.md. */

#pragma once

#include <glib.h>

typedef struct
{
  guint64 state;
} KraitRandom;

static inline guint64
krait_random_next (KraitRandom *self)
{
  guint64 z = self->state += 0x9e3779b97f4a7c15U;

  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
  z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
  return z ^ (z >> 31);
}

/* Each of 0 … @bound - 1 is equally likely. */
static inline guint32
krait_random_below (KraitRandom *self, guint32 bound)
{
  guint64 biased = -(guint64) bound % bound;
  guint64 value;

  do
    value = krait_random_next (self);
  while (value < biased);

  return (guint32) (value % bound);
}
