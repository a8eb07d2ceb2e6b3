#include "krait-stencil.h"

#include "krait-flood.h"
#include "krait-pieces.h"

void
krait_stencil_reset (KraitStencil *self, const KraitLevel *level, KraitMirror mirror)
{
  self->width = level->width;
  self->height = level->height;
  self->images = krait_mirror_get_images (mirror);
  self->open = g_realloc (self->open, krait_level_get_area (level));
  memset (self->open, 0, krait_level_get_area (level));
}

void
krait_stencil_clear (KraitStencil *self)
{
  g_clear_pointer (&self->open, g_free);
}

static void
cut_box (KraitStencil *self, KraitRect box)
{
  box = krait_rect_intersect (box, (KraitRect){ 0, 0, self->width, self->height });

  for (guint i = 0; i < self->images->count; i++)
    {
      KraitTurn turn = self->images->turns[i];
      int left = turn & KRAIT_TURN_FLIP_X ? self->width - box.x - box.width : box.x;
      int top = turn & KRAIT_TURN_FLIP_Y ? self->height - box.y - box.height : box.y;

      for (int y = top; y < top + box.height; y++)
        memset (&self->open[y * self->width + left], 1, box.width);
    }
}

void
krait_stencil_cut_line (KraitStencil *self, KraitPoint from, KraitPoint to)
{
  int across = ABS (to.x - from.x), down = ABS (to.y - from.y);
  int error = across - down;

  cut_box (self, krait_rect_between (from, from));
  while (!krait_point_equal (from, to))
    {
      int doubled = 2 * error;

      if (doubled > -down)
        {
          error -= down;
          from.x += to.x > from.x ? 1 : -1;
        }
      if (doubled < across)
        {
          error += across;
          from.y += to.y > from.y ? 1 : -1;
        }
      cut_box (self, krait_rect_between (from, from));
    }
}

void
krait_stencil_cut_rectangle (KraitStencil *self, KraitRect box, gboolean filled)
{
  cut_box (self, (KraitRect){ box.x, box.y, box.width, filled ? box.height : 1 });
  cut_box (self, (KraitRect){ box.x, box.y + box.height - 1, box.width, 1 });
  cut_box (self, (KraitRect){ box.x, box.y, 1, box.height });
  cut_box (self, (KraitRect){ box.x + box.width - 1, box.y, 1, box.height });
}

/* Whether the middle of a cell, counted from the box's corner, lies in the ellipse. */
static gboolean
is_inside (KraitRect box, int x, int y)
{
  double u = (2.0 * x + 1 - box.width) / box.width, v = (2.0 * y + 1 - box.height) / box.height;

  return u * u + v * v <= 1;
}

void
krait_stencil_cut_ellipse (KraitStencil *self, KraitRect box, gboolean filled)
{
  int inset = (box.width - 1) / 2, middle = (box.height - 1) / 2;

  /* From the top and the bottom inwards, each row reaching back to where the last one began. */
  for (int y = 0; y <= middle; y++)
    {
      const int rows[] = { box.y + y, box.y + box.height - 1 - y };
      int last = inset, length;

      while (inset > 0 && (y == middle || is_inside (box, inset - 1, y)))
        inset--;
      length = filled || y == 0 ? box.width - 2 * inset : last - inset + 1;

      for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
        {
          cut_box (self, (KraitRect){ box.x + inset, rows[i], length, 1 });
          cut_box (self, (KraitRect){ box.x + box.width - inset - length, rows[i], length, 1 });
        }
    }
}

void
krait_stencil_cut_area (KraitStencil *self, const KraitLevel *level, KraitPoint seed)
{
  enum
  {
    ENTRANCE = KRAIT_N_TILES,
    FLOODED
  };
  gsize area = krait_level_get_area (level);
  g_autofree guint8 *cells = g_memdup2 (level->tiles, area);
  guint8 like = krait_level_get_tile (level, seed);

  for (guint i = 0; i < level->portals->len; i++)
    {
      const KraitPortal *portal = krait_level_get_portal (level, i);

      cells[krait_level_index (level, portal->from)] = ENTRANCE;
      if (portal->kind == KRAIT_PORTAL_TWO_WAY)
        cells[krait_level_index (level, portal->to)] = ENTRANCE;
    }

  for (guint i = 0; i < self->images->count; i++)
    krait_flood (level, cells,
                 krait_turn_point (self->images->turns[i], seed, self->width, self->height), like,
                 FLOODED);
  for (gsize i = 0; i < area; i++)
    self->open[i] |= cells[i] == FLOODED;
}

void
krait_stencil_paint (const KraitStencil *self, KraitLevel *level, KraitTile tile)
{
  const guint8 *end = self->open + krait_level_get_area (level);

  for (const guint8 *at = self->open; (at = memchr (at, 1, end - at));)
    for (guint8 *cell = &level->tiles[at - self->open]; at < end && *at; at++)
      *cell++ = tile;

  for (guint i = level->portals->len; i-- > 0;)
    {
      const KraitPortal *portal = krait_level_get_portal (level, i);
      gboolean at_either_end = portal->kind == KRAIT_PORTAL_TWO_WAY || tile == KRAIT_TILE_FLOOR;

      if (self->open[krait_level_index (level, portal->from)] ||
          (at_either_end &&
           self->open[krait_level_index (level, krait_portal_get_far_end (portal))]))
        g_array_remove_index (level->portals, i);
    }
}
