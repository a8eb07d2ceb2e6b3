/* A window's gamepads and touch screen.
 *
 * The signal "pad-event" carries a KraitPadEvent. What no handler claims works the menus.
 * The signal "touched" comes when a finger is first used, or used again after a key or mouse. */

#pragma once

#include <gtk/gtk.h>

#define KRAIT_TYPE_DEVICES (krait_devices_get_type ())
G_DECLARE_FINAL_TYPE (KraitDevices, krait_devices, KRAIT, DEVICES, GObject)

/* It belongs to @window. Gamepads are looked for after the window's next frame. */
KraitDevices *krait_devices_get (GtkWindow *window);

/* Whether the latest press in the window was a finger's. */
gboolean krait_devices_is_touch (KraitDevices *self);
