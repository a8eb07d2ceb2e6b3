/* Marks on the floor: a try's trail, cells that a check has found fault with, and pointers. */

#include "krait-shapes.h"

#include <math.h>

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

/* Outlined, to show over a wall or a body. */
void
krait_shape_paint_pointer (const KraitBrush *brush, const KraitSprite *sprite)
{
  KraitPoint way = krait_pointer_get_way (sprite->look);

  cairo_rotate (brush->cr, atan2 (way.y, way.x));
  for (int is_outline = TRUE; is_outline >= FALSE; is_outline--)
    {
      cairo_move_to (brush->cr, -0.1, -0.28);
      cairo_line_to (brush->cr, 0.24, 0);
      cairo_line_to (brush->cr, -0.1, 0.28);
      krait_brush_stroke (brush,
                          brush->theme->inks[is_outline ? KRAIT_INK_FLOOR : sprite->look.ink],
                          is_outline ? 0.4 : 0.24);
    }
}
