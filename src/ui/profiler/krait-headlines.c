#include "krait-headlines.h"

#include "krait-figure-table.h"

static const KraitFigure figures[] = { KRAIT_FIGURE_FPS, KRAIT_FIGURE_P99, KRAIT_FIGURE_DROPPED };

struct _KraitHeadlines
{
  GtkGrid parent_instance;
  GtkInscription *values[G_N_ELEMENTS (figures)];
};

G_DEFINE_FINAL_TYPE (KraitHeadlines, krait_headlines, GTK_TYPE_GRID)

void
krait_headlines_show (KraitHeadlines *self, const KraitSummary *summary)
{
  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    krait_show_figure (self->values[i], figures[i], summary->values[figures[i]]);
}

static void
krait_headlines_class_init (KraitHeadlinesClass *klass)
{
}

static void
krait_headlines_init (KraitHeadlines *self)
{
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    {
      GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", krait_figure_get_label (figures[i]),
                                      "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

      self->values[i] = krait_figure_cell_new (4);
      gtk_inscription_set_xalign (self->values[i], 0);
      gtk_widget_add_css_class (GTK_WIDGET (self->values[i]), "title-4");
      gtk_widget_add_css_class (name, "caption");
      gtk_grid_attach (GTK_GRID (self), name, (int) i, 0, 1, 1);
      gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (self->values[i]), (int) i, 1, 1, 1);
    }
}
