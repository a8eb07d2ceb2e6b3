#include "krait-capture-view.h"

#include "krait-chart.h"
#include "krait-figure-table.h"
#include "krait-histogram.h"

#include <glib/gi18n.h>

struct _KraitCaptureView
{
  GtkBox parent_instance;
  GtkWidget *title_bar, *close_button;
  GtkLabel *title;
  KraitFrameGraph *graph;
  KraitHistogram *histogram;
  GtkInscription *reading, *detail;
  GtkGrid *legend;
  GtkInscription *phases[KRAIT_N_PHASES];
  KraitSummary summary;
};

G_DEFINE_FINAL_TYPE (KraitCaptureView, krait_capture_view, GTK_TYPE_BOX)

static char *
describe_frame (const KraitFrame *frame)
{
  guint dropped = krait_frame_get_dropped (frame);

  if (dropped)
    /* Translators: a number of frames, and the likeliest cause. */
    return g_strdup_printf (ngettext ("%u dropped: %s", "%u dropped: %s", dropped), dropped,
                            krait_cause_get_label (krait_frame_get_cause (frame)));
  return g_strdup_printf (ngettext ("Tick %u, %'u pixel", "Tick %u, %'u pixels", frame->pixels),
                          frame->tick, frame->pixels);
}

static void
update_reading (KraitCaptureView *self)
{
  const KraitFrame *frame = krait_frame_graph_get_chosen (self->graph);
  g_autofree char *reading =
      frame ? g_strdup_printf (_ ("Frame %u: %.2f ms"), frame->number, frame->interval) : NULL;
  g_autofree char *detail = frame ? describe_frame (frame) : NULL;

  gtk_inscription_set_text (self->reading, frame ? reading : _ ("The mean frame"));
  gtk_inscription_set_text (self->detail, frame ? detail : _ ("Point at a bar to read it"));
  for (int phase = 0; phase < KRAIT_N_PHASES; phase++)
    {
      KraitFigure figure = KRAIT_FIGURE_UPDATE + phase;

      krait_show_figure (self->phases[phase], figure,
                         frame ? frame->phases[phase] : self->summary.values[figure]);
    }
}

static void
on_step (GtkWidget *widget, const char *name, GVariant *frames)
{
  krait_frame_graph_step (KRAIT_CAPTURE_VIEW (widget)->graph, g_variant_get_int32 (frames));
}

static void
on_zoom (GtkWidget *widget, const char *name, GVariant *steps)
{
  krait_frame_graph_zoom (KRAIT_CAPTURE_VIEW (widget)->graph, g_variant_get_int32 (steps));
}

static void
on_held (KraitCaptureView *self)
{
  g_signal_emit_by_name (self, "held");
}

static void
on_close (KraitCaptureView *self)
{
  g_signal_emit_by_name (self, "closed");
}

static void
krait_capture_view_class_init (KraitCaptureViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KRAIT_TYPE_FRAME_GRAPH);
  g_type_ensure (KRAIT_TYPE_HISTOGRAM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-capture-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitCaptureView, title_bar);
  gtk_widget_class_bind_template_child (widget_class, KraitCaptureView, title);
  gtk_widget_class_bind_template_child (widget_class, KraitCaptureView, close_button);
  gtk_widget_class_bind_template_child (widget_class, KraitCaptureView, graph);
  gtk_widget_class_bind_template_child (widget_class, KraitCaptureView, histogram);
  gtk_widget_class_bind_template_child (widget_class, KraitCaptureView, reading);
  gtk_widget_class_bind_template_child (widget_class, KraitCaptureView, detail);
  gtk_widget_class_bind_template_child (widget_class, KraitCaptureView, legend);
  gtk_widget_class_bind_template_callback (widget_class, update_reading);
  gtk_widget_class_bind_template_callback (widget_class, on_held);
  gtk_widget_class_bind_template_callback (widget_class, on_close);
  gtk_widget_class_install_action (widget_class, "graph.step", "i", on_step);
  gtk_widget_class_install_action (widget_class, "graph.zoom", "i", on_zoom);
  g_signal_new ("held", KRAIT_TYPE_CAPTURE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("closed", KRAIT_TYPE_CAPTURE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static GtkWidget *
make_legend_label (KraitCause phase)
{
  const GdkRGBA *color = &krait_chart_phase_colors[phase];
  g_autofree char *markup = g_markup_printf_escaped (
      "<span foreground='#%02x%02x%02x'>●</span> %s", (guint) (color->red * 255),
      (guint) (color->green * 255), (guint) (color->blue * 255), krait_cause_get_label (phase));

  return g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign", 0.0F,
                       "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, "tooltip-text",
                       krait_figure_get_definition (KRAIT_FIGURE_UPDATE + phase), NULL);
}

static void
krait_capture_view_init (KraitCaptureView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int phase = 0; phase < KRAIT_N_PHASES; phase++)
    {
      GtkWidget *entry = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

      self->phases[phase] = krait_figure_cell_new (8);
      gtk_box_append (GTK_BOX (entry), make_legend_label (phase));
      gtk_box_append (GTK_BOX (entry), GTK_WIDGET (self->phases[phase]));
      gtk_grid_attach (self->legend, entry, phase % 2, phase / 2, 1, 1);
    }
}

KraitFrameGraph *
krait_capture_view_get_graph (KraitCaptureView *self)
{
  return self->graph;
}

void
krait_capture_view_show_summary (KraitCaptureView *self, const KraitCapture *capture,
                                 const KraitSummary *summary)
{
  self->summary = *summary;
  krait_histogram_show (self->histogram, capture);
  update_reading (self);
}

void
krait_capture_view_set_title (KraitCaptureView *self, const char *title, gboolean closable)
{
  gtk_widget_set_visible (self->title_bar, title != NULL);
  gtk_widget_set_visible (self->close_button, closable);
  gtk_label_set_text (self->title, title ? title : "");
}
