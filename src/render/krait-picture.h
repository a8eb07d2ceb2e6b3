/* A whole board as an image, for thumbnails and previews. Safe on any thread. */

#pragma once

#include "krait-game.h"
#include "krait-theme.h"

/* Each returns an ARGB image of the given size, with the board in its middle and clear round it. */
cairo_surface_t *krait_picture_of_level (const KraitLevel *level, const KraitTheme *theme,
                                         int width, int height);
cairo_surface_t *krait_picture_of_state (const KraitGame *game, const KraitState *state,
                                         const KraitTheme *theme, int width, int height);
