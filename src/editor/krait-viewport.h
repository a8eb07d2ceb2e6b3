/* Zoom and pan: where a board lies in the room that shows it. All in device pixels. */

#pragma once

#include "krait-grid.h"

typedef struct
{
  int width, height; /* of the room */
  int margin;        /* kept round a board that is fitted */
  KraitRect bounds;  /* the cells to be seen: the board, and any frame for a resize */

  /* A cell is `cell` pixels wide. Further out than one pixel, `stride` cells share a pixel. */
  int cell, stride;
  KraitPoint origin; /* of cell (0, 0) */
  gboolean zoomed;   /* until then it follows the room and the bounds */
} KraitViewport;

/* Call after changing the room or the bounds. */
void krait_viewport_settle (KraitViewport *self);

void krait_viewport_fit (KraitViewport *self);
void krait_viewport_pan (KraitViewport *self, int across, int down);

/* To about @size pixels a cell, keeping what is under @pixel in place. */
void krait_viewport_zoom (KraitViewport *self, double size, KraitPoint pixel);

/* In for a positive @direction, out for a negative one, by enough to be seen. */
void krait_viewport_step_zoom (KraitViewport *self, int direction, KraitPoint pixel);

/* Pans as little as brings @cell into sight. */
void krait_viewport_reveal (KraitViewport *self, KraitPoint cell);

double krait_viewport_get_size (const KraitViewport *self);
KraitPoint krait_viewport_get_cell (const KraitViewport *self, KraitPoint pixel);
KraitRect krait_viewport_get_pixels (const KraitViewport *self, KraitRect cells);

/* The part in sight of a board of @columns × @rows, counted in strides. It may be empty. */
KraitRect krait_viewport_get_view (const KraitViewport *self, int columns, int rows);
