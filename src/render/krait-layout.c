#include "krait-layout.h"

static int
get_rim (int cell)
{
  return cell < 4 ? 0 : CLAMP (cell / 4, 2, 16);
}

static int
fit_cell (const KraitExtent *extent, int width, int height)
{
  int cell = MIN (width / extent->columns, height / extent->rows);

  while (cell > 1 && (cell * extent->columns + 2 * get_rim (cell) > width ||
                      cell * extent->rows + 2 * get_rim (cell) > height))
    cell--;
  return MAX (cell, 1);
}

static void
centre (KraitLayout *self, int width, int height)
{
  self->rim = get_rim (self->cell);
  self->origin.x = (width - self->view.width * self->cell) / 2;
  self->origin.y = (height - self->view.height * self->cell) / 2;
}

void
krait_layout_fit (KraitLayout *self, const KraitExtent *extent, int width, int height)
{
  self->cell = fit_cell (extent, width, height);
  self->view = (KraitRect){ 0, 0, extent->columns, extent->rows };
  centre (self, width, height);
}

static int
follow (int first, int n_visible, int n_cells, int focus, int spread)
{
  int margin = spread + (n_visible - 2 * spread) / 4;

  if (focus < first + margin || focus >= first + n_visible - margin)
    first = focus - n_visible / 2;
  return CLAMP (first, 0, n_cells - n_visible);
}

void
krait_layout_keep_focus (KraitLayout *self, const KraitExtent *extent)
{
  KraitRect *view = &self->view;

  view->x = follow (view->x, view->width, extent->columns, extent->focus.x, extent->spread.x);
  view->y = follow (view->y, view->height, extent->rows, extent->focus.y, extent->spread.y);
}

/* The spread may take up a half of the view, or a third of a closer one, lest the zoom flutter. */
int
krait_layout_zoom_out (const KraitLayout *self, const KraitExtent *extent, int cell, int width,
                       int height)
{
  for (; cell > 1; cell = cell * 2 / 3)
    {
      int spreads = cell > self->cell ? 6 : 4;

      if (MIN (spreads * extent->spread.x, extent->columns + 1) * cell <= width &&
          MIN (spreads * extent->spread.y, extent->rows + 1) * cell <= height)
        break;
    }
  return cell;
}

void
krait_layout_follow (KraitLayout *self, const KraitExtent *extent, int width, int height,
                     double scale)
{
  /* A larger window gets larger cells, not more of them, so a frame costs it no more. */
  int usual = MAX ((int) (KRAIT_LAYOUT_SCROLL_CELL * scale), MAX (width, height) / 64);
  int cell = krait_layout_zoom_out (self, extent, usual, width, height);
  int whole = fit_cell (extent, width, height);
  KraitRect *view = &self->view;

  if (whole >= KRAIT_LAYOUT_MIN_CELL * scale || (whole > 1 && whole >= cell))
    {
      krait_layout_fit (self, extent, width, height);
      return;
    }

  self->cell = cell;
  view->width = CLAMP ((width - 2 * get_rim (cell)) / cell, 1, extent->columns);
  view->height = CLAMP ((height - 2 * get_rim (cell)) / cell, 1, extent->rows);
  krait_layout_keep_focus (self, extent);
  centre (self, width, height);
}

KraitRect
krait_layout_get_pixels (const KraitLayout *self, KraitRect cells)
{
  return (KraitRect){ self->origin.x + cells.x * self->cell, self->origin.y + cells.y * self->cell,
                      cells.width * self->cell, cells.height * self->cell };
}
