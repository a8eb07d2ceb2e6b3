/* The actions "win.…" that work on every page, and their keys. */
#pragma once

#include "krait-window.h"

void krait_window_actions_install (GtkWidgetClass *widget_class);
/* Those that follow a setting. */
void krait_window_actions_add (KraitWindow *self);
