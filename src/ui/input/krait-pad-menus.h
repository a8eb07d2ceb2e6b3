/* Works a window with a gamepad, by way of the keys that its widgets already answer to. */

#pragma once

#include "krait-pad.h"

#include <gtk/gtk.h>

/* @event is a press. */
void krait_pad_work_menus (GtkWindow *window, const KraitPadEvent *event);
