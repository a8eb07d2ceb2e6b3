#include "krait-pad.h"

/* The gaps between these keep a trembling thumb from pressing twice, or zigzagging. */
#define TILT_ON 0.5
#define TILT_OFF 0.35
#define TURN_AT 1.25 /* times the lean in the present direction */

#define DEAD_ZONE 0.15
#define LEAST_MOVE 0.01

void
krait_pad_init (KraitPad *self, guint number, KraitPadFunc func, gpointer user_data)
{
  *self = (KraitPad){ number, func, user_data, .tilt = KRAIT_NO_DIRECTION };
}

static void
emit (KraitPad *self, KraitPadEventKind kind, guint16 code, gboolean is_pressed)
{
  KraitPadEvent event = { kind, code, is_pressed, (self->reported_x + 1) / 2, self->number };

  self->func (&event, self->user_data);
}

static void
set_cross (KraitPad *self, KraitDirection direction, gboolean is_pressed)
{
  if (self->cross[direction] == is_pressed)
    return;
  self->cross[direction] = is_pressed;
  emit (self, KRAIT_PAD_CROSS, direction, is_pressed);
}

void
krait_pad_feed_button (KraitPad *self, guint16 button, gboolean is_pressed)
{
  static const guint16 cross[] = { BTN_DPAD_UP, BTN_DPAD_RIGHT, BTN_DPAD_DOWN, BTN_DPAD_LEFT };

  for (KraitDirection direction = 0; direction < KRAIT_N_DIRECTIONS; direction++)
    if (button == cross[direction])
      {
        set_cross (self, direction, is_pressed);
        return;
      }
  emit (self, KRAIT_PAD_BUTTON, button, is_pressed);
}

static void
feed_hat (KraitPad *self, KraitDirection positive, double value)
{
  KraitDirection towards = value > 0 ? positive : krait_direction_opposite (positive);

  set_cross (self, krait_direction_opposite (towards), FALSE);
  set_cross (self, towards, value != 0);
}

static double
get_lean (const KraitPad *self, KraitDirection direction)
{
  KraitPoint offset = krait_direction_offset (direction);

  return self->x * offset.x + self->y * offset.y;
}

static void
update_tilt (KraitPad *self)
{
  KraitDirection before = self->tilt, most = KRAIT_UP;
  double lean = get_lean (self, before);

  for (KraitDirection direction = 0; direction < KRAIT_N_DIRECTIONS; direction++)
    if (get_lean (self, direction) > get_lean (self, most))
      most = direction;

  if (get_lean (self, most) >= MAX (TILT_ON, TURN_AT * lean))
    self->tilt = most;
  else if (lean < TILT_OFF)
    self->tilt = KRAIT_NO_DIRECTION;

  if (self->tilt != before && before != KRAIT_NO_DIRECTION)
    emit (self, KRAIT_PAD_TILT, before, FALSE);
  if (self->tilt != before && self->tilt != KRAIT_NO_DIRECTION)
    emit (self, KRAIT_PAD_TILT, self->tilt, TRUE);
}

static void
update_position (KraitPad *self)
{
  double reach = CLAMP ((ABS (self->x) - DEAD_ZONE) / (1 - 1.5 * DEAD_ZONE), 0, 1);
  double x = self->x < 0 ? -reach : reach;
  gboolean is_at_stop = reach == 0 || reach == 1;

  if (x == self->reported_x || (!is_at_stop && ABS (x - self->reported_x) < LEAST_MOVE))
    return;
  self->reported_x = x;
  emit (self, KRAIT_PAD_STICK, 0, FALSE);
}

void
krait_pad_feed_axis (KraitPad *self, guint16 axis, double value)
{
  if (axis == ABS_HAT0X || axis == ABS_HAT0Y)
    feed_hat (self, axis == ABS_HAT0X ? KRAIT_RIGHT : KRAIT_DOWN, value);
  else if (axis == ABS_X || axis == ABS_Y)
    {
      *(axis == ABS_X ? &self->x : &self->y) = value;
      update_position (self);
      update_tilt (self);
    }
}
