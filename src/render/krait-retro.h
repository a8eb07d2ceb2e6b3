/* The retro screen: any scene as flat rectangles on 160×192 pixels, under a score bar. */

#pragma once

#include "krait-game.h"
#include "krait-layout.h"
#include "krait-theme.h"

#define KRAIT_RETRO_WIDTH 160
#define KRAIT_RETRO_HEIGHT 192
#define KRAIT_RETRO_BAR 16
#define KRAIT_RETRO_TILE 16
#define KRAIT_RETRO_N_TILES                                                                        \
  (KRAIT_RETRO_WIDTH * KRAIT_RETRO_HEIGHT / (KRAIT_RETRO_TILE * KRAIT_RETRO_TILE))

typedef KraitColor KraitRetroPixels[KRAIT_RETRO_HEIGHT][KRAIT_RETRO_WIDTH];

/* A zeroed one is ready for use. */
typedef struct
{
  KraitRetroPixels pixels;
  KraitRetroPixels before;
  gboolean dirty[KRAIT_RETRO_N_TILES]; /* those that the last drawing changed */
} KraitRetro;

/* Like krait_layout_follow(), in the screen's own pixels. */
void krait_retro_follow (KraitLayout *layout, const KraitExtent *extent);

/* The largest whole number that fits the screen in this many device pixels, and at least 1. */
int krait_retro_get_enlargement (int width, int height);

/* @ghost may be NULL. */
void krait_retro_draw (KraitRetro *self, const KraitTheme *theme, const KraitLayout *layout,
                       const KraitScene *scene, const KraitScene *ghost, const KraitState *state);

/* @screen is where the whole screen goes, at a whole enlargement. */
KraitRect krait_retro_get_tile_pixels (KraitRect screen, int tile);
void krait_retro_paint_tile (const KraitRetro *self, cairo_t *cr, KraitRect screen, int tile);
