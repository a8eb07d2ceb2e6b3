/* Two children: side by side where there is room, and otherwise one above the other. Spare
 * width goes to the first if it expands, and the second never gets more than half the height. */

#pragma once

#include <gtk/gtk.h>

#define KRAIT_FOLD_WIDTH 760

#define KRAIT_TYPE_FOLD (krait_fold_get_type ())
G_DECLARE_FINAL_TYPE (KraitFold, krait_fold, KRAIT, FOLD, GtkWidget)
