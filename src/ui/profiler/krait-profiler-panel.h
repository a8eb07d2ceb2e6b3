/* The profiler's panel. It records the window's frames for as long as it exists. */

#pragma once

#include "krait-window.h"

#define KRAIT_TYPE_PROFILER_PANEL (krait_profiler_panel_get_type ())
G_DECLARE_FINAL_TYPE (KraitProfilerPanel, krait_profiler_panel, KRAIT, PROFILER_PANEL, GtkBox)

GtkWidget *krait_profiler_panel_new (KraitWindow *window);
