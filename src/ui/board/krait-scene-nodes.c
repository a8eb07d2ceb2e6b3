#include "krait-scene-nodes.h"

#include "krait-compat.h"
#include "krait-probe.h"
#include "krait-repaints.h"
#include "krait-style.h"
#include "krait-tiles.h"

#include <math.h>

struct KraitSceneNodes
{
  const KraitTheme *theme;
  KraitPainter *painter;
  KraitTiles tiles;
  KraitRepaints repaints;
  KraitExtent extent;
  GPtrArray *nodes;     /* one for each tile, then one for each side of the rim */
  GskRenderNode *layer; /* all of those */
};

KraitSceneNodes *
krait_scene_nodes_new (void)
{
  KraitSceneNodes *self = g_new0 (KraitSceneNodes, 1);

  self->nodes = g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);
  return self;
}

void
krait_scene_nodes_free (KraitSceneNodes *self)
{
  g_clear_pointer (&self->layer, gsk_render_node_unref);
  g_ptr_array_unref (self->nodes);
  g_clear_pointer (&self->painter, krait_painter_free);
  krait_tiles_clear (&self->tiles);
  krait_repaints_clear (&self->repaints);
  g_free (self);
}

static GskRenderNode *
new_node (KraitRect pixels)
{
  krait_probe_add_pixels ((guint64) pixels.width * pixels.height);
  return gsk_cairo_node_new (&GRAPHENE_RECT_INIT (pixels.x, pixels.y, pixels.width, pixels.height));
}

static GskRenderNode *
paint_tile (KraitSceneNodes *self, int tile, const KraitScene *scene, const KraitScene *ghost)
{
  KraitRect cells = krait_tiles_get_cells (&self->tiles, tile);
  KraitRect pixels = krait_layout_get_pixels (&self->tiles.layout, cells);
  GskRenderNode *node = new_node (pixels);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  krait_painter_paint_cells (self->painter, cr, &self->tiles.layout, scene, ghost, cells);
  cairo_destroy (cr);
  krait_repaints_add_tile (&self->repaints, pixels);
  return node;
}

/* In four strips, so that a change in the middle of the board touches none. */
static void
add_rim (KraitSceneNodes *self)
{
  const KraitLayout *layout = &self->tiles.layout;
  KraitRect in = krait_layout_get_pixels (
      layout, (KraitRect){ 0, 0, layout->view.width, layout->view.height });
  int rim = layout->rim;
  const KraitRect strips[] = {
    { in.x - rim, in.y - rim, in.width + 2 * rim, rim },
    { in.x - rim, in.y + in.height, in.width + 2 * rim, rim },
    { in.x - rim, in.y, rim, in.height },
    { in.x + in.width, in.y, rim, in.height },
  };

  for (guint i = 0; i < G_N_ELEMENTS (strips) && rim > 0; i++)
    {
      GskRenderNode *node = new_node (strips[i]);
      cairo_t *cr = gsk_cairo_node_get_draw_context (node);

      krait_painter_paint_rim (self->painter, cr, layout, &self->extent);
      cairo_destroy (cr);
      g_ptr_array_add (self->nodes, node);
    }
}

gboolean
krait_scene_nodes_are_stale (const KraitSceneNodes *self)
{
  return self->theme != krait_style_get_theme ();
}

static void
forget_if_stale (KraitSceneNodes *self, const KraitExtent *extent)
{
  if (krait_scene_nodes_are_stale (self))
    {
      self->theme = krait_style_get_theme ();
      g_clear_pointer (&self->painter, krait_painter_free);
      self->painter = krait_painter_new (self->theme);
      krait_tiles_clear (&self->tiles);
    }

  if (extent->columns != self->extent.columns || extent->rows != self->extent.rows ||
      extent->open_edges != self->extent.open_edges)
    krait_tiles_clear (&self->tiles);
  self->extent = *extent;
}

void
krait_scene_nodes_update (KraitSceneNodes *self, const KraitLayout *layout, const KraitScene *scene,
                          const KraitScene *ghost)
{
  g_auto (KraitSpan) span = krait_span_begin (KRAIT_WORK_PAINT);
  gboolean all_new;

  forget_if_stale (self, &scene->extent);
  all_new = krait_tiles_update (&self->tiles, layout, scene, ghost);
  if (all_new)
    g_ptr_array_set_size (self->nodes, 0);

  for (int tile = 0; tile < krait_tiles_count (&self->tiles); tile++)
    {
      if (!self->tiles.dirty[tile])
        continue;
      if (!all_new)
        g_ptr_array_remove_index (self->nodes, tile);
      g_ptr_array_insert (self->nodes, tile, paint_tile (self, tile, scene, ghost));
      g_clear_pointer (&self->layer, gsk_render_node_unref);
    }

  if (all_new)
    add_rim (self);
  if (!self->layer)
    self->layer = gsk_container_node_new ((GskRenderNode **) self->nodes->pdata, self->nodes->len);
}

static GdkRectangle
get_sprite_pixels (const KraitSceneNodes *self, const KraitSprite *sprite)
{
  KraitRect pixels = krait_painter_get_sprite_pixels (&self->tiles.layout, sprite);

  return (GdkRectangle){ pixels.x, pixels.y, pixels.width, pixels.height };
}

/* Sprites that overlap share a node: each node costs, and a ghost's must blend as one. */
static void
append_sprites (KraitSceneNodes *self, GtkSnapshot *snapshot, const KraitScene *scene,
                gboolean is_ghost)
{
  for (guint first = 0, end; first < scene->n_sprites; first = end)
    {
      GdkRectangle box = get_sprite_pixels (self, &scene->sprites[first]);
      cairo_t *cr;

      for (end = first + 1; end < scene->n_sprites; end++)
        {
          GdkRectangle next = get_sprite_pixels (self, &scene->sprites[end]);

          if (!gdk_rectangle_intersect (&box, &next, NULL))
            break;
          gdk_rectangle_union (&box, &next, &box);
        }
      if (box.width == 0)
        continue;

      krait_probe_add_pixels ((guint64) box.width * box.height);
      cr = gtk_snapshot_append_cairo (snapshot,
                                      &GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height));
      krait_painter_paint_sprites (self->painter, cr, &self->tiles.layout, &scene->sprites[first],
                                   end - first, is_ghost);
      cairo_destroy (cr);
    }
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
krait_scene_nodes_snapshot (KraitSceneNodes *self, GtkWidget *widget, GtkSnapshot *snapshot,
                            const KraitScene *scene, const KraitScene *ghost)
{
  g_auto (KraitSpan) span = krait_span_begin (KRAIT_WORK_PAINT);
  GtkSnapshot *in_pixels = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  if (krait_repaints_are_forced ())
    {
      KraitLayout layout = self->tiles.layout;

      krait_tiles_clear (&self->tiles);
      krait_scene_nodes_update (self, &layout, scene, ghost);
    }

  gtk_snapshot_append_node (in_pixels, self->layer);
  if (ghost)
    append_sprites (self, in_pixels, ghost, TRUE);
  append_sprites (self, in_pixels, scene, FALSE);
  krait_repaints_snapshot (&self->repaints, widget, in_pixels);
  node = gtk_snapshot_free_to_node (in_pixels);

  gtk_snapshot_save (snapshot);
  align_to_device (widget, snapshot);
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_restore (snapshot);
}
