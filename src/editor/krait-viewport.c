#include "krait-viewport.h"

#include "krait-pieces.h"

#include <math.h>

#define MAX_CELL 160
#define MAX_FITTED_CELL 96
#define MAX_STRIDE 16
#define ZOOM_STEP 1.3

double
krait_viewport_get_size (const KraitViewport *self)
{
  return (double) self->cell / self->stride;
}

static int
to_pixels (const KraitViewport *self, int cells)
{
  return (int) floor ((double) cells * self->cell / self->stride);
}

static void
set_size (KraitViewport *self, double size)
{
  self->cell = (int) CLAMP (size, 1, MAX_CELL);
  self->stride = (int) CLAMP (ceil (1 / size - 1e-6), 1, MAX_STRIDE);
}

static double
get_fitting_size (const KraitViewport *self)
{
  double across = (double) MAX (1, self->width - 2 * self->margin) / self->bounds.width;
  double down = (double) MAX (1, self->height - 2 * self->margin) / self->bounds.height;

  return MIN (MIN (across, down), MAX_FITTED_CELL);
}

/* What fits stays in the middle, and what does not cannot be pushed out of sight. */
static int
restrain (const KraitViewport *self, int origin, int first, int count, int room)
{
  int before = to_pixels (self, first), length = to_pixels (self, count);

  if (length + 2 * self->margin <= room)
    return (room - length) / 2 - before;
  return CLAMP (origin + before, room - self->margin - length, self->margin) - before;
}

void
krait_viewport_settle (KraitViewport *self)
{
  if (!self->zoomed)
    set_size (self, get_fitting_size (self));
  self->origin.x = restrain (self, self->origin.x, self->bounds.x, self->bounds.width, self->width);
  self->origin.y =
      restrain (self, self->origin.y, self->bounds.y, self->bounds.height, self->height);
}

void
krait_viewport_fit (KraitViewport *self)
{
  self->zoomed = FALSE;
  krait_viewport_settle (self);
}

void
krait_viewport_pan (KraitViewport *self, int across, int down)
{
  self->origin = krait_point_add (self->origin, (KraitPoint){ across, down });
  krait_viewport_settle (self);
}

void
krait_viewport_zoom (KraitViewport *self, double size, KraitPoint pixel)
{
  double before = krait_viewport_get_size (self), growth;

  set_size (self, MAX (size, get_fitting_size (self) / 2));
  growth = krait_viewport_get_size (self) / before;
  self->origin.x = pixel.x - (int) lround ((pixel.x - self->origin.x) * growth);
  self->origin.y = pixel.y - (int) lround ((pixel.y - self->origin.y) * growth);
  self->zoomed = TRUE;
  krait_viewport_settle (self);
}

void
krait_viewport_step_zoom (KraitViewport *self, int direction, KraitPoint pixel)
{
  double size = krait_viewport_get_size (self);

  if (direction < 0)
    size /= ZOOM_STEP;
  else
    size = self->stride > 1 ? 1.0 / (self->stride - 1) : ceil (size * ZOOM_STEP);
  krait_viewport_zoom (self, size, pixel);
}

static int
get_shortfall (int start, int length, int room, int margin)
{
  return MAX (0, margin - start) - MAX (0, start + length + margin - room);
}

void
krait_viewport_reveal (KraitViewport *self, KraitPoint cell)
{
  KraitRect pixels = krait_viewport_get_pixels (self, krait_rect_between (cell, cell));

  krait_viewport_pan (self, get_shortfall (pixels.x, pixels.width, self->width, self->margin),
                      get_shortfall (pixels.y, pixels.height, self->height, self->margin));
}

KraitPoint
krait_viewport_get_cell (const KraitViewport *self, KraitPoint pixel)
{
  return (
      KraitPoint){ (int) floor ((double) (pixel.x - self->origin.x) * self->stride / self->cell),
                   (int) floor ((double) (pixel.y - self->origin.y) * self->stride / self->cell) };
}

KraitRect
krait_viewport_get_pixels (const KraitViewport *self, KraitRect cells)
{
  int left = to_pixels (self, cells.x), top = to_pixels (self, cells.y);

  return (KraitRect){ self->origin.x + left, self->origin.y + top,
                      to_pixels (self, cells.x + cells.width - 1) + self->cell - left,
                      to_pixels (self, cells.y + cells.height - 1) + self->cell - top };
}

KraitRect
krait_viewport_get_view (const KraitViewport *self, int columns, int rows)
{
  /* With a cell to spare all round, so that walls join as they would with all in sight. */
  KraitRect room = { -self->origin.x / self->cell - 1, -self->origin.y / self->cell - 1,
                     self->width / self->cell + 4, self->height / self->cell + 4 };

  return krait_rect_intersect (room, (KraitRect){ 0, 0, (columns + self->stride - 1) / self->stride,
                                                  (rows + self->stride - 1) / self->stride });
}
