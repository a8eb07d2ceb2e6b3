/* Layouts made from a seed. Their floor is always connected, with or without wrap. */

#pragma once

#include "krait-level.h"

#define KRAIT_MAX_DENSITY 5

typedef enum
{
  KRAIT_GENERATOR_MAZE,
  KRAIT_GENERATOR_ROOMS,
  KRAIT_GENERATOR_BLOCKS,
  KRAIT_N_GENERATORS,
} KraitGenerator;

/* Replaces the layout with walls and one start. @density runs from 1 to KRAIT_MAX_DENSITY. */
void krait_generate (KraitLevel *level, KraitGenerator generator, int density, guint64 seed);
