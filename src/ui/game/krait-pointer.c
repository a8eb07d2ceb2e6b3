#include "krait-pointer.h"

#include "krait-bindings.h"
#include "krait-pad.h"
#include "krait-probe.h"
#include "krait-swipe.h"

#include <math.h>

typedef struct
{
  KraitBoard *board;
  const KraitGame *game;
  const KraitPointerFuncs *funcs;
  gpointer data;
  KraitSwipe swipe;
  double x;
} Pointer;

static void
point_at (Pointer *self, double x)
{
  self->x = x;
  self->funcs->point (self->data, krait_board_get_share_across (self->board, x));
}

static void
on_enter (Pointer *self, double x)
{
  self->x = x;
}

/* GTK also reports a pointer that rests while the picture under it changes. */
static void
on_motion (Pointer *self, double x)
{
  if (fabs (x - self->x) >= 1)
    point_at (self, x);
}

static void
on_point_begin (Pointer *self, double x)
{
  self->funcs->tap (self->data, krait_action_for_button (self->game, BTN_SOUTH));
  point_at (self, x);
}

static void
on_point_update (Pointer *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x;

  gtk_gesture_drag_get_start_point (drag, &x, NULL);
  on_motion (self, x + dx);
}

static void
on_swipe_begin (Pointer *self, double x, double y, GtkEventController *drag)
{
  krait_swipe_begin (&self->swipe, 0, 0,
                     gtk_event_controller_get_current_event_time (drag) * G_TIME_SPAN_MILLISECOND);
}

static void
on_swipe_update (Pointer *self, double dx, double dy, GtkEventController *drag)
{
  guint32 time_ms = gtk_event_controller_get_current_event_time (drag);
  int action = krait_action_for_direction (
      self->game, krait_swipe_move (&self->swipe, dx, dy, time_ms * G_TIME_SPAN_MILLISECOND));

  if (action >= 0)
    krait_probe_add_input (time_ms);
  self->funcs->tap (self->data, action);
}

static void
follow_motion (Pointer *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_enter), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  gtk_widget_add_controller (GTK_WIDGET (self->board), motion);
}

void
krait_pointer_attach (KraitBoard *board, const KraitGame *game, const KraitPointerFuncs *funcs,
                      gpointer data)
{
  Pointer *self = g_new (Pointer, 1);
  GtkGesture *drag = gtk_gesture_drag_new ();
  gboolean points = krait_action_for_axis (game) >= 0;

  *self = (Pointer){ board, game, funcs, data };
  g_object_set_data_full (G_OBJECT (board), "krait-pointer", self, g_free);
  g_signal_connect_swapped (
      drag, "drag-begin", points ? G_CALLBACK (on_point_begin) : G_CALLBACK (on_swipe_begin), self);
  g_signal_connect_swapped (drag, "drag-update",
                            points ? G_CALLBACK (on_point_update) : G_CALLBACK (on_swipe_update),
                            self);
  gtk_widget_add_controller (GTK_WIDGET (board), GTK_EVENT_CONTROLLER (drag));
  if (points)
    follow_motion (self);
}
