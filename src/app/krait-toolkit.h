/* Has GTK start quickly and draw with Cairo. The three steps come in this order. */

#pragma once

#include <glib.h>

/* Before GTK starts. Returns the names of the environment variables that it has set. */
GStrv krait_toolkit_prepare (void);

/* Once GTK has started. */
void krait_toolkit_warm_up (void);

/* Once a window is shown, so that programs that Krait launches do not inherit @variables. */
void krait_toolkit_forget (GStrv variables);
