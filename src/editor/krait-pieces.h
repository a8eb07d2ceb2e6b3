/* Starts and portals on a level that is being changed. Each function leaves a level that Krait can
 * read back: entrances on floor cells of their own, and no more of anything than its limit. */

#pragma once

#include "krait-level.h"

static inline KraitRect
krait_level_get_bounds (const KraitLevel *level)
{
  return (KraitRect){ 0, 0, level->width, level->height };
}

static inline KraitTile
krait_level_get_tile (const KraitLevel *level, KraitPoint at)
{
  return level->tiles[krait_level_index (level, at)];
}

static inline KraitPortal *
krait_level_get_portal (const KraitLevel *level, guint index)
{
  return &g_array_index (level->portals, KraitPortal, index);
}

static inline KraitPoint
krait_point_add (KraitPoint a, KraitPoint b)
{
  return (KraitPoint){ a.x + b.x, a.y + b.y };
}

/* A random portal has only the one end. */
static inline KraitPoint
krait_portal_get_far_end (const KraitPortal *portal)
{
  return portal->kind == KRAIT_PORTAL_RANDOM ? portal->from : portal->to;
}

/* The smallest rectangle that holds both. */
KraitRect krait_rect_between (KraitPoint a, KraitPoint b);
KraitRect krait_rect_intersect (KraitRect a, KraitRect b);
KraitPoint krait_rect_clamp (KraitRect rect, KraitPoint at);

gboolean krait_portal_has_entrance_in (const KraitPortal *portal, KraitRect cells);

/* The portal with an entrance at @at, else one that comes out there, else NULL. */
const KraitPortal *krait_pieces_find_portal (const KraitLevel *level, KraitPoint at);

/* Removes the portals that have an entrance in @cells. */
void krait_pieces_close_entrances (KraitLevel *level, KraitRect cells);

/* Each replaces what lies where it goes, or returns FALSE and changes nothing if it has no room.
 * A portal is listed at @index, which decides its colour, or last if that is past the end. */
gboolean krait_pieces_put_start (KraitLevel *level, KraitStart start);
gboolean krait_pieces_put_portal (KraitLevel *level, KraitPortal portal, guint index);

/* The heading from @at with the longest run of cells before a wall or an edge; @preferred if that
 * leaves time to react. */
KraitDirection krait_pieces_find_heading (const KraitLevel *level, KraitPoint at,
                                          KraitDirection preferred);
