/* A replay painted at any moment, with its score above the board. Going on to a later moment
 * repaints only what changed. */

#pragma once

#include "krait-export.h"
#include "krait-theme.h"

typedef struct KraitFilm KraitFilm;

KraitFilm *krait_film_new (KraitReplay *replay, const KraitExportOptions *options);
void krait_film_free (KraitFilm *self);

/* An RGB24 image with even sides, as video needs. */
cairo_surface_t *krait_film_get_image (const KraitFilm *self);

/* Paints the run as it looked @ns after its start, and returns the pixels that may have changed.
 * Time only goes forward. */
const cairo_region_t *krait_film_show (KraitFilm *self, gint64 ns);

/* The frames of the options' span, of which the last shows its very end. */
guint krait_film_count_frames (const KraitFilm *self, int per_second);
const cairo_region_t *krait_film_show_frame (KraitFilm *self, guint frame, int per_second);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KraitFilm, krait_film_free)
