#include "krait-retro-nodes.h"

#include "krait-compat.h"
#include "krait-probe.h"
#include "krait-style.h"
#include "krait-tile-layer.h"

struct KraitRetroNodes
{
  KraitRetro retro;
  KraitRect screen;
  KraitTileLayer layer;
};

KraitRetroNodes *
krait_retro_nodes_new (void)
{
  return g_new0 (KraitRetroNodes, 1);
}

void
krait_retro_nodes_free (KraitRetroNodes *self)
{
  krait_tile_layer_clear (&self->layer);
  g_free (self);
}

static KraitRect
place_screen (GtkWidget *widget)
{
  double scale = krait_widget_get_device_scale (widget);
  int room_width = (int) (gtk_widget_get_width (widget) * scale);
  int room_height = (int) (gtk_widget_get_height (widget) * scale);
  int enlargement = krait_retro_get_enlargement (room_width, room_height);
  int width = KRAIT_RETRO_WIDTH * enlargement, height = KRAIT_RETRO_HEIGHT * enlargement;

  return (KraitRect){ (room_width - width) / 2, (room_height - height) / 2, width, height };
}

void
krait_retro_nodes_snapshot (KraitRetroNodes *self, GtkWidget *widget, GtkSnapshot *snapshot,
                            const KraitLayout *layout, const KraitScene *scene,
                            const KraitScene *ghost, const KraitState *state)
{
  g_auto (KraitSpan) span = krait_span_begin (KRAIT_WORK_PAINT);
  KraitRect screen = place_screen (widget);
  gboolean all_new =
      memcmp (&screen, &self->screen, sizeof screen) != 0 || krait_repaints_are_forced ();

  self->screen = screen;
  krait_retro_draw (&self->retro, krait_style_get_theme (), layout, scene, ghost, state);

  for (int tile = 0; tile < KRAIT_RETRO_N_TILES; tile++)
    if (all_new || self->retro.dirty[tile])
      {
        cairo_t *cr = krait_tile_layer_repaint (&self->layer, tile,
                                                krait_retro_get_tile_pixels (screen, tile));

        krait_retro_paint_tile (&self->retro, cr, screen, tile);
        cairo_destroy (cr);
      }

  krait_tile_layer_end (&self->layer, krait_tile_layer_begin (&self->layer), widget, snapshot);
}
