/* Where a board goes in the room that it has. All in device pixels, so that cells are sharp. */

#pragma once

#include "krait-scene.h"

/* In logical pixels. Below the least, a board scrolls instead of shrinking. */
#define KRAIT_LAYOUT_MIN_CELL 10
#define KRAIT_LAYOUT_SCROLL_CELL 18

typedef struct
{
  int cell;          /* the side of one */
  int rim;           /* the width of the edge round the cells */
  KraitRect view;    /* the cells in sight */
  KraitPoint origin; /* the top left corner of those */
} KraitLayout;

/* Fits the board, or else the part round its focus, which moves only when the focus nears its
 * side. @scale is device pixels per logical one. A zeroed layout is ready for this. */
void krait_layout_follow (KraitLayout *self, const KraitExtent *extent, int width, int height,
                          double scale);

/* @cell, or a smaller one at which the extent's spread has room. */
int krait_layout_zoom_out (const KraitLayout *self, const KraitExtent *extent, int cell, int width,
                           int height);

/* Moves the view, which has its size, only when the focus nears its side. */
void krait_layout_keep_focus (KraitLayout *self, const KraitExtent *extent);

/* Fits the whole board, with cells of at least one pixel even where those overflow. */
void krait_layout_fit (KraitLayout *self, const KraitExtent *extent, int width, int height);

/* The pixels of @cells, which are counted from the view's corner. */
KraitRect krait_layout_get_pixels (const KraitLayout *self, KraitRect cells);
