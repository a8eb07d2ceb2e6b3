/* Every figure of a summary, or of two side by side, with its definition as a tooltip. */

#pragma once

#include "krait-summary.h"

#include <gtk/gtk.h>

#define KRAIT_TYPE_FIGURE_TABLE (krait_figure_table_get_type ())
G_DECLARE_FINAL_TYPE (KraitFigureTable, krait_figure_table, KRAIT, FIGURE_TABLE, GtkBox)

/* @other may be NULL. */
void krait_figure_table_show (KraitFigureTable *self, const KraitSummary *summary,
                              const KraitSummary *other);

/* A place for a number. Unlike a label, it takes a new one without the window being laid out. */
GtkInscription *krait_figure_cell_new (guint n_characters);
void krait_show_figure (GtkInscription *cell, KraitFigure figure, double value);
