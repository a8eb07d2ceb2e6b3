#include "krait-clock.h"

gint64
krait_clock_get_deadline (const KraitClock *self)
{
  gint64 wait_ns = (gint64) ((double) (self->tick_ns - self->into_tick_ns) / self->rate);

  return self->now_us + (MAX (wait_ns, 0) + 999) / 1000;
}

void
krait_clock_advance (KraitClock *self, gint64 now_us, gboolean for_frame)
{
  gint64 expected_us = self->framed ? self->now_us : krait_clock_get_deadline (self);
  gint64 passed_us = MIN (now_us, expected_us + KRAIT_CLOCK_MAX_CATCH_UP_US) - self->now_us;

  /* A tick between two frames does not mean that frames have stopped coming. */
  self->framed =
      for_frame || (self->framed && now_us - self->now_us <= KRAIT_CLOCK_MAX_CATCH_UP_US);
  if (passed_us <= 0)
    return;

  self->into_tick_ns += (gint64) ((double) passed_us * 1000 * self->rate);
  self->now_us = now_us;
}

gboolean
krait_clock_take_tick (KraitClock *self)
{
  if (self->into_tick_ns < self->tick_ns)
    return FALSE;
  self->into_tick_ns -= self->tick_ns;
  return TRUE;
}

double
krait_clock_get_progress (const KraitClock *self)
{
  return self->into_tick_ns >= self->tick_ns ? 1 : (double) self->into_tick_ns / self->tick_ns;
}
