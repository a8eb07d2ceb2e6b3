/* Paints scenes with Cairo, in the device pixels of a layout. The window, thumbnails and exports
 * all paint through it. Each thread needs its own. */

#pragma once

#include "krait-layout.h"
#include "krait-theme.h"

typedef struct KraitPainter KraitPainter;

KraitPainter *krait_painter_new (const KraitTheme *theme);
void krait_painter_free (KraitPainter *self);

/* Covers @cells, counted from the view's corner, with the floor and what lies on it. Of @ghost,
 * which may be NULL, only bodies and marks show. */
void krait_painter_paint_cells (KraitPainter *self, cairo_t *cr, const KraitLayout *layout,
                                const KraitScene *scene, const KraitScene *ghost, KraitRect cells);

void krait_painter_paint_sprites (KraitPainter *self, cairo_t *cr, const KraitLayout *layout,
                                  const KraitSprite *sprites, guint n_sprites, gboolean is_ghost);

/* The pixels that a sprite may touch. None, if it is out of sight. */
KraitRect krait_painter_get_sprite_pixels (const KraitLayout *layout, const KraitSprite *sprite);

/* The edge round the cells: solid where it kills, broken where the board wraps or goes on. */
void krait_painter_paint_rim (KraitPainter *self, cairo_t *cr, const KraitLayout *layout,
                              const KraitExtent *extent);

/* All of the above. */
void krait_painter_paint_scene (KraitPainter *self, cairo_t *cr, const KraitLayout *layout,
                                const KraitScene *scene, const KraitScene *ghost);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KraitPainter, krait_painter_free)
