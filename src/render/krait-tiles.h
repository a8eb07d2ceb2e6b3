/* Cuts the view into tiles, and finds those whose cells have changed since it last looked. */

#pragma once

#include "krait-layout.h"

typedef struct
{
  KraitLayout layout;
  int side; /* of a tile, in cells */
  int columns, rows;
  gboolean *dirty; /* for each tile, in reading order */
  KraitCell *seen; /* the scene's cells, then the ghost's */
} KraitTiles;

/* Sets `dirty`: for every tile if the layout is new, which it returns. @ghost may be NULL. A
 * zeroed or cleared KraitTiles is ready for this. */
gboolean krait_tiles_update (KraitTiles *self, const KraitLayout *layout, const KraitScene *scene,
                             const KraitScene *ghost);
void krait_tiles_clear (KraitTiles *self);

/* Counted from the view's corner. */
KraitRect krait_tiles_get_cells (const KraitTiles *self, int tile);

static inline int
krait_tiles_count (const KraitTiles *self)
{
  return self->columns * self->rows;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KraitTiles, krait_tiles_clear)
