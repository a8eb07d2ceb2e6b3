/* What the editor marks on the floor: a try's trail, and cells that a check has found fault with.
 */

#include "krait-shapes.h"

#define TRAIL_WIDTH 0.3
#define N_STRIPES 2

void
krait_shape_paint_trail (const KraitBrush *brush, const KraitSprite *sprite)
{
  cairo_move_to (brush->cr, 0, 0);
  cairo_line_to (brush->cr, 0, 0);
  for (KraitDirection side = 0; side < KRAIT_N_DIRECTIONS; side++)
    if (sprite->look.sides & 1 << side)
      {
        cairo_move_to (brush->cr, 0, 0);
        cairo_line_to (brush->cr, krait_direction_offset (side).x, krait_direction_offset (side).y);
      }
  krait_brush_stroke (brush, brush->theme->inks[sprite->look.ink], TRAIL_WIDTH);
}

/* The stripes run on from cell to cell. */
void
krait_shape_paint_hatching (const KraitBrush *brush, const KraitSprite *sprite)
{
  for (int i = -N_STRIPES; i <= N_STRIPES; i++)
    {
      cairo_move_to (brush->cr, (double) i / N_STRIPES - 1, 1);
      cairo_line_to (brush->cr, (double) i / N_STRIPES + 1, -1);
    }
  krait_brush_stroke (brush, brush->theme->inks[sprite->look.ink], 0.1);
}

void
krait_shape_paint_cross (const KraitBrush *brush, const KraitSprite *sprite)
{
  for (int slant = -1; slant <= 1; slant += 2)
    {
      cairo_move_to (brush->cr, -0.24, -0.24 * slant);
      cairo_line_to (brush->cr, 0.24, 0.24 * slant);
    }
  krait_brush_stroke (brush, brush->theme->inks[sprite->look.ink], 0.18);
}
