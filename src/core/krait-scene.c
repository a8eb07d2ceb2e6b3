#include "krait-scene.h"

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

/* Past the view a wall is taken to go on, so that it runs squarely into the edge. */
static gboolean
is_wall (const KraitScene *self, int x, int y)
{
  x = CLAMP (x, self->view.x, self->view.x + self->view.width - 1);
  y = CLAMP (y, self->view.y, self->view.y + self->view.height - 1);
  return krait_scene_cell (self, x, y)->shape == KRAIT_SHAPE_WALL;
}

static guint8
find_wall_sides (const KraitScene *self, int x, int y)
{
  guint8 sides = 0;

  for (int side = 0; side < KRAIT_N_DIRECTIONS; side++)
    {
      KraitPoint offset = krait_direction_offset (side);

      sides |= is_wall (self, x + offset.x, y + offset.y) << side;
    }
  return sides;
}

void
krait_scene_join_walls (KraitScene *self)
{
  KraitCell *cell = self->cells;

  for (int y = self->view.y; y < self->view.y + self->view.height; y++)
    for (int x = self->view.x; x < self->view.x + self->view.width; x++, cell++)
      if (cell->shape == KRAIT_SHAPE_WALL)
        cell->sides = find_wall_sides (self, x, y);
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

  krait_scene_reset (self, &extent, view);

  for (int y = view.y; y < view.y + view.height; y++)
    for (int x = view.x; x < view.x + view.width; x++)
      *krait_scene_cell (self, x, y) = tile_look (level->tiles[y * level->width + x]);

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
