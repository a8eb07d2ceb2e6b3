/* The canvas by keyboard: keys that move the cursor, and keys that stand for the pointer's button.
 */

#include "krait-canvas-private.h"
#include "krait-pieces.h"

#define LEAP 10 /* cells, with Ctrl */

static const struct
{
  guint key, keypad_key;
  KraitDirection direction;
  gboolean pans;
} moves[] = {
  { GDK_KEY_Up, GDK_KEY_KP_Up, KRAIT_UP },
  { GDK_KEY_Right, GDK_KEY_KP_Right, KRAIT_RIGHT },
  { GDK_KEY_Down, GDK_KEY_KP_Down, KRAIT_DOWN },
  { GDK_KEY_Left, GDK_KEY_KP_Left, KRAIT_LEFT },
  { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, KRAIT_UP, TRUE },
  { GDK_KEY_End, GDK_KEY_KP_End, KRAIT_RIGHT, TRUE },
  { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, KRAIT_DOWN, TRUE },
  { GDK_KEY_Home, GDK_KEY_KP_Home, KRAIT_LEFT, TRUE },
};

static gboolean
is_tap (guint key)
{
  return key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
}

static void
end_shift_drag (KraitCanvas *self)
{
  if (!self->shift_drags)
    return;
  self->shift_drags = FALSE;
  krait_sketch_release (krait_draft_get_sketch (self->draft));
  krait_draft_touch (self->draft);
}

/* Pans by most of what is in sight, and returns how many cells that is. */
static int
turn_page (KraitViewport *viewport, KraitPoint offset)
{
  double size = krait_viewport_get_size (viewport);
  int cells = (int) MAX (1, 0.9 * (offset.x != 0 ? viewport->width : viewport->height) / size);

  krait_viewport_pan (viewport, (int) (-offset.x * cells * size), (int) (-offset.y * cells * size));
  return cells;
}

static void
move_cursor (KraitCanvas *self, guint move, GdkModifierType held)
{
  KraitSketch *sketch = krait_draft_get_sketch (self->draft);
  KraitPoint offset = krait_direction_offset (moves[move].direction);
  int cells = held & GDK_CONTROL_MASK ? LEAP : 1;

  if (!(held & GDK_SHIFT_MASK))
    end_shift_drag (self);
  else if (!krait_sketch_is_stroking (sketch))
    {
      self->shift_drags = TRUE;
      krait_sketch_press (sketch, sketch->cursor, FALSE);
    }

  if (moves[move].pans)
    cells = turn_page (&self->viewport, offset);
  krait_canvas_go_to (
      self, krait_point_add (sketch->cursor, (KraitPoint){ offset.x * cells, offset.y * cells }));
}

static gboolean
on_key_pressed (KraitCanvas *self, guint key, guint code, GdkModifierType held)
{
  KraitSketch *sketch = krait_draft_get_sketch (self->draft);

  if (held & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    if (key == moves[i].key || key == moves[i].keypad_key)
      {
        move_cursor (self, i, held);
        return GDK_EVENT_STOP;
      }

  if (!is_tap (key))
    return GDK_EVENT_PROPAGATE;
  if (!self->tap_is_down) /* a held key repeats */
    krait_sketch_tap (sketch);
  self->tap_is_down = TRUE;
  krait_canvas_go_to (self, sketch->cursor);
  return GDK_EVENT_STOP;
}

static void
on_key_released (KraitCanvas *self, guint key)
{
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    end_shift_drag (self);
  if (is_tap (key))
    self->tap_is_down = FALSE;
}

static void
on_focus_changed (KraitCanvas *self)
{
  self->tap_is_down = FALSE;
  end_shift_drag (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
krait_canvas_add_keys (KraitCanvas *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (on_focus_changed), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
