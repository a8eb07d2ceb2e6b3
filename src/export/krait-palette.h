/* The colours of a GIF: its theme's own exactly, and then those that its frames show most. */

#pragma once

#include "krait-theme.h"

#define KRAIT_PALETTE_MAX_COLORS 255 /* the last of a GIF's indices is for "unchanged" */
#define KRAIT_PALETTE_CACHE_BITS 14

typedef struct
{
  KraitColor colors[KRAIT_PALETTE_MAX_COLORS];
  int n_colors;
  GHashTable *counts;
  gsize n_counted;
  guint32 cache[1 << KRAIT_PALETTE_CACHE_BITS]; /* a colour, and above it its index plus 1 */
} KraitPalette;

KraitPalette *krait_palette_new (void);
void krait_palette_free (KraitPalette *self);

/* Show it some RGB24 frames, then let it choose, and then match colours. */
void krait_palette_count (KraitPalette *self, cairo_surface_t *image);
void krait_palette_choose (KraitPalette *self, const KraitTheme *theme);
int krait_palette_search (const KraitPalette *self, KraitColor color);

/* The index of the nearest colour. */
static inline guint8
krait_palette_match (KraitPalette *self, KraitColor color)
{
  guint32 *entry = &self->cache[color * 0x9e3779b1U >> (32 - KRAIT_PALETTE_CACHE_BITS)];

  if ((*entry & 0xffffff) != color || *entry >> 24 == 0)
    *entry = color | (guint32) (krait_palette_search (self, color) + 1) << 24;
  return (*entry >> 24) - 1;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KraitPalette, krait_palette_free)
