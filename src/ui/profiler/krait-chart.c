#include "krait-chart.h"

#include <adwaita.h>
#include <glib/gi18n.h>

const GdkRGBA krait_chart_phase_colors[KRAIT_N_PHASES] = {
  [KRAIT_CAUSE_UPDATE] = { 0.18F, 0.76F, 0.49F, 1 },
  [KRAIT_CAUSE_PAINT] = { 0.96F, 0.65F, 0.04F, 1 },
  [KRAIT_CAUSE_RENDER] = { 0.21F, 0.52F, 0.89F, 1 },
  [KRAIT_CAUSE_PANEL] = { 0.75F, 0.38F, 0.80F, 1 },
};

const GdkRGBA krait_chart_stutter_color = { 0.93F, 0.20F, 0.23F, 1 };

GdkRGBA
krait_chart_get_ink (float alpha)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  float grey = adw_style_manager_get_dark (style) ? 1 : 0;

  return (GdkRGBA){ grey, grey, grey,
                    adw_style_manager_get_high_contrast (style) ? sqrtf (alpha) : alpha };
}

void
krait_chart_append_caption (GtkWidget *chart, GtkSnapshot *snapshot, const char *text, float x,
                            float y, float align)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (chart, text);
  GdkRGBA ink = krait_chart_get_ink (0.6F);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  x = CLAMP (roundf (x - align * (float) width), 0, (float) (gtk_widget_get_width (chart) - width));
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, roundf (y)));
  gtk_snapshot_append_layout (snapshot, layout, &ink);
  gtk_snapshot_restore (snapshot);
}

void
krait_chart_append_time (GtkWidget *chart, GtkSnapshot *snapshot, float ms, float x, float y,
                         float align)
{
  g_autofree char *text = g_strdup_printf (_ ("%.1f ms"), ms);

  krait_chart_append_caption (chart, snapshot, text, x, y, align);
}
