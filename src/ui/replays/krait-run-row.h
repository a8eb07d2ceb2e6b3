/* A run in a list. When it is clicked it takes the focus, and activates "runs.at-cursor". */

#pragma once

#include "krait-run.h"

#include <gtk/gtk.h>

#define KRAIT_TYPE_RUN_ROW (krait_run_row_get_type ())
G_DECLARE_FINAL_TYPE (KraitRunRow, krait_run_row, KRAIT, RUN_ROW, GtkBox)

typedef struct
{
  guint rank;         /* 0 for none */
  gboolean selecting; /* a check box takes the place of its buttons */
  gboolean ticked;
} KraitRunRowStyle;

/* @run may be NULL. Its file is in @folder. */
void krait_run_row_show (KraitRunRow *self, KraitRun *run, const char *folder,
                         KraitRunRowStyle style);

GtkWidget *krait_run_row_get_menu_button (KraitRunRow *self);
