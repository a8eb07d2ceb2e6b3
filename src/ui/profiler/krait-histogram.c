#include "krait-histogram.h"

#include "krait-chart.h"
#include "krait-style.h"

#include <glib/gi18n.h>

#define BINS_PER_REFRESH 9
#define N_REFRESHES 4
#define N_BINS (BINS_PER_REFRESH * N_REFRESHES + 1)
#define BAR_HEIGHT 36
#define CAPTION_HEIGHT 18

struct _KraitHistogram
{
  GtkWidget parent_instance;
  guint8 heights[N_BINS];
  float refresh;
};

G_DEFINE_FINAL_TYPE (KraitHistogram, krait_histogram, GTK_TYPE_WIDGET)

static void
krait_histogram_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KraitHistogram *self = KRAIT_HISTOGRAM (widget);
  float width = (float) gtk_widget_get_width (widget);
  float step = width / N_BINS;
  GdkRGBA ink = krait_chart_get_ink (0.45F);
  GdkRGBA axis = krait_chart_get_ink (0.12F);

  gtk_snapshot_append_color (snapshot, &axis, &GRAPHENE_RECT_INIT (0, BAR_HEIGHT, width, 1));
  for (int bin = 0; bin < N_BINS; bin++)
    if (self->heights[bin])
      gtk_snapshot_append_color (
          snapshot, 2 * bin > 3 * BINS_PER_REFRESH ? &krait_chart_stutter_color : &ink,
          &GRAPHENE_RECT_INIT (roundf (bin * step), BAR_HEIGHT - self->heights[bin],
                               floorf (step) - 1, self->heights[bin]));

  if (self->refresh == 0)
    return;
  for (int n = 1; n < N_REFRESHES; n++)
    krait_chart_append_time (widget, snapshot, (float) n * self->refresh,
                             ((float) n * BINS_PER_REFRESH + 0.5F) * step, BAR_HEIGHT + 3, 0.5F);
  krait_chart_append_caption (widget, snapshot, _ ("longer"), width, BAR_HEIGHT + 3, 1);
}

static void
krait_histogram_class_init (KraitHistogramClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = krait_histogram_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
krait_histogram_init (KraitHistogram *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, BAR_HEIGHT + CAPTION_HEIGHT);
  gtk_widget_add_css_class (GTK_WIDGET (self), "caption");
  krait_style_redraw_on_change (GTK_WIDGET (self));
}

void
krait_histogram_show (KraitHistogram *self, const KraitCapture *capture)
{
  float refresh = capture->length ? krait_capture_get (capture, capture->length - 1)->refresh : 0;
  gboolean changed = refresh != self->refresh;
  guint counts[N_BINS] = { 0 };

  for (guint i = 0; i < capture->length; i++)
    counts[(int) MIN (krait_capture_get (capture, i)->interval / refresh * BINS_PER_REFRESH + 0.5F,
                      N_BINS - 1)]++;

  /* On a logarithmic scale, or the rare frames that matter would not show. */
  for (int bin = 0; bin < N_BINS; bin++)
    {
      guint8 height =
          counts[bin] ? (guint8) (BAR_HEIGHT * log1p (counts[bin]) / log1p (capture->length)) : 0;

      changed |= height != self->heights[bin];
      self->heights[bin] = height;
    }
  self->refresh = refresh;
  if (changed)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}
