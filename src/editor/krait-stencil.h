/* The cells that a stroke covers. Shapes are cut into a stencil, with their mirror images, and a
 * tile is then painted through it. What lies off the board is left out. */

#pragma once

#include "krait-mirror.h"

typedef struct
{
  int width, height;
  const KraitImages *images;
  guint8 *open; /* 1 or 0 for each cell */
} KraitStencil;

/* Closes every cell, and fits the stencil to @level. A zeroed stencil is ready for this. */
void krait_stencil_reset (KraitStencil *self, const KraitLevel *level, KraitMirror mirror);
void krait_stencil_clear (KraitStencil *self);

void krait_stencil_cut_line (KraitStencil *self, KraitPoint from, KraitPoint to);
void krait_stencil_cut_rectangle (KraitStencil *self, KraitRect box, gboolean filled);

/* Its outline has no diagonal gaps to the eye: each cell shares a side with the next. */
void krait_stencil_cut_ellipse (KraitStencil *self, KraitRect box, gboolean filled);

/* The cells like the one at @seed that are joined to it. Portal entrances are not among them. */
void krait_stencil_cut_area (KraitStencil *self, const KraitLevel *level, KraitPoint seed);

/* Paint closes the portal entrances that it covers, and floor takes exits away too. */
void krait_stencil_paint (const KraitStencil *self, KraitLevel *level, KraitTile tile);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KraitStencil, krait_stencil_clear)
