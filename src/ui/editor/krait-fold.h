/* Two children: side by side where there is room, and otherwise one above the other. The second
 * gets its natural size, but never more than half the height, and the first gets the rest. */

#pragma once

#include <gtk/gtk.h>

#define KRAIT_FOLD_WIDTH 760

#define KRAIT_TYPE_FOLD (krait_fold_get_type ())
G_DECLARE_FINAL_TYPE (KraitFold, krait_fold, KRAIT, FOLD, GtkWidget)
