/* Which cells of a level a snake can get to, through wrap and portals. */

#pragma once

#include "krait-level.h"

typedef enum
{
  KRAIT_REACH_CUT_OFF,
  KRAIT_REACH_OPEN,
  KRAIT_REACH_WALL,
  KRAIT_REACH_PORTAL, /* an entrance, where no snake ever lies */
} KraitReach;

/* Returns a KraitReach for each cell, as seen from the first @n_starts starts. Free with g_free. */
guint8 *krait_level_map_reach (const KraitLevel *level, guint n_starts);
