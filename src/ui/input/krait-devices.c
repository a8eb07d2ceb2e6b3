#include "krait-devices.h"

#include "krait-pad-menus.h"
#include "krait-pad-monitor.h"

#define REPEAT_AFTER_MS 400
#define REPEAT_EVERY_MS 110

struct _KraitDevices
{
  GObject parent_instance;
  KraitPadMonitor *monitor;
  guint start_source, repeat_source;
  KraitPadEvent repeated;
  gboolean is_touch;
};

enum
{
  PAD_EVENT,
  TOUCHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (KraitDevices, krait_devices, G_TYPE_OBJECT)

#if HAVE_GAMEPADS

/* On the older toolkit a dialog is a window of its own. */
static GtkWindow *
find_active_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_window_is_active (window) && gtk_widget_get_mapped (GTK_WIDGET (window)))
        return window;
    }
  return NULL;
}

static void
on_repeat (gpointer data)
{
  KraitDevices *self = data;
  GtkWindow *window = find_active_window ();

  self->repeat_source = window ? g_timeout_add_once (REPEAT_EVERY_MS, on_repeat, self) : 0;
  if (window)
    krait_pad_work_menus (window, &self->repeated);
}

static void
on_pad_event (const KraitPadEvent *event, gpointer data)
{
  KraitDevices *self = data;
  GtkWindow *window = find_active_window ();
  gboolean is_claimed = FALSE;

  if (event->is_pressed || event->kind == KRAIT_PAD_UNPLUGGED ||
      (event->kind == self->repeated.kind && event->code == self->repeated.code))
    g_clear_handle_id (&self->repeat_source, g_source_remove);

  /* A gamepad reports to every program, whichever of them is in use. */
  if (!window)
    return;
  g_signal_emit (self, signals[PAD_EVENT], 0, event, &is_claimed);
  if (is_claimed || !event->is_pressed)
    return;

  self->repeated = *event;
  if (krait_pad_event_get_direction (event) != KRAIT_NO_DIRECTION)
    self->repeat_source = g_timeout_add_once (REPEAT_AFTER_MS, on_repeat, self);
  krait_pad_work_menus (window, event);
}

static gboolean
start_gamepads (gpointer data)
{
  KraitDevices *self = data;

  self->start_source = 0;
  self->monitor = krait_pad_monitor_new (on_pad_event, self);
  return G_SOURCE_REMOVE;
}

static gboolean
on_first_frame (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  KraitDevices *self = data;

  self->start_source = g_idle_add_full (G_PRIORITY_LOW, start_gamepads, self, NULL);
  return G_SOURCE_REMOVE;
}

#endif

static gboolean
on_event (KraitDevices *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  gboolean was_touch = self->is_touch;

  if (type == GDK_TOUCH_BEGIN || type == GDK_KEY_PRESS ||
      (type == GDK_BUTTON_PRESS && !gdk_event_get_pointer_emulated (event)))
    self->is_touch = type == GDK_TOUCH_BEGIN;
  if (self->is_touch && !was_touch)
    g_signal_emit (self, signals[TOUCHED], 0);
  return GDK_EVENT_PROPAGATE;
}

gboolean
krait_devices_is_touch (KraitDevices *self)
{
  return self->is_touch;
}

KraitDevices *
krait_devices_get (GtkWindow *window)
{
  KraitDevices *self = g_object_get_data (G_OBJECT (window), "krait-devices");
  GtkEventController *events;

  if (self)
    return self;
  self = g_object_new (KRAIT_TYPE_DEVICES, NULL);
  g_object_set_data_full (G_OBJECT (window), "krait-devices", self, g_object_unref);

  events = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (GTK_WIDGET (window), events);
#if HAVE_GAMEPADS
  gtk_widget_add_tick_callback (GTK_WIDGET (window), on_first_frame, self, NULL);
#endif
  return self;
}

static void
krait_devices_finalize (GObject *object)
{
#if HAVE_GAMEPADS
  KraitDevices *self = KRAIT_DEVICES (object);

  g_clear_handle_id (&self->start_source, g_source_remove);
  g_clear_handle_id (&self->repeat_source, g_source_remove);
  g_clear_pointer (&self->monitor, krait_pad_monitor_free);
#endif
  G_OBJECT_CLASS (krait_devices_parent_class)->finalize (object);
}

static void
krait_devices_class_init (KraitDevicesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = krait_devices_finalize;

  signals[PAD_EVENT] = g_signal_new ("pad-event", KRAIT_TYPE_DEVICES, G_SIGNAL_RUN_LAST, 0,
                                     g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN,
                                     1, G_TYPE_POINTER);
  signals[TOUCHED] = g_signal_new ("touched", KRAIT_TYPE_DEVICES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
krait_devices_init (KraitDevices *self)
{
}
