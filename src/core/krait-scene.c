#include "krait-scene.h"

/* So that a pointer keeps its size on the screen as the view zooms out. */
#define VIEW_CELLS_PER_POINTER 24

void
krait_scene_reset (KraitScene *self, const KraitExtent *extent, KraitRect view)
{
  gsize area = (gsize) view.width * view.height;

  if (view.width != self->view.width || view.height != self->view.height || !self->cells)
    self->cells = g_renew (KraitCell, self->cells, MAX (area, 1));
  memset (self->cells, 0, area * sizeof (KraitCell));
  self->extent = *extent;
  self->view = view;
  self->n_sprites = 0;
}

void
krait_scene_clear (KraitScene *self)
{
  g_clear_pointer (&self->cells, g_free);
}

void
krait_scene_add_sprite (KraitScene *self, const KraitSprite *sprite)
{
  g_return_if_fail (self->n_sprites < KRAIT_MAX_SPRITES);

  self->sprites[self->n_sprites++] = *sprite;
}

/* The middle of something @size cells across, as near to @cell as it fits. */
static float
keep_inside (int cell, int size, int first, int n_cells)
{
  return (float) CLAMP (cell + 0.5, first + size / 2.0, first + n_cells - size / 2.0);
}

void
krait_scene_add_pointer (KraitScene *self, KraitInk ink, KraitPoint to)
{
  KraitRect view = self->view;
  int size = MAX (1, MIN (view.width, view.height) / VIEW_CELLS_PER_POINTER);
  KraitPoint at = { CLAMP (to.x, view.x, view.x + view.width - 1),
                    CLAMP (to.y, view.y, view.y + view.height - 1) };
  guint8 sides = (to.y < at.y) << KRAIT_UP | (to.x > at.x) << KRAIT_RIGHT |
                 (to.y > at.y) << KRAIT_DOWN | (to.x < at.x) << KRAIT_LEFT;

  if (sides != 0)
    krait_scene_add_sprite (self, &(KraitSprite){ { KRAIT_SHAPE_POINTER, ink, sides },
                                                  keep_inside (at.x, size, view.x, view.width),
                                                  keep_inside (at.y, size, view.y, view.height),
                                                  (float) size });
}

static inline int
get_wall_bit (const KraitCell *beside, KraitDirection side)
{
  return (beside->shape == KRAIT_SHAPE_WALL) << side;
}

/* Past the view a wall is taken to go on, so that it runs squarely into the edge. */
void
krait_scene_join_walls (KraitScene *self)
{
  int width = self->view.width, height = self->view.height;
  KraitCell *cell = self->cells;

  for (int y = 0; y < height; y++)
    {
      int above = y > 0 ? width : 0, below = y < height - 1 ? width : 0;

      for (int x = 0; x < width; x++, cell++)
        if (cell->shape == KRAIT_SHAPE_WALL)
          cell->sides = get_wall_bit (cell - above, KRAIT_UP) |
                        get_wall_bit (cell + (x < width - 1), KRAIT_RIGHT) |
                        get_wall_bit (cell + below, KRAIT_DOWN) |
                        get_wall_bit (cell - (x > 0), KRAIT_LEFT);
    }
}

KraitCell
krait_scene_portal_look (KraitPortalKind kind, guint index, gboolean is_exit)
{
  guint8 number = index % KRAIT_N_PORTAL_INKS;

  return (KraitCell){ is_exit ? KRAIT_SHAPE_PORTAL_EXIT : KRAIT_SHAPE_PORTAL,
                      KRAIT_INK_PORTAL + number, kind, number };
}

static KraitCell
tile_look (KraitTile tile)
{
  if (tile == KRAIT_TILE_WALL)
    return (KraitCell){ KRAIT_SHAPE_WALL, KRAIT_INK_WALL };
  if (tile == KRAIT_TILE_FOOD)
    return (KraitCell){ KRAIT_SHAPE_PEAR, KRAIT_INK_PLACED_FOOD };
  if (tile >= KRAIT_TILE_START)
    return (KraitCell){ KRAIT_SHAPE_START, KRAIT_INK_PLAYER, tile - KRAIT_TILE_START };
  return (KraitCell){ KRAIT_SHAPE_NONE };
}

static void
show_on_floor (KraitScene *self, KraitPoint at, KraitCell look)
{
  KraitCell *cell =
      krait_rect_contains (self->view, at) ? krait_scene_cell (self, at.x, at.y) : NULL;

  if (cell && (cell->shape == KRAIT_SHAPE_NONE || cell->shape == KRAIT_SHAPE_PORTAL_EXIT))
    *cell = look;
}

void
krait_scene_show_level (KraitScene *self, const KraitLevel *level, KraitRect view)
{
  KraitExtent extent = { level->width, level->height, .open_edges = level->wrap };
  KraitCell looks[KRAIT_N_TILES];

  krait_scene_reset (self, &extent, view);
  for (KraitTile tile = 0; tile < KRAIT_N_TILES; tile++)
    looks[tile] = tile_look (tile);

  for (int y = view.y; y < view.y + view.height; y++)
    {
      const guint8 *tiles = &level->tiles[y * level->width + view.x];
      KraitCell *cells = krait_scene_cell (self, view.x, y);

      for (int x = 0; x < view.width; x++)
        cells[x] = looks[tiles[x]];
    }

  for (guint i = 0; i < level->portals->len; i++)
    {
      const KraitPortal *portal = &g_array_index (level->portals, KraitPortal, i);

      show_on_floor (self, portal->from, krait_scene_portal_look (portal->kind, i, FALSE));
      if (portal->kind != KRAIT_PORTAL_RANDOM)
        show_on_floor (
            self, portal->to,
            krait_scene_portal_look (portal->kind, i, portal->kind == KRAIT_PORTAL_ONE_WAY));
    }

  krait_scene_join_walls (self);
}

guint8
krait_piece_get_sides (guint blocks, int x, int y)
{
  guint8 sides = 0;

  for (KraitDirection side = 0; side < KRAIT_N_DIRECTIONS; side++)
    {
      KraitPoint offset = krait_direction_offset (side);

      sides |= krait_piece_has (blocks, x + offset.x, y + offset.y) << side;
    }
  return sides;
}

KraitRect
krait_piece_get_box (guint blocks)
{
  guint columns = (blocks | blocks >> 4 | blocks >> 8 | blocks >> 12) & 0xf;
  int left = g_bit_nth_lsf (columns, -1), top = g_bit_nth_lsf (blocks, -1) / KRAIT_PIECE_SIDE;

  return (KraitRect){ left, top, g_bit_nth_msf (columns, -1) + 1 - left,
                      g_bit_nth_msf (blocks, -1) / KRAIT_PIECE_SIDE + 1 - top };
}

KraitCell
krait_inset_look (KraitInk ink, const KraitDot dots[KRAIT_INSET_DOTS])
{
  guint digits = 0;

  for (int i = KRAIT_INSET_DOTS - 1; i >= 0; i--)
    digits = digits * KRAIT_N_DOTS + dots[i];
  return (KraitCell){ KRAIT_SHAPE_INSET, ink, digits & 0xff, digits >> 8 };
}

KraitInk
krait_inset_get_ink (KraitCell look, int dot)
{
  const KraitInk inks[KRAIT_N_DOTS] = { KRAIT_INK_EDGE, KRAIT_INK_FLOOR, look.ink };
  guint digits = look.shade << 8 | look.sides;

  while (dot-- > 0)
    digits /= KRAIT_N_DOTS;
  return inks[digits % KRAIT_N_DOTS];
}
