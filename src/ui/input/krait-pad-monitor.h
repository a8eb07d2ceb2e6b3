/* The gamepads that are plugged in, through libmanette. Each has the lowest number that was free.
 */

#pragma once

#include "krait-pad.h"

typedef struct KraitPadMonitor KraitPadMonitor;

/* NULL if the library is missing. */
KraitPadMonitor *krait_pad_monitor_new (KraitPadFunc func, gpointer user_data);
void krait_pad_monitor_free (KraitPadMonitor *self);
