/* Food that is not plain fruit. Each has an outline of its own, so that colour is never needed. */

#include "krait-shapes.h"

#include <math.h>

#define STAR_POINTS 5

static void
paint_solid (const KraitBrush *brush, KraitColor color, void (*trace) (cairo_t *, double))
{
  trace (brush->cr, KRAIT_SHAPE_DEPTH);
  krait_brush_fill (brush, krait_color_darken (color));
  trace (brush->cr, 0);
  krait_brush_fill (brush, color);
}

static void
trace_cap (cairo_t *cr, double y)
{
  cairo_move_to (cr, -0.44, y);
  cairo_curve_to (cr, -0.44, y - 0.58, 0.44, y - 0.58, 0.44, y);
  cairo_curve_to (cr, 0.3, y + 0.08, -0.3, y + 0.08, -0.44, y);
}

void
krait_shape_paint_toadstool (const KraitBrush *brush, const KraitSprite *sprite)
{
  cairo_t *cr = brush->cr;
  const KraitColor *inks = brush->theme->inks;

  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, 0, 0.3);
  krait_brush_stroke (brush, 0xbfae8e, 0.28);
  paint_solid (brush, inks[sprite->look.ink], trace_cap);

  krait_path_circle (cr, -0.22, -0.12, 0.07);
  krait_path_circle (cr, 0.02, -0.27, 0.08);
  krait_path_circle (cr, 0.22, -0.1, 0.06);
  krait_brush_fill (brush, inks[KRAIT_INK_EYE]);
}

static void
trace_star (cairo_t *cr, double y)
{
  for (int i = 0; i < 2 * STAR_POINTS; i++)
    {
      double angle = G_PI * i / STAR_POINTS, radius = i % 2 ? 0.24 : 0.48;

      cairo_line_to (cr, radius * sin (angle), y + 0.01 - radius * cos (angle));
    }
}

void
krait_shape_paint_star (const KraitBrush *brush, const KraitSprite *sprite)
{
  paint_solid (brush, brush->theme->inks[sprite->look.ink], trace_star);
}

static void
trace_cherries (cairo_t *cr, double y)
{
  krait_path_circle (cr, -0.23, y + 0.14, 0.21);
  krait_path_circle (cr, 0.23, y + 0.2, 0.21);
}

void
krait_shape_paint_cherries (const KraitBrush *brush, const KraitSprite *sprite)
{
  cairo_t *cr = brush->cr;

  cairo_move_to (cr, -0.23, 0);
  cairo_curve_to (cr, -0.2, -0.2, -0.05, -0.35, 0.1, -0.42);
  cairo_curve_to (cr, 0.1, -0.25, 0.15, -0.1, 0.23, 0.05);
  krait_brush_stroke (brush, brush->theme->inks[KRAIT_INK_LEAF], 0.08);
  paint_solid (brush, brush->theme->inks[sprite->look.ink], trace_cherries);
}

static void
trace_heart (cairo_t *cr, double y)
{
  cairo_move_to (cr, 0, y + 0.4);
  cairo_curve_to (cr, -0.8, y - 0.12, -0.24, y - 0.62, 0, y - 0.2);
  cairo_curve_to (cr, 0.24, y - 0.62, 0.8, y - 0.12, 0, y + 0.4);
}

void
krait_shape_paint_heart (const KraitBrush *brush, const KraitSprite *sprite)
{
  paint_solid (brush, brush->theme->inks[sprite->look.ink], trace_heart);
}

static void
trace_berry (cairo_t *cr, double y)
{
  krait_path_circle (cr, 0, y, 0.36);
}

/* A blueberry, marked with a minus. */
void
krait_shape_paint_berry (const KraitBrush *brush, const KraitSprite *sprite)
{
  paint_solid (brush, brush->theme->inks[sprite->look.ink], trace_berry);
  cairo_move_to (brush->cr, -0.16, 0);
  cairo_line_to (brush->cr, 0.16, 0);
  krait_brush_stroke (brush, brush->theme->inks[KRAIT_INK_FLOOR], 0.13);
}
