/* A scrolled page of two children: a stage, which takes the room there is, and a column of rows.
 * They stand side by side in a wide window, and one above the other in a narrow one. */

#pragma once

#include <gtk/gtk.h>

#define KRAIT_TYPE_COLUMNS (krait_columns_get_type ())
G_DECLARE_FINAL_TYPE (KraitColumns, krait_columns, KRAIT, COLUMNS, GtkWidget)
