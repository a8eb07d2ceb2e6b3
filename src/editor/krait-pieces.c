#include "krait-pieces.h"

#define ROOM_TO_REACT 4

KraitRect
krait_rect_between (KraitPoint a, KraitPoint b)
{
  return (KraitRect){ MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1 };
}

KraitRect
krait_rect_intersect (KraitRect a, KraitRect b)
{
  int x = MAX (a.x, b.x), y = MAX (a.y, b.y);
  int width = MIN (a.x + a.width, b.x + b.width) - x;
  int height = MIN (a.y + a.height, b.y + b.height) - y;

  return width > 0 && height > 0 ? (KraitRect){ x, y, width, height } : (KraitRect){ 0 };
}

KraitPoint
krait_rect_clamp (KraitRect rect, KraitPoint at)
{
  return (KraitPoint){ CLAMP (at.x, rect.x, rect.x + rect.width - 1),
                       CLAMP (at.y, rect.y, rect.y + rect.height - 1) };
}

gboolean
krait_portal_has_entrance_in (const KraitPortal *portal, KraitRect cells)
{
  return krait_rect_contains (cells, portal->from) ||
         (portal->kind == KRAIT_PORTAL_TWO_WAY && krait_rect_contains (cells, portal->to));
}

const KraitPortal *
krait_pieces_find_portal (const KraitLevel *level, KraitPoint at)
{
  const KraitPortal *arriving = NULL;

  for (guint i = 0; i < level->portals->len; i++)
    {
      const KraitPortal *portal = krait_level_get_portal (level, i);

      if (krait_portal_has_entrance_in (portal, krait_rect_between (at, at)))
        return portal;
      if (krait_point_equal (krait_portal_get_far_end (portal), at))
        arriving = portal;
    }
  return arriving;
}

void
krait_pieces_close_entrances (KraitLevel *level, KraitRect cells)
{
  for (guint i = level->portals->len; i-- > 0;)
    if (krait_portal_has_entrance_in (krait_level_get_portal (level, i), cells))
      g_array_remove_index (level->portals, i);
}

static void
put_tile (KraitLevel *level, KraitPoint at, KraitTile tile)
{
  krait_pieces_close_entrances (level, krait_rect_between (at, at));
  level->tiles[krait_level_index (level, at)] = tile;
}

gboolean
krait_pieces_put_start (KraitLevel *level, KraitStart start)
{
  if (krait_level_get_tile (level, start.at) < KRAIT_TILE_START &&
      krait_level_count_starts (level) >= KRAIT_LEVEL_MAX_STARTS)
    return FALSE;
  put_tile (level, start.at, KRAIT_TILE_START + start.heading);
  return TRUE;
}

gboolean
krait_pieces_put_portal (KraitLevel *level, KraitPortal portal, guint index)
{
  KraitRect bounds = krait_level_get_bounds (level);

  if (level->portals->len >= KRAIT_LEVEL_MAX_PORTALS ||
      !krait_rect_contains (bounds, portal.from) ||
      !krait_rect_contains (bounds, krait_portal_get_far_end (&portal)))
    return FALSE;
  if (portal.kind == KRAIT_PORTAL_RANDOM)
    portal.to = (KraitPoint){ 0 };
  else if (krait_point_equal (portal.from, portal.to))
    return FALSE;

  put_tile (level, portal.from, KRAIT_TILE_FLOOR);
  if (portal.kind == KRAIT_PORTAL_TWO_WAY)
    put_tile (level, portal.to, KRAIT_TILE_FLOOR);
  g_array_insert_val (level->portals, MIN (index, level->portals->len), portal);
  return TRUE;
}

static int
measure_run (const KraitLevel *level, KraitPoint at, KraitDirection heading)
{
  int run = 0;

  while (krait_point_step (&at, heading, level->width, level->height, FALSE) &&
         krait_level_get_tile (level, at) != KRAIT_TILE_WALL)
    run++;
  return run;
}

KraitDirection
krait_pieces_find_heading (const KraitLevel *level, KraitPoint at, KraitDirection preferred)
{
  KraitDirection best = preferred;

  if (measure_run (level, at, preferred) >= ROOM_TO_REACT)
    return preferred;
  for (KraitDirection heading = 0; heading < KRAIT_N_DIRECTIONS; heading++)
    if (measure_run (level, at, heading) > measure_run (level, at, best))
      best = heading;
  return best;
}
