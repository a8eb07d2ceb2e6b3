#include "krait-tiles.h"

/* GTK visits every tile on every frame, so their number is bounded, whatever the board or window.
 */
#define MAX_TILES 100

void
krait_tiles_clear (KraitTiles *self)
{
  g_free (self->dirty);
  g_free (self->seen);
  *self = (KraitTiles){ 0 };
}

static void
cut (KraitTiles *self, const KraitLayout *layout)
{
  krait_tiles_clear (self);
  self->layout = *layout;

  do
    {
      self->side++;
      self->columns = (layout->view.width + self->side - 1) / self->side;
      self->rows = (layout->view.height + self->side - 1) / self->side;
    }
  while (krait_tiles_count (self) > MAX_TILES);

  self->dirty = g_new (gboolean, krait_tiles_count (self));
  self->seen = g_new0 (KraitCell, (gsize) 2 * layout->view.width * layout->view.height);
}

/* @cells is NULL for an empty layer. */
static void
compare (KraitTiles *self, KraitCell *seen, const KraitCell *cells)
{
  static const KraitCell empty[KRAIT_LEVEL_MAX_SIDE];
  int width = self->layout.view.width;

  for (int y = 0; y < self->layout.view.height; y++, seen += width)
    {
      const KraitCell *row = cells ? cells + (gsize) y * width : empty;

      if (memcmp (seen, row, width * sizeof *row) == 0)
        continue;
      for (int x = 0; x < width; x++)
        if (memcmp (&seen[x], &row[x], sizeof *row) != 0)
          {
            seen[x] = row[x];
            self->dirty[y / self->side * self->columns + x / self->side] = TRUE;
          }
    }
}

gboolean
krait_tiles_update (KraitTiles *self, const KraitLayout *layout, const KraitScene *scene,
                    const KraitScene *ghost)
{
  gboolean is_new = !self->seen || memcmp (&self->layout, layout, sizeof *layout) != 0;

  if (is_new)
    cut (self, layout);
  for (int i = 0; i < krait_tiles_count (self); i++)
    self->dirty[i] = is_new;

  compare (self, self->seen, scene->cells);
  compare (self, self->seen + (gsize) layout->view.width * layout->view.height,
           ghost ? ghost->cells : NULL);
  return is_new;
}

KraitRect
krait_tiles_get_cells (const KraitTiles *self, int tile)
{
  int x = tile % self->columns * self->side;
  int y = tile / self->columns * self->side;

  return (KraitRect){ x, y, MIN (self->side, self->layout.view.width - x),
                      MIN (self->side, self->layout.view.height - y) };
}
