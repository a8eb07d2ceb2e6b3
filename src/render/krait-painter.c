#include "krait-painter.h"

#include "krait-shapes.h"

#include <math.h>

#define GHOST_OPACITY 0.45
#define SPRITE_TOLERANCE 0.25 /* pixels; finer curves do not show on what moves */

/* In pixels. A smaller cell is a flat square; sooner so where there are many to paint. */
#define MIN_SHAPED_CELL 4
#define MIN_SHAPED_CELL_OF_MANY 8
#define MANY_CELLS 4096

struct KraitPainter
{
  const KraitTheme *theme;
  /* Each look of a cell is drawn once at the present size, and copied from then on. */
  GHashTable *stamps;
  int stamp_size;
};

KraitPainter *
krait_painter_new (const KraitTheme *theme)
{
  KraitPainter *self = g_new0 (KraitPainter, 1);

  self->theme = theme;
  self->stamps = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  return self;
}

void
krait_painter_free (KraitPainter *self)
{
  g_hash_table_unref (self->stamps);
  g_free (self);
}

static cairo_surface_t *
draw_stamp (const KraitPainter *self, KraitCell look, int size)
{
  cairo_surface_t *stamp = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  KraitBrush brush = { cairo_create (stamp), self->theme, size };

  cairo_scale (brush.cr, size, size);
  cairo_translate (brush.cr, 0.5, 0.5);
  krait_shape_paint (&brush, &(KraitSprite){ look, .body = { 0.5F, 0.5F } });
  cairo_destroy (brush.cr);
  return stamp;
}

static cairo_surface_t *
get_stamp (KraitPainter *self, KraitCell look, int size)
{
  gpointer key =
      GUINT_TO_POINTER (look.shape | look.ink << 8 | look.sides << 16 | (guint) look.shade << 24);
  cairo_surface_t *stamp;

  if (size != self->stamp_size)
    g_hash_table_remove_all (self->stamps);
  self->stamp_size = size;

  stamp = g_hash_table_lookup (self->stamps, key);
  if (!stamp)
    {
      stamp = draw_stamp (self, look, size);
      g_hash_table_insert (self->stamps, key, stamp);
    }
  return stamp;
}

static void
trace_pixels (cairo_t *cr, KraitRect pixels)
{
  cairo_rectangle (cr, pixels.x, pixels.y, pixels.width, pixels.height);
}

static void
paint_floor (const KraitPainter *self, cairo_t *cr, const KraitLayout *layout, KraitRect cells)
{
  trace_pixels (cr, krait_layout_get_pixels (layout, cells));
  krait_color_set_source (cr, self->theme->inks[KRAIT_INK_FLOOR], 1);
  cairo_fill (cr);

  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      if ((layout->view.x + x + layout->view.y + y) % 2 == 1)
        trace_pixels (cr, krait_layout_get_pixels (layout, (KraitRect){ x, y, 1, 1 }));
  krait_color_set_source (cr, self->theme->inks[KRAIT_INK_FLOOR_ALTERNATE], 1);
  cairo_fill (cr);
}

/* Of a ghost's layer, bodies show in the ghost's ink and marks in their own. */
static KraitCell
get_ghost_look (KraitCell look)
{
  if (look.shape == KRAIT_SHAPE_BODY)
    look.ink = KRAIT_INK_GHOST;
  return look.shape >= KRAIT_SHAPE_BODY ? look : (KraitCell){ KRAIT_SHAPE_NONE };
}

static void
paint_stamps (KraitPainter *self, cairo_t *cr, const KraitLayout *layout, const KraitScene *scene,
              KraitRect cells, gboolean is_ghost)
{
  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      {
        KraitCell look = scene->cells[y * scene->view.width + x];

        if (is_ghost)
          look = get_ghost_look (look);
        if (look.shape == KRAIT_SHAPE_NONE)
          continue;

        cairo_set_source_surface (cr, get_stamp (self, look, layout->cell),
                                  layout->origin.x + x * layout->cell,
                                  layout->origin.y + y * layout->cell);
        cairo_paint_with_alpha (cr, is_ghost ? GHOST_OPACITY : 1);
      }
}

/* A pixel a cell, scaled by Cairo: there may be a million, too many to stamp one by one. */
static void
paint_flat (const KraitPainter *self, cairo_t *cr, const KraitLayout *layout,
            const KraitScene *scene, const KraitScene *ghost, KraitRect cells)
{
  cairo_surface_t *map = cairo_image_surface_create (CAIRO_FORMAT_RGB24, cells.width, cells.height);
  guint32 *pixel = (guint32 *) cairo_image_surface_get_data (map);
  KraitRect pixels = krait_layout_get_pixels (layout, cells);
  const KraitColor *inks = self->theme->inks;
  KraitColor faint[KRAIT_N_INKS];

  for (int ink = 0; ink < KRAIT_N_INKS; ink++)
    faint[ink] = krait_color_mix (inks[KRAIT_INK_FLOOR], inks[ink], GHOST_OPACITY);

  G_STATIC_ASSERT (KRAIT_INK_FLOOR == 0); /* the ink of an empty cell */
  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int i = y * scene->view.width + cells.x, end = i + cells.width; i < end; i++)
      *pixel++ = ghost && ghost->cells[i].shape && !scene->cells[i].shape
                     ? faint[get_ghost_look (ghost->cells[i]).ink]
                     : inks[scene->cells[i].ink];
  cairo_surface_mark_dirty (map);

  cairo_save (cr);
  cairo_translate (cr, pixels.x, pixels.y);
  cairo_scale (cr, layout->cell, layout->cell);
  cairo_set_source_surface (cr, map, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_rectangle (cr, 0, 0, cells.width, cells.height);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_surface_destroy (map);
}

void
krait_painter_paint_cells (KraitPainter *self, cairo_t *cr, const KraitLayout *layout,
                           const KraitScene *scene, const KraitScene *ghost, KraitRect cells)
{
  gboolean are_many = layout->view.width * layout->view.height > MANY_CELLS;

  if (layout->cell < (are_many ? MIN_SHAPED_CELL_OF_MANY : MIN_SHAPED_CELL))
    {
      paint_flat (self, cr, layout, scene, ghost, cells);
      return;
    }

  paint_floor (self, cr, layout, cells);
  if (ghost)
    paint_stamps (self, cr, layout, ghost, cells, TRUE);
  paint_stamps (self, cr, layout, scene, cells, FALSE);
}

static KraitRect
get_view_pixels (const KraitLayout *layout)
{
  return krait_layout_get_pixels (layout,
                                  (KraitRect){ 0, 0, layout->view.width, layout->view.height });
}

KraitRect
krait_painter_get_sprite_pixels (const KraitLayout *layout, const KraitSprite *sprite)
{
  cairo_rectangle_t box = krait_shape_get_bounds (sprite);
  KraitRect view = get_view_pixels (layout);
  double x = (double) sprite->x - layout->view.x + box.x * sprite->scale;
  double y = (double) sprite->y - layout->view.y + box.y * sprite->scale;
  int left = MAX (0, (int) floor (x * layout->cell));
  int top = MAX (0, (int) floor (y * layout->cell));
  int right = MIN (view.width, (int) ceil ((x + box.width * sprite->scale) * layout->cell));
  int bottom = MIN (view.height, (int) ceil ((y + box.height * sprite->scale) * layout->cell));

  if (right <= left || bottom <= top || sprite->scale * (float) layout->cell < 1)
    return (KraitRect){ 0 };
  return (KraitRect){ view.x + left, view.y + top, right - left, bottom - top };
}

static void
paint_sprite (const KraitBrush *brush, const KraitLayout *layout, const KraitSprite *sprite)
{
  KraitRect pixels = krait_painter_get_sprite_pixels (layout, sprite);
  double size = (double) sprite->scale * layout->cell;

  if (pixels.width == 0)
    return;

  cairo_save (brush->cr);
  trace_pixels (brush->cr, pixels);
  cairo_clip (brush->cr);
  cairo_set_tolerance (brush->cr, SPRITE_TOLERANCE);
  cairo_translate (brush->cr,
                   layout->origin.x + ((double) sprite->x - layout->view.x) * layout->cell,
                   layout->origin.y + ((double) sprite->y - layout->view.y) * layout->cell);
  cairo_scale (brush->cr, size, size);
  krait_shape_paint (brush, sprite);
  cairo_restore (brush->cr);
}

void
krait_painter_paint_sprites (KraitPainter *self, cairo_t *cr, const KraitLayout *layout,
                             const KraitSprite *sprites, guint n_sprites, gboolean is_ghost)
{
  KraitBrush brush = { cr, self->theme, layout->cell };

  if (is_ghost)
    cairo_push_group (cr);

  for (guint i = 0; i < n_sprites; i++)
    {
      KraitSprite sprite = sprites[i];

      /* A ghost's food and effects would be taken for the player's own. */
      if (is_ghost && sprite.look.ink != KRAIT_INK_PLAYER)
        continue;
      if (is_ghost)
        sprite.look.ink = KRAIT_INK_GHOST;
      paint_sprite (&brush, layout, &sprite);
    }

  if (is_ghost)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, GHOST_OPACITY);
    }
}

static void
trace_rim_dashes (cairo_t *cr, const KraitLayout *layout, KraitDirection side)
{
  KraitRect view = get_view_pixels (layout);
  gboolean across = side == KRAIT_UP || side == KRAIT_DOWN;
  int x = side == KRAIT_RIGHT ? view.x + view.width : view.x - layout->rim;
  int y = side == KRAIT_DOWN ? view.y + view.height : view.y - layout->rim;
  int gap = layout->cell - 2 * (layout->cell / 8);

  for (int at = layout->cell / 8; at < (across ? view.width : view.height); at += layout->cell)
    if (across)
      cairo_rectangle (cr, view.x + at, y, gap, layout->rim);
    else
      cairo_rectangle (cr, x, view.y + at, layout->rim, gap);
}

void
krait_painter_paint_rim (KraitPainter *self, cairo_t *cr, const KraitLayout *layout,
                         const KraitExtent *extent)
{
  const KraitRect *cells = &layout->view;
  const gboolean at_edge[] = { cells->y == 0, cells->x + cells->width == extent->columns,
                               cells->y + cells->height == extent->rows, cells->x == 0 };
  KraitRect view = get_view_pixels (layout);
  double rim = layout->rim;

  cairo_save (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  krait_path_rounded (cr,
                      (cairo_rectangle_t){ view.x - rim, view.y - rim, view.width + 2 * rim,
                                           view.height + 2 * rim },
                      (double[]){ rim, rim, rim, rim });
  trace_pixels (cr, view);
  krait_color_set_source (cr, self->theme->inks[KRAIT_INK_EDGE], 1);
  cairo_fill (cr);

  for (KraitDirection side = 0; side < KRAIT_N_DIRECTIONS; side++)
    if (extent->open_edges || !at_edge[side])
      trace_rim_dashes (cr, layout, side);
  krait_color_set_source (cr, self->theme->inks[KRAIT_INK_FLOOR_ALTERNATE], 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
krait_painter_paint_scene (KraitPainter *self, cairo_t *cr, const KraitLayout *layout,
                           const KraitScene *scene, const KraitScene *ghost)
{
  krait_painter_paint_rim (self, cr, layout, &scene->extent);
  krait_painter_paint_cells (self, cr, layout, scene, ghost,
                             (KraitRect){ 0, 0, layout->view.width, layout->view.height });
  if (ghost)
    krait_painter_paint_sprites (self, cr, layout, ghost->sprites, ghost->n_sprites, TRUE);
  krait_painter_paint_sprites (self, cr, layout, scene->sprites, scene->n_sprites, FALSE);
}
