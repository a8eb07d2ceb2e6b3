#include "krait-scene-nodes.h"

#include "krait-probe.h"
#include "krait-style.h"
#include "krait-tile-layer.h"
#include "krait-tiles.h"

struct KraitSceneNodes
{
  const KraitTheme *theme;
  KraitPainter *painter;
  KraitTiles tiles;
  KraitExtent extent;
  KraitTileLayer layer; /* the tiles, then the sides of the rim */
};

KraitSceneNodes *
krait_scene_nodes_new (void)
{
  return g_new0 (KraitSceneNodes, 1);
}

void
krait_scene_nodes_free (KraitSceneNodes *self)
{
  krait_tile_layer_clear (&self->layer);
  g_clear_pointer (&self->painter, krait_painter_free);
  krait_tiles_clear (&self->tiles);
  g_free (self);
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
      cairo_t *cr =
          krait_tile_layer_repaint (&self->layer, krait_tiles_count (&self->tiles) + i, strips[i]);

      krait_painter_paint_rim (self->painter, cr, layout, &self->extent);
      cairo_destroy (cr);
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
    krait_tile_layer_remove_all (&self->layer);

  for (int tile = 0; tile < krait_tiles_count (&self->tiles); tile++)
    if (self->tiles.dirty[tile])
      {
        KraitRect cells = krait_tiles_get_cells (&self->tiles, tile);
        cairo_t *cr =
            krait_tile_layer_repaint (&self->layer, tile, krait_layout_get_pixels (layout, cells));

        krait_painter_paint_cells (self->painter, cr, layout, scene, ghost, cells);
        cairo_destroy (cr);
      }

  if (all_new)
    add_rim (self);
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

void
krait_scene_nodes_snapshot (KraitSceneNodes *self, GtkWidget *widget, GtkSnapshot *snapshot,
                            const KraitScene *scene, const KraitScene *ghost)
{
  g_auto (KraitSpan) span = krait_span_begin (KRAIT_WORK_PAINT);
  GtkSnapshot *frame;

  if (krait_repaints_are_forced ())
    {
      KraitLayout layout = self->tiles.layout;

      krait_tiles_clear (&self->tiles);
      krait_scene_nodes_update (self, &layout, scene, ghost);
    }

  frame = krait_tile_layer_begin (&self->layer);
  if (ghost)
    append_sprites (self, frame, ghost, TRUE);
  append_sprites (self, frame, scene, FALSE);
  krait_tile_layer_end (&self->layer, frame, widget, snapshot);
}
