/* Turns wall time, which is passed in, into ticks. It never drifts, and after a stall it lets the
 * lost time go: the game slows down, it never jumps. */

#pragma once

#include <glib.h>

#define KRAIT_CLOCK_MAX_CATCH_UP_US 50000

typedef struct
{
  gint64 now_us;
  gint64 into_tick_ns; /* game time since the last tick */
  guint32 tick_ns;     /* game time from the last tick to the next */
  double rate;         /* game time per wall time */
  gboolean framed;     /* frames are coming, so a long gap is a stall even before a tick is due */
} KraitClock;

void krait_clock_advance (KraitClock *self, gint64 now_us, gboolean for_frame);

/* If a tick is due, starts the wait for the next. The caller runs it, then updates tick_ns. */
gboolean krait_clock_take_tick (KraitClock *self);

gint64 krait_clock_get_deadline (const KraitClock *self);

/* From 0 at the last tick to 1 at the next. */
double krait_clock_get_progress (const KraitClock *self);
