#include "krait-figure-table.h"

#include <glib/gi18n.h>

#define N_ROWS (KRAIT_N_FIGURES + KRAIT_N_FACTS)

typedef struct
{
  GtkInscription *first, *second, *change;
} Row;

struct _KraitFigureTable
{
  GtkBox parent_instance;
  Row rows[N_ROWS]; /* the figures, then the facts */
  GtkWidget *column_titles;
};

G_DEFINE_FINAL_TYPE (KraitFigureTable, krait_figure_table, GTK_TYPE_BOX)

GtkInscription *
krait_figure_cell_new (guint n_characters)
{
  GtkWidget *cell = g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", n_characters, "xalign", 1.0F,
                                  "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (cell, "numeric");
  return GTK_INSCRIPTION (cell);
}

static void
take_text (GtkInscription *cell, char *text)
{
  gtk_inscription_set_text (cell, text);
  g_free (text);
}

void
krait_show_figure (GtkInscription *cell, KraitFigure figure, double value)
{
  take_text (cell, krait_figure_format (figure, value));
}

static void
add_heading (KraitFigureTable *self, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "margin-top", 9, NULL);

  gtk_widget_add_css_class (label, "heading");
  gtk_box_append (GTK_BOX (self), label);
}

static GtkInscription *
add_cell (GtkWidget *line, guint n_characters)
{
  GtkInscription *cell = n_characters ? krait_figure_cell_new (n_characters) : NULL;

  if (cell)
    gtk_box_append (GTK_BOX (line), GTK_WIDGET (cell));
  return cell;
}

static GtkWidget *
add_row (KraitFigureTable *self, Row *row, const char *name, gboolean is_fact)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3);

  gtk_box_append (GTK_BOX (line), g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0F,
                                                "hexpand", TRUE, "wrap", TRUE, NULL));
  row->first = add_cell (line, is_fact ? 14 : 9);
  row->second = add_cell (line, is_fact ? 14 : 9);
  row->change = add_cell (line, is_fact ? 0 : 6);
  gtk_box_append (GTK_BOX (self), line);
  return line;
}

static void
krait_figure_table_class_init (KraitFigureTableClass *klass)
{
}

static void
krait_figure_table_init (KraitFigureTable *self)
{
  static const char *const headings[KRAIT_N_FIGURES] = {
    [KRAIT_FIGURE_FRAMES] = N_ ("Smoothness"),
    [KRAIT_FIGURE_UPDATE] = N_ ("Cost of a Frame"),
    [KRAIT_FIGURE_PER_TICK] = N_ ("Ticks, Keys and Memory"),
  };
  Row titles;

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  self->column_titles = add_row (self, &titles, "", FALSE);
  gtk_inscription_set_text (titles.first, "A");
  gtk_inscription_set_text (titles.second, "B");

  for (KraitFigure figure = 0; figure < KRAIT_N_FIGURES; figure++)
    {
      if (headings[figure])
        add_heading (self, _ (headings[figure]));
      gtk_widget_set_tooltip_text (
          add_row (self, &self->rows[figure], krait_figure_get_label (figure), FALSE),
          krait_figure_get_definition (figure));
    }

  add_heading (self, _ ("Display"));
  for (KraitFact fact = 0; fact < KRAIT_N_FACTS; fact++)
    add_row (self, &self->rows[KRAIT_N_FIGURES + fact], krait_fact_get_label (fact), TRUE);
}

static void
show_change (GtkInscription *cell, KraitFigure figure, double from, double to)
{
  int judgement = krait_figure_judge_change (figure, from, to);
  const char *classes[] = { "numeric", judgement > 0 ? "success" : "error", NULL };

  if (judgement == 0)
    classes[1] = NULL;
  gtk_widget_set_css_classes (GTK_WIDGET (cell), classes);
  take_text (cell, krait_figure_format_change (from, to));
}

void
krait_figure_table_show (KraitFigureTable *self, const KraitSummary *summary,
                         const KraitSummary *other)
{
  if (other)
    gtk_widget_add_css_class (GTK_WIDGET (self), "caption");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "caption");
  gtk_widget_set_visible (self->column_titles, other != NULL);

  for (KraitFigure figure = 0; figure < KRAIT_N_FIGURES; figure++)
    {
      Row *row = &self->rows[figure];

      krait_show_figure (row->first, figure, summary->values[figure]);
      gtk_widget_set_visible (GTK_WIDGET (row->second), other != NULL);
      gtk_widget_set_visible (GTK_WIDGET (row->change), other != NULL);
      if (!other)
        continue;
      krait_show_figure (row->second, figure, other->values[figure]);
      show_change (row->change, figure, summary->values[figure], other->values[figure]);
    }

  for (KraitFact fact = 0; fact < KRAIT_N_FACTS; fact++)
    {
      Row *row = &self->rows[KRAIT_N_FIGURES + fact];

      take_text (row->first, krait_summary_format_fact (summary, fact));
      gtk_inscription_set_nat_chars (row->first, other ? 0 : 22);
      gtk_widget_set_visible (GTK_WIDGET (row->second), other != NULL);
      if (other)
        take_text (row->second, krait_summary_format_fact (other, fact));
    }
}
