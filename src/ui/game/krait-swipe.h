/* Finds turns in a stroke of a finger or pointer, as it moves. */

#pragma once

#include "krait-grid.h"

typedef struct
{
  double x, y;
  gint64 time_us;
  KraitDirection last;
} KraitSwipe;

void krait_swipe_begin (KraitSwipe *self, double x, double y, gint64 time_us);

/* Returns a new direction once the stroke has gone far or fast enough in it. */
KraitDirection krait_swipe_move (KraitSwipe *self, double x, double y, gint64 time_us);
