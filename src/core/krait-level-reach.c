#include "krait-level-reach.h"

/* Cells side by side in a row. */
typedef struct
{
  guint16 y, left, right;
} Span;

typedef struct
{
  const KraitLevel *level;
  guint8 *reach;
  GHashTable *entrances; /* cell index to KraitPortal */
  Span *pending;         /* open, but their neighbours have not been looked at */
  gsize n_pending;
  gboolean met_random_portal;
} Flood;

static inline guint8 *
get_row (const Flood *flood, int y)
{
  return flood->reach + (gsize) y * flood->level->width;
}

/* Opens the floor to either side as well. */
static void
open_cell (Flood *flood, KraitPoint at)
{
  guint8 *row = get_row (flood, at.y);
  int left = at.x, right = at.x, last = flood->level->width - 1;

  if (row[at.x] != KRAIT_REACH_CUT_OFF)
    return;
  while (left > 0 && row[left - 1] == KRAIT_REACH_CUT_OFF)
    left--;
  while (right < last && row[right + 1] == KRAIT_REACH_CUT_OFF)
    right++;
  memset (row + left, KRAIT_REACH_OPEN, right - left + 1);
  flood->pending[flood->n_pending++] = (Span){ at.y, left, right };
}

static inline gboolean
step (const KraitLevel *level, KraitPoint *at, KraitDirection direction)
{
  return krait_point_step (at, direction, level->width, level->height, level->wrap);
}

static void
open_beyond (Flood *flood, KraitPoint at, KraitDirection direction)
{
  if (step (flood->level, &at, direction))
    open_cell (flood, at);
}

/* A random portal leads to any area that has one too, and so never into a room with no way out. */
static void
open_random_portals (Flood *flood)
{
  GArray *portals = flood->level->portals;

  if (flood->met_random_portal)
    return;
  flood->met_random_portal = TRUE;

  for (guint i = 0; i < portals->len; i++)
    {
      const KraitPortal *portal = &g_array_index (portals, KraitPortal, i);

      for (int side = 0; side < KRAIT_N_DIRECTIONS && portal->kind == KRAIT_PORTAL_RANDOM; side++)
        open_beyond (flood, portal->from, side);
    }
}

static void
pass_portal (Flood *flood, KraitPoint at, KraitDirection direction)
{
  const KraitPortal *portal = g_hash_table_lookup (
      flood->entrances, GUINT_TO_POINTER (krait_level_index (flood->level, at)));

  if (portal->kind == KRAIT_PORTAL_RANDOM)
    open_random_portals (flood);
  else if (portal->kind == KRAIT_PORTAL_ONE_WAY)
    open_cell (flood, portal->to);
  else
    open_beyond (flood, krait_point_equal (at, portal->from) ? portal->to : portal->from,
                 direction);
}

/* From the side of @span that faces @direction. */
static inline void
spread (Flood *flood, Span span, KraitDirection direction)
{
  KraitPoint at = { direction == KRAIT_RIGHT ? span.right : span.left, span.y };
  const guint8 *row;

  if (!step (flood->level, &at, direction))
    return;
  row = get_row (flood, at.y);
  for (int last = at.y == span.y ? at.x : span.right; at.x <= last; at.x++)
    if (G_LIKELY (row[at.x] == KRAIT_REACH_OPEN))
      continue;
    else if (row[at.x] == KRAIT_REACH_CUT_OFF)
      open_cell (flood, at);
    else if (row[at.x] == KRAIT_REACH_PORTAL)
      pass_portal (flood, at, direction);
}

static void
add_entrance (Flood *flood, KraitPoint at, KraitPortal *portal)
{
  guint32 index = krait_level_index (flood->level, at);

  flood->reach[index] = KRAIT_REACH_PORTAL;
  g_hash_table_insert (flood->entrances, GUINT_TO_POINTER (index), portal);
}

guint8 *
krait_level_map_reach (const KraitLevel *level, guint n_starts)
{
  gsize area = krait_level_get_area (level);
  g_autoptr (GHashTable) entrances = g_hash_table_new (NULL, NULL);
  /* Two spans have a cell between them, but at the end of a row. */
  g_autofree Span *pending = g_new (Span, area / 2 + level->height);
  const guint8 *tiles = level->tiles;
  guint8 *reach = g_malloc (area);
  Flood flood = { level, reach, entrances, pending };
  KraitStart starts[KRAIT_LEVEL_MAX_STARTS];
  guint found = krait_level_find_starts (level, starts);

  for (gsize i = 0; i < area; i++)
    reach[i] = tiles[i] == KRAIT_TILE_WALL ? KRAIT_REACH_WALL : KRAIT_REACH_CUT_OFF;

  for (guint i = 0; i < level->portals->len; i++)
    {
      KraitPortal *portal = &g_array_index (level->portals, KraitPortal, i);

      add_entrance (&flood, portal->from, portal);
      if (portal->kind == KRAIT_PORTAL_TWO_WAY)
        add_entrance (&flood, portal->to, portal);
    }

  for (guint i = 0; i < MIN (found, n_starts); i++)
    open_cell (&flood, starts[i].at);

  while (flood.n_pending > 0)
    {
      Span span = pending[--flood.n_pending];

      for (KraitDirection direction = 0; direction < KRAIT_N_DIRECTIONS; direction++)
        spread (&flood, span, direction);
    }

  return reach;
}
