/* Stands in for libmanette, so that window tests can plug in gamepads. It reads lines of
 * "PAD VERB CODE VALUE" from the pipe that FAKE_PADS names. */

#include <libmanette.h>

union _ManetteEvent
{
  struct
  {
    ManetteEventType type;
    guint16 code;
    double value;
  };
};

struct _ManetteDevice
{
  GObject parent_instance;
};

struct _ManetteMonitor
{
  GObject parent_instance;
  ManetteDevice *devices[4];
};

G_DEFINE_FINAL_TYPE (ManetteDevice, manette_device, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE (ManetteMonitor, manette_monitor, G_TYPE_OBJECT)

/* In the order of ManetteEventType. */
static const char *const events[] = { "button-press-event", "button-release-event",
                                      "absolute-axis-event", "hat-axis-event" };

static void
add_signal (gpointer klass, const char *name)
{
  g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
manette_device_class_init (ManetteDeviceClass *klass)
{
  for (guint i = 0; i < G_N_ELEMENTS (events); i++)
    add_signal (klass, events[i]);
}

static void
manette_monitor_class_init (ManetteMonitorClass *klass)
{
  add_signal (klass, "device-connected");
  add_signal (klass, "device-disconnected");
}

static void
manette_device_init (ManetteDevice *self)
{
}

static void
manette_monitor_init (ManetteMonitor *self)
{
}

static gboolean
on_line (GIOChannel *channel, GIOCondition condition, gpointer data)
{
  ManetteMonitor *self = data;
  g_autofree char *line = NULL;
  g_auto (GStrv) words = NULL;
  ManetteDevice **device;

  g_io_channel_read_line (channel, &line, NULL, NULL, NULL);
  words = g_strsplit (line, " ", 4);
  device = &self->devices[words[0][0] - '0'];

  if (g_str_equal (words[1], "device-connected"))
    *device = g_object_new (MANETTE_TYPE_DEVICE, NULL);
  if (g_str_has_prefix (words[1], "device-"))
    g_signal_emit_by_name (self, words[1], *device);
  for (guint i = 0; i < G_N_ELEMENTS (events); i++)
    if (g_str_equal (words[1], events[i]))
      g_signal_emit_by_name (*device, events[i],
                             &(ManetteEvent){ { i, g_ascii_strtoll (words[2], NULL, 10),
                                                g_ascii_strtod (words[3], NULL) } });
  return G_SOURCE_CONTINUE;
}

ManetteMonitor *
manette_monitor_new (void)
{
  ManetteMonitor *self = g_object_new (MANETTE_TYPE_MONITOR, NULL);
  g_autoptr (GIOChannel) channel = g_io_channel_new_file (g_getenv ("FAKE_PADS"), "r+", NULL);

  g_io_add_watch (channel, G_IO_IN, on_line, self);
  return self;
}

ManetteMonitorIter *
manette_monitor_iterate (ManetteMonitor *self)
{
  return NULL;
}

gboolean
manette_monitor_iter_next (ManetteMonitorIter *self, ManetteDevice **device)
{
  return FALSE;
}

void
manette_monitor_iter_free (ManetteMonitorIter *self)
{
}

ManetteEventType
manette_event_get_event_type (const ManetteEvent *self)
{
  return self->type;
}

gboolean
manette_event_get_button (const ManetteEvent *self, guint16 *button)
{
  *button = self->code;
  return self->type == MANETTE_EVENT_BUTTON_PRESS || self->type == MANETTE_EVENT_BUTTON_RELEASE;
}

gboolean
manette_event_get_absolute (const ManetteEvent *self, guint16 *axis, gdouble *value)
{
  *axis = self->code;
  *value = self->value;
  return self->type == MANETTE_EVENT_ABSOLUTE;
}

gboolean
manette_event_get_hat (const ManetteEvent *self, guint16 *axis, gint8 *value)
{
  *axis = self->code;
  *value = (gint8) self->value;
  return self->type == MANETTE_EVENT_HAT;
}
