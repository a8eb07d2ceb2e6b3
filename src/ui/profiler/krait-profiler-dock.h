/* Holds the window's pages and, while it is open, the profiler's panel: beside them where there is
 * room, else under them. Until then it is an empty frame round its child. */

#pragma once

#include <adwaita.h>

#define KRAIT_TYPE_PROFILER_DOCK (krait_profiler_dock_get_type ())
G_DECLARE_FINAL_TYPE (KraitProfilerDock, krait_profiler_dock, KRAIT, PROFILER_DOCK, AdwBin)

/* The dock is in a KraitWindow. */
void krait_profiler_dock_toggle (KraitProfilerDock *self);
