/* Drawing on the retro screen, for the files that make it up. */

#pragma once

#include "krait-retro.h"

#define KRAIT_RETRO_GLYPH_WIDTH 3
#define KRAIT_RETRO_GLYPH_HEIGHT 5

typedef struct
{
  KraitRetro *screen;
  const KraitTheme *theme;
  const KraitLayout *layout;
  KraitRect clip;
  gboolean is_ghost; /* every other pixel, as consoles showed translucency */
} KraitRetroPen;

void krait_retro_fill (const KraitRetroPen *pen, KraitRect rect, KraitColor color);
void krait_retro_draw_sprite (const KraitRetroPen *pen, const KraitSprite *sprite);

/* ASCII capitals, digits and a little punctuation; each pixel of the font is @size across. */
void krait_retro_draw_text (const KraitRetroPen *pen, KraitPoint at, int size, const char *text,
                            KraitColor color);
int krait_retro_measure_text (int size, const char *text);
