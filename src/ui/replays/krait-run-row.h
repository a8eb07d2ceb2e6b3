/* A run in a list. Its buttons activate "runs.star-at" and "runs.menu-at" with its position. */

#pragma once

#include "krait-run.h"

#include <gtk/gtk.h>

#define KRAIT_TYPE_RUN_ROW (krait_run_row_get_type ())
G_DECLARE_FINAL_TYPE (KraitRunRow, krait_run_row, KRAIT, RUN_ROW, GtkBox)

/* Becomes the child of @item, and follows it. The runs' files are in @folder. */
KraitRunRow *krait_run_row_new (GtkListItem *item, const char *folder);

/* Whether it shows its place in the list, and a check box in the place of its buttons. */
void krait_run_row_set_style (KraitRunRow *self, gboolean numbered, gboolean selecting,
                              gboolean ticked);

KraitRun *krait_run_row_get_run (KraitRunRow *self);
guint krait_run_row_get_position (KraitRunRow *self);
GtkWidget *krait_run_row_get_menu_button (KraitRunRow *self);
