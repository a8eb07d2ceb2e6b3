#include "krait-retro-pen.h"

/* A glyph is five octal digits: its rows from the top, with 4 for the left pixel. */
static const guint16 glyphs[128] = {
  ['0'] = 075557, ['1'] = 062227, ['2'] = 061247, ['3'] = 071317, ['4'] = 045711, ['5'] = 074616,
  ['6'] = 034757, ['7'] = 071122, ['8'] = 075757, ['9'] = 075716, [':'] = 002020, ['.'] = 000002,
  ['-'] = 000700, ['+'] = 002720, ['A'] = 035755, ['B'] = 065656, ['C'] = 034447, ['D'] = 065556,
  ['E'] = 074647, ['F'] = 074644, ['G'] = 034557, ['H'] = 055755, ['I'] = 072227, ['J'] = 031156,
  ['K'] = 055655, ['L'] = 044447, ['M'] = 077755, ['N'] = 065555, ['O'] = 035556, ['P'] = 065744,
  ['Q'] = 035561, ['R'] = 065655, ['S'] = 034216, ['T'] = 072222, ['U'] = 055553, ['V'] = 055562,
  ['W'] = 055777, ['X'] = 055255, ['Y'] = 055316, ['Z'] = 071247,
};

int
krait_retro_measure_text (int size, const char *text)
{
  return ((int) strlen (text) * (KRAIT_RETRO_GLYPH_WIDTH + 1) - 1) * size;
}

void
krait_retro_draw_text (const KraitRetroPen *pen, KraitPoint at, int size, const char *text,
                       KraitColor color)
{
  const int n_dots = KRAIT_RETRO_GLYPH_WIDTH * KRAIT_RETRO_GLYPH_HEIGHT;

  for (; *text; text++, at.x += (KRAIT_RETRO_GLYPH_WIDTH + 1) * size)
    for (int dot = 0; dot < n_dots; dot++)
      if (glyphs[g_ascii_toupper (*text) & 0x7f] >> (n_dots - 1 - dot) & 1)
        krait_retro_fill (pen,
                          (KraitRect){ at.x + dot % KRAIT_RETRO_GLYPH_WIDTH * size,
                                       at.y + dot / KRAIT_RETRO_GLYPH_WIDTH * size, size, size },
                          color);
}
