#include "krait-close-up.h"

#include "krait-camera.h"
#include "krait-compat.h"
#include "krait-painter.h"
#include "krait-shapes.h"
#include "krait-style.h"

#include <math.h>

#define HEIGHT 77
#define RADIUS 9

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const KraitSim *sim = data;
  double scale = krait_widget_get_device_scale (GTK_WIDGET (area));
  g_autoptr (KraitPainter) painter = krait_painter_new (krait_style_get_theme ());
  g_auto (KraitCamera)
      camera = { KRAIT_FRAMING_CLOSE_UP, (int) ceil (width * scale), (int) ceil (height * scale) };

  krait_camera_look_at (&camera, sim->game, sim->state, 1);
  krait_path_rounded (cr, (cairo_rectangle_t){ 0, 0, width, height },
                      (double[]){ RADIUS, RADIUS, RADIUS, RADIUS });
  cairo_clip (cr);
  cairo_scale (cr, 1 / scale, 1 / scale);
  krait_painter_paint_scene (painter, cr, &camera.layout, &camera.scene, NULL);
}

static void
free_sim (gpointer sim)
{
  krait_sim_clear (sim);
  g_free (sim);
}

void
krait_close_up_show (GtkWidget *close_up, const KraitSim *sim)
{
  KraitSim *copy = g_new (KraitSim, 1);

  krait_sim_init_copy (copy, sim);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (close_up), draw, copy, free_sim);
}

GtkWidget *
krait_close_up_new (void)
{
  GtkWidget *close_up = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  krait_style_redraw_on_change (close_up);
  return close_up;
}
