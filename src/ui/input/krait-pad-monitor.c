#include "krait-pad-monitor.h"

#include "krait-symbols.h"

#include <libmanette.h>

#define MAX_PADS 8

/* clang-format off */
#define FUNCTIONS(F) \
  F (manette_monitor_new) \
  F (manette_monitor_iterate) \
  F (manette_monitor_iter_next) \
  F (manette_monitor_iter_free) \
  F (manette_event_get_event_type) \
  F (manette_event_get_button) \
  F (manette_event_get_absolute) \
  F (manette_event_get_hat)
/* clang-format on */

typedef struct
{
  FUNCTIONS (KRAIT_SYMBOL_MEMBER)
} Library;

typedef struct
{
  const Library *library;
  ManetteDevice *device;
  KraitPad pad;
} Slot;

struct KraitPadMonitor
{
  Library library;
  ManetteMonitor *monitor;
  Slot slots[MAX_PADS];
  KraitPadFunc func;
  gpointer user_data;
};

static void
on_event (Slot *slot, ManetteEvent *event)
{
  const Library *library = slot->library;
  guint16 code;
  double value;
  gint8 side;

  if (library->manette_event_get_button (event, &code))
    krait_pad_feed_button (&slot->pad, code,
                           library->manette_event_get_event_type (event) ==
                               MANETTE_EVENT_BUTTON_PRESS);
  else if (library->manette_event_get_absolute (event, &code, &value))
    krait_pad_feed_axis (&slot->pad, code, value);
  else if (library->manette_event_get_hat (event, &code, &side))
    krait_pad_feed_axis (&slot->pad, code, side);
}

static Slot *
find_slot (KraitPadMonitor *self, ManetteDevice *device)
{
  for (guint i = 0; i < MAX_PADS; i++)
    if (self->slots[i].device == device)
      return &self->slots[i];
  return NULL;
}

static void
on_connected (KraitPadMonitor *self, ManetteDevice *device)
{
  static const char *const signals[] = { "button-press-event", "button-release-event",
                                         "absolute-axis-event", "hat-axis-event" };
  Slot *slot = find_slot (self, NULL);

  if (!slot)
    return;
  *slot = (Slot){ &self->library, g_object_ref (device) };
  krait_pad_init (&slot->pad, slot - self->slots, self->func, self->user_data);
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_swapped (device, signals[i], G_CALLBACK (on_event), slot);
}

static void
clear_slot (Slot *slot)
{
  if (slot->device)
    g_signal_handlers_disconnect_by_data (slot->device, slot);
  g_clear_object (&slot->device);
}

static void
on_disconnected (KraitPadMonitor *self, ManetteDevice *device)
{
  Slot *slot = find_slot (self, device);

  if (!slot)
    return;
  clear_slot (slot);
  self->func (&(KraitPadEvent){ KRAIT_PAD_UNPLUGGED, .pad = slot->pad.number }, self->user_data);
}

KraitPadMonitor *
krait_pad_monitor_new (KraitPadFunc func, gpointer user_data)
{
  static const char *const names[] = { FUNCTIONS (KRAIT_SYMBOL_NAME) NULL };
  Library library;
  KraitPadMonitor *self;
  ManetteMonitorIter *iter;
  ManetteDevice *device;
  g_autofree char *mappings = g_build_filename (g_get_user_config_dir (), "libmanette", NULL);

  if (!krait_symbols_load ("libmanette-0.2.so.0", names, &library))
    return NULL;

  /* libmanette watches this folder, and while it is missing GLib looks every four seconds. */
  g_mkdir_with_parents (mappings, 0700);

  self = g_new (KraitPadMonitor, 1);
  *self = (KraitPadMonitor){ library, library.manette_monitor_new (), .func = func,
                             .user_data = user_data };
  g_signal_connect_swapped (self->monitor, "device-connected", G_CALLBACK (on_connected), self);
  g_signal_connect_swapped (self->monitor, "device-disconnected", G_CALLBACK (on_disconnected),
                            self);

  iter = library.manette_monitor_iterate (self->monitor);
  while (library.manette_monitor_iter_next (iter, &device))
    on_connected (self, device);
  library.manette_monitor_iter_free (iter);
  return self;
}

void
krait_pad_monitor_free (KraitPadMonitor *self)
{
  for (guint i = 0; i < MAX_PADS; i++)
    clear_slot (&self->slots[i]);
  g_signal_handlers_disconnect_by_data (self->monitor, self);
  g_object_unref (self->monitor);
  g_free (self);
}
