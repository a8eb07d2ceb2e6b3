#include "krait-level-reach.h"

typedef struct
{
  const KraitLevel *level;
  guint8 *reach;
  GHashTable *entrances; /* cell index to KraitPortal */
  guint32 *pending;      /* x and y in 16 bits each, which spares a division a cell */
  gsize n_pending;
  gboolean met_random_portal;
} Flood;

static inline void
open_cell (Flood *flood, KraitPoint at)
{
  guint8 *reach = &flood->reach[krait_level_index (flood->level, at)];

  if (*reach != KRAIT_REACH_CUT_OFF)
    return;
  *reach = KRAIT_REACH_OPEN;
  flood->pending[flood->n_pending++] = (guint32) at.y << 16 | at.x;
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

static inline void
spread (Flood *flood, KraitPoint at, KraitDirection direction)
{
  if (!step (flood->level, &at, direction))
    return;
  if (G_UNLIKELY (flood->reach[krait_level_index (flood->level, at)] == KRAIT_REACH_PORTAL))
    pass_portal (flood, at, direction);
  else
    open_cell (flood, at);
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
  g_autofree guint32 *pending = g_new (guint32, area);
  Flood flood = { level, g_malloc (area), entrances, pending };
  KraitStart starts[KRAIT_LEVEL_MAX_STARTS];
  guint found = krait_level_find_starts (level, starts);

  for (gsize i = 0; i < area; i++)
    flood.reach[i] = level->tiles[i] == KRAIT_TILE_WALL ? KRAIT_REACH_WALL : KRAIT_REACH_CUT_OFF;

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
      guint32 packed = pending[--flood.n_pending];
      KraitPoint at = { (int) (packed & 0xffff), (int) (packed >> 16) };

      /* Sideways last, so that the flood runs along rows and stays in the cache. */
      spread (&flood, at, KRAIT_UP);
      spread (&flood, at, KRAIT_DOWN);
      spread (&flood, at, KRAIT_LEFT);
      spread (&flood, at, KRAIT_RIGHT);
    }

  return flood.reach;
}
