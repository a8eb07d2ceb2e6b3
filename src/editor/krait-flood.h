/* Flood fill, over any map that has a byte for each cell of a level. It stops at the edges. */

#pragma once

#include "krait-level.h"

/* Changes the cells of value @from that are joined to @seed into @to, and counts them. */
guint krait_flood (const KraitLevel *level, guint8 *cells, KraitPoint seed, guint8 from, guint8 to);
