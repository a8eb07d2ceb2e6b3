#include "krait-swipe.h"

#define FAR_ENOUGH 24.0 /* logical pixels */
#define FLICK_LENGTH 10.0
#define FLICK_SPEED 0.4   /* pixels a millisecond */
#define CLEARLY_ALONG 1.4 /* times the other axis, so that a diagonal does not zigzag */
#define STILL 3.0

void
krait_swipe_begin (KraitSwipe *self, double x, double y, gint64 time_us)
{
  *self = (KraitSwipe){ x, y, time_us, KRAIT_NO_DIRECTION };
}

static KraitDirection
get_direction (double dx, double dy)
{
  if (ABS (dx) > CLEARLY_ALONG * ABS (dy))
    return dx > 0 ? KRAIT_RIGHT : KRAIT_LEFT;
  if (ABS (dy) > CLEARLY_ALONG * ABS (dx))
    return dy > 0 ? KRAIT_DOWN : KRAIT_UP;
  return KRAIT_NO_DIRECTION;
}

KraitDirection
krait_swipe_move (KraitSwipe *self, double x, double y, gint64 time_us)
{
  double dx = x - self->x, dy = y - self->y;
  double length = MAX (ABS (dx), ABS (dy));
  double ms = (double) (time_us - self->time_us) / 1000;
  KraitDirection direction = get_direction (dx, dy);
  gboolean is_turn =
      direction != KRAIT_NO_DIRECTION && direction != self->last &&
      (length >= FAR_ENOUGH || (length >= FLICK_LENGTH && length >= FLICK_SPEED * ms));

  /* The next turn is measured from where the stroke last went straight on. */
  if (is_turn || length >= 2 * FAR_ENOUGH ||
      (direction == self->last && direction != KRAIT_NO_DIRECTION && length >= STILL))
    *self = (KraitSwipe){ x, y, time_us, is_turn ? direction : self->last };
  else if (length < STILL)
    self->time_us = time_us;

  return is_turn ? direction : KRAIT_NO_DIRECTION;
}
