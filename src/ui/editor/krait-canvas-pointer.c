/* The canvas under a pointer or fingers. One finger draws; two zoom and pan. */

#include "krait-canvas-private.h"
#include "krait-compat.h"
#include "krait-pieces.h"

#include <math.h>

#define WHEEL_PAN 60          /* logical pixels a notch */
#define TOUCHPAD_ZOOM_STEP 20 /* its units that count as a notch */

static KraitPoint
to_pixel (KraitCanvas *self, double x, double y)
{
  double scale = krait_widget_get_device_scale (GTK_WIDGET (self));

  return (KraitPoint){ (int) floor (x * scale), (int) floor (y * scale) };
}

static void
follow_pointer (KraitCanvas *self)
{
  KraitSketch *sketch = krait_draft_get_sketch (self->draft);
  KraitPoint cell = krait_viewport_get_cell (&self->viewport, self->pointer);
  gboolean carries;

  /* On its way to a button, the pointer leaves the cursor where it was on the board. */
  if (!krait_sketch_is_stroking (sketch) &&
      !krait_rect_contains (krait_level_get_bounds (sketch->history.level), cell))
    return;

  krait_sketch_move (sketch, cell);
  carries = sketch->kit.tool == KRAIT_TOOL_SELECT && krait_rect_contains (sketch->selection, cell);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), carries ? "move" : NULL);
  krait_draft_touch (self->draft);
}

static void
pan_by (KraitCanvas *self, KraitPoint from, KraitPoint to)
{
  krait_viewport_pan (&self->viewport, to.x - from.x, to.y - from.y);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* A pointer that merely rests where the canvas appears does not move the cursor. */
static void
on_enter (KraitCanvas *self, double x, double y)
{
  if (!self->pans)
    self->pointer = to_pixel (self, x, y);
}

static void
on_motion (KraitCanvas *self, double x, double y)
{
  KraitPoint before = self->pointer;

  /* GTK repeats the last motion after a layout, which must not undo the arrow keys. */
  self->pointer = to_pixel (self, x, y);
  if (krait_point_equal (before, self->pointer) || self->pinch_size > 0)
    return;
  if (self->pans)
    pan_by (self, before, self->pointer);
  else
    follow_pointer (self);
}

static void
on_drag_begin (KraitCanvas *self, double x, double y, GtkGestureSingle *drag)
{
  guint button = gtk_gesture_single_get_current_button (drag);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->pointer = to_pixel (self, x, y);
  self->pans = button == GDK_BUTTON_MIDDLE;
  if (self->pans || self->pinch_size > 0 || button > GDK_BUTTON_SECONDARY)
    return;
  krait_sketch_press (krait_draft_get_sketch (self->draft),
                      krait_viewport_get_cell (&self->viewport, self->pointer),
                      button == GDK_BUTTON_SECONDARY);
  krait_draft_touch (self->draft);
}

static void
on_drag_update (KraitCanvas *self, double across, double down, GtkGestureDrag *drag)
{
  KraitSketch *sketch = krait_draft_get_sketch (self->draft);
  double x, y;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  on_motion (self, x + across, y + down);

  /* A stroke that leaves the canvas pulls the view along. */
  if (krait_sketch_is_stroking (sketch) &&
      !gtk_widget_contains (GTK_WIDGET (self), x + across, y + down))
    krait_viewport_reveal (&self->viewport, sketch->cursor);
}

static void
on_drag_end (KraitCanvas *self, double across, double down, GtkGestureDrag *drag)
{
  if (!self->pans)
    krait_sketch_release (krait_draft_get_sketch (self->draft));
  self->pans = FALSE;
  krait_draft_touch (self->draft);
}

static KraitPoint
get_middle (KraitCanvas *self, GtkGesture *pinch)
{
  double x, y;

  return gtk_gesture_get_bounding_box_center (pinch, &x, &y) ? to_pixel (self, x, y)
                                                             : self->pointer;
}

/* The first finger has begun a stroke by now, which nobody meant. A portal that waits for its other
 * end does wait, because that end may be out of sight. */
static void
on_pinch_begin (KraitCanvas *self, GdkEventSequence *sequence, GtkGesture *pinch)
{
  KraitSketch *sketch = krait_draft_get_sketch (self->draft);

  if (sketch->stroke.waited)
    {
      krait_sketch_move (sketch, sketch->stroke.from);
      sketch->stroke.waited = FALSE;
    }
  else
    krait_sketch_cancel (sketch);
  krait_draft_touch (self->draft);
  self->pinch_size = krait_viewport_get_size (&self->viewport);
  self->pinch_middle = get_middle (self, pinch);
  gtk_gesture_set_state (pinch, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch (KraitCanvas *self, GdkEventSequence *sequence, GtkGesture *pinch)
{
  KraitPoint before = self->pinch_middle;
  double size = self->pinch_size * gtk_gesture_zoom_get_scale_delta (GTK_GESTURE_ZOOM (pinch));

  self->pinch_middle = get_middle (self, pinch);
  krait_viewport_zoom (&self->viewport, size < 1 ? 1 / round (1 / size) : round (size), before);
  pan_by (self, before, self->pinch_middle);
}

static void
on_pinch_end (KraitCanvas *self)
{
  self->pinch_size = 0;
}

static gboolean
on_scroll (KraitCanvas *self, double across, double down, GtkEventControllerScroll *scroll)
{
  GdkModifierType held =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;
  double reach = is_wheel ? WHEEL_PAN : 1;

  if (held & GDK_CONTROL_MASK)
    self->wheel -= is_wheel ? down : down / TOUCHPAD_ZOOM_STEP;
  else if (held & GDK_SHIFT_MASK)
    pan_by (self, to_pixel (self, down * reach, across * reach), (KraitPoint){ 0 });
  else
    pan_by (self, to_pixel (self, across * reach, down * reach), (KraitPoint){ 0 });

  if (fabs (self->wheel) >= 1)
    {
      krait_viewport_step_zoom (&self->viewport, (int) self->wheel, self->pointer);
      gtk_widget_queue_draw (GTK_WIDGET (self));
      self->wheel = 0;
    }
  follow_pointer (self);
  return GDK_EVENT_STOP;
}

void
krait_canvas_add_pointer (KraitCanvas *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *pinch = GTK_EVENT_CONTROLLER (gtk_gesture_zoom_new ());
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  /* So that it hears of a second finger before that ends the drag. */
  gtk_event_controller_set_propagation_phase (pinch, GTK_PHASE_CAPTURE);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_enter), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "update", G_CALLBACK (on_pinch), self);
  g_signal_connect_swapped (pinch, "end", G_CALLBACK (on_pinch_end), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);

  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);
  gtk_widget_add_controller (GTK_WIDGET (self), pinch);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
}
