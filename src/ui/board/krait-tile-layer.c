#include "krait-tile-layer.h"

#include "krait-compat.h"
#include "krait-probe.h"

#include <math.h>

void
krait_tile_layer_remove_all (KraitTileLayer *self)
{
  g_clear_pointer (&self->all, gsk_render_node_unref);
  g_clear_pointer (&self->nodes, g_ptr_array_unref);
}

void
krait_tile_layer_clear (KraitTileLayer *self)
{
  krait_tile_layer_remove_all (self);
  krait_repaints_clear (&self->repaints);
}

cairo_t *
krait_tile_layer_repaint (KraitTileLayer *self, guint index, KraitRect pixels)
{
  GskRenderNode *node =
      gsk_cairo_node_new (&GRAPHENE_RECT_INIT (pixels.x, pixels.y, pixels.width, pixels.height));

  if (!self->nodes)
    self->nodes = g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);
  if (index < self->nodes->len)
    g_ptr_array_remove_index (self->nodes, index);
  g_ptr_array_insert (self->nodes, (int) index, node);
  g_clear_pointer (&self->all, gsk_render_node_unref);

  krait_probe_add_pixels ((guint64) pixels.width * pixels.height);
  krait_repaints_add_tile (&self->repaints, pixels);
  return gsk_cairo_node_get_draw_context (node);
}

GtkSnapshot *
krait_tile_layer_begin (KraitTileLayer *self)
{
  GtkSnapshot *frame = gtk_snapshot_new ();

  if (!self->all)
    self->all = gsk_container_node_new ((GskRenderNode **) self->nodes->pdata, self->nodes->len);
  gtk_snapshot_append_node (frame, self->all);
  return frame;
}

/* At a fractional scale a widget's corner may lie between pixels. */
static void
align_to_device (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double scale = krait_widget_get_device_scale (widget);
  graphene_point_t corner;
  double x, y;

  if (scale != floor (scale) &&
      gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &corner))
    {
      gtk_native_get_surface_transform (native, &x, &y);
      x += corner.x;
      y += corner.y;
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (round (x * scale) / scale - x,
                                                              round (y * scale) / scale - y));
    }
  gtk_snapshot_scale (snapshot, (float) (1 / scale), (float) (1 / scale));
}

void
krait_tile_layer_end (KraitTileLayer *self, GtkSnapshot *frame, GtkWidget *widget,
                      GtkSnapshot *snapshot)
{
  g_autoptr (GskRenderNode) node = NULL;

  krait_repaints_snapshot (&self->repaints, widget, frame);
  node = gtk_snapshot_free_to_node (frame);

  gtk_snapshot_save (snapshot);
  align_to_device (widget, snapshot);
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_restore (snapshot);
}
