/* Turns a gamepad's raw reports into clean presses and releases. It knows no device. */

#pragma once

#include "krait-grid.h"

#include <linux/input-event-codes.h>

typedef enum
{
  KRAIT_PAD_BUTTON,
  KRAIT_PAD_CROSS, /* a direction of the d-pad */
  KRAIT_PAD_TILT,  /* a direction of the left stick */
  KRAIT_PAD_STICK, /* the left stick has moved sideways */
  KRAIT_PAD_UNPLUGGED,
} KraitPadEventKind;

typedef struct
{
  KraitPadEventKind kind;
  guint16 code; /* a button's Linux event code, or a KraitDirection */
  gboolean is_pressed;
  double position; /* of the stick: 0 at the left, 1 at the right */
  guint pad;
} KraitPadEvent;

typedef void (*KraitPadFunc) (const KraitPadEvent *event, gpointer user_data);

typedef struct
{
  guint number;
  KraitPadFunc func;
  gpointer user_data;
  double x, y, reported_x;
  KraitDirection tilt;
  gboolean cross[KRAIT_N_DIRECTIONS];
} KraitPad;

void krait_pad_init (KraitPad *self, guint number, KraitPadFunc func, gpointer user_data);
void krait_pad_feed_button (KraitPad *self, guint16 button, gboolean is_pressed);

/* A stick's or a hat's axis, from -1 to 1. */
void krait_pad_feed_axis (KraitPad *self, guint16 axis, double value);

static inline KraitDirection
krait_pad_event_get_direction (const KraitPadEvent *event)
{
  return event->kind == KRAIT_PAD_CROSS || event->kind == KRAIT_PAD_TILT ? event->code
                                                                         : KRAIT_NO_DIRECTION;
}
