#include "krait-controls.h"

#include "krait-keys.h"
#include "krait-probe.h"
#include "krait-swipe.h"

#include <stdbool.h>

#define N_KEYCODES 776

struct KraitControls
{
  GtkWidget *page;
  const KraitGame *game;
  const KraitControlsFuncs *funcs;
  KraitSwipe swipe;
  struct
  {
    bool is_down, was_used;
  } keys[N_KEYCODES];
};

static void
emit (KraitControls *self, int action, gboolean pressed)
{
  if (action >= 0 && (pressed || self->game->actions[action].kind == KRAIT_ACTION_HOLD))
    self->funcs->input (self->page, (KraitInput){ .action = action, .value = pressed });
}

static gboolean
is_in_popover (KraitControls *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (self->page));

  return focus && gtk_widget_get_native (focus) != gtk_widget_get_native (self->page);
}

static gboolean
on_key_pressed (KraitControls *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  int action = krait_keys_find_action (self->game, keycode, keyval);

  if (keycode >= N_KEYCODES || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK) ||
      is_in_popover (self))
    return GDK_EVENT_PROPAGATE;

  /* The system's key repeat is more presses with no release between them. */
  if (self->keys[keycode].is_down)
    return self->keys[keycode].was_used;
  self->keys[keycode].is_down = self->keys[keycode].was_used = TRUE;

  if (action >= 0)
    emit (self, action, TRUE);
  else
    {
      /* The key may close the page. */
      g_autoptr (GtkWidget) page = g_object_ref (self->page);

      return self->keys[keycode].was_used = self->funcs->other_key (page, keyval, modifiers);
    }
  return GDK_EVENT_STOP;
}

static void
on_key_released (KraitControls *self, guint keyval, guint keycode)
{
  if (keycode >= N_KEYCODES || !self->keys[keycode].is_down)
    return;
  self->keys[keycode].is_down = FALSE;
  emit (self, krait_keys_find_action (self->game, keycode, keyval), FALSE);
}

void
krait_controls_forget_held (KraitControls *self)
{
  memset (self->keys, 0, sizeof self->keys);
}

static gint64
get_event_time (GtkGesture *gesture)
{
  return (gint64) gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (gesture)) *
         1000;
}

static void
on_drag_begin (GtkGesture *gesture, double x, double y, KraitControls *self)
{
  krait_swipe_begin (&self->swipe, 0, 0, get_event_time (gesture));
}

static void
on_drag_update (GtkGesture *gesture, double dx, double dy, KraitControls *self)
{
  int action = krait_keys_find_direction (
      self->game, krait_swipe_move (&self->swipe, dx, dy, get_event_time (gesture)));

  if (action >= 0)
    krait_probe_add_input (get_event_time (gesture) / 1000);
  emit (self, action, TRUE);
  emit (self, action, FALSE);
}

KraitControls *
krait_controls_attach (GtkWidget *page, GtkWidget *surface, const KraitGame *game,
                       const KraitControlsFuncs *funcs)
{
  KraitControls *self = g_new0 (KraitControls, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->page = page;
  self->game = game;
  self->funcs = funcs;
  g_object_set_data_full (G_OBJECT (page), "krait-controls", self, g_free);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (page, keys);

  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  gtk_widget_add_controller (surface, GTK_EVENT_CONTROLLER (drag));
  return self;
}
