/* What lies on a board: walls, fruit, portals, and the burst of a meal or a crash. */

#include "krait-shapes.h"

#include <math.h>

#define WALL_RADIUS 0.26
#define N_SPARKS 8

static KraitColor
get_ink (const KraitBrush *brush, const KraitSprite *sprite)
{
  return brush->theme->inks[sprite->look.ink];
}

static gboolean
has_side (guint sides, int side)
{
  return (sides & 1 << side % KRAIT_N_DIRECTIONS) != 0;
}

void
krait_shape_paint_wall (const KraitBrush *brush, const KraitSprite *sprite)
{
  guint sides = sprite->look.sides;
  double depth = has_side (sides, KRAIT_DOWN) ? 0 : krait_brush_snap (brush, 2 * KRAIT_SHAPE_DEPTH);
  double radii[4];

  for (int corner = 0; corner < 4; corner++)
    radii[corner] = has_side (sides, corner) || has_side (sides, corner + 1) ? 0 : WALL_RADIUS;

  if (depth > 0)
    {
      krait_path_rounded (brush->cr, (cairo_rectangle_t){ -0.5, 0, 1, 0.5 },
                          (double[]){ 0, radii[1], radii[2], 0 });
      krait_brush_fill (brush, krait_color_darken (get_ink (brush, sprite)));
    }
  krait_path_rounded (brush->cr, (cairo_rectangle_t){ -0.5, -0.5, 1, 1 - depth }, radii);
  krait_brush_fill (brush, get_ink (brush, sprite));
}

static void
trace_apple (cairo_t *cr, double y)
{
  cairo_move_to (cr, 0, y - 0.22);
  cairo_curve_to (cr, 0.18, y - 0.37, 0.41, y - 0.24, 0.39, y + 0.04);
  cairo_curve_to (cr, 0.37, y + 0.28, 0.19, y + 0.44, 0, y + 0.36);
  cairo_curve_to (cr, -0.19, y + 0.44, -0.37, y + 0.28, -0.39, y + 0.04);
  cairo_curve_to (cr, -0.41, y - 0.24, -0.18, y - 0.37, 0, y - 0.22);
}

static void
trace_pear (cairo_t *cr, double y)
{
  cairo_move_to (cr, 0, y - 0.31);
  cairo_curve_to (cr, 0.18, y - 0.31, 0.14, y - 0.11, 0.25, y - 0.01);
  cairo_curve_to (cr, 0.41, y + 0.16, 0.31, y + 0.40, 0, y + 0.40);
  cairo_curve_to (cr, -0.31, y + 0.40, -0.41, y + 0.16, -0.25, y - 0.01);
  cairo_curve_to (cr, -0.14, y - 0.11, -0.18, y - 0.31, 0, y - 0.31);
}

static void
paint_fruit (const KraitBrush *brush, KraitColor color, void (*trace) (cairo_t *, double),
             double shine_y)
{
  cairo_t *cr = brush->cr;

  cairo_move_to (cr, 0, -0.2);
  cairo_curve_to (cr, 0, -0.3, -0.02, -0.37, -0.06, -0.43);
  krait_brush_stroke (brush, 0x7a5230, 0.07);

  trace (cr, KRAIT_SHAPE_DEPTH);
  krait_brush_fill (brush, krait_color_darken (color));
  trace (cr, 0);
  krait_brush_fill (brush, color);

  cairo_move_to (cr, 0.01, -0.31);
  cairo_curve_to (cr, 0.04, -0.46, 0.18, -0.5, 0.3, -0.46);
  cairo_curve_to (cr, 0.27, -0.33, 0.15, -0.27, 0.01, -0.31);
  krait_brush_fill (brush, brush->theme->inks[KRAIT_INK_LEAF]);

  cairo_arc (cr, -0.02, shine_y, 0.21, G_PI, 1.25 * G_PI);
  krait_brush_stroke (brush, krait_color_mix (color, 0xffffff, 0.6), 0.075);
}

/* Ends that belong together share a count of dots as well as a colour. */
static void
trace_dots (cairo_t *cr, int count)
{
  double distance = count > 1 ? 0.12 : 0;

  for (int i = 0; i < count; i++)
    krait_path_circle (cr, distance * sin (2 * G_PI * i / count),
                       -distance * cos (2 * G_PI * i / count), 0.06);
}

void
krait_shape_paint_apple (const KraitBrush *brush, const KraitSprite *sprite)
{
  paint_fruit (brush, get_ink (brush, sprite), trace_apple, 0.02);

  /* One of a pair. */
  if (sprite->look.shade > 0)
    {
      cairo_translate (brush->cr, 0.03, 0.08);
      trace_dots (brush->cr, sprite->look.shade);
      krait_brush_fill (brush, brush->theme->inks[KRAIT_INK_FLOOR]);
    }
}

void
krait_shape_paint_pear (const KraitBrush *brush, const KraitSprite *sprite)
{
  paint_fruit (brush, get_ink (brush, sprite), trace_pear, 0.21);
}

static void
trace_star (cairo_t *cr)
{
  cairo_move_to (cr, 0, -0.25);
  for (int side = 1; side <= KRAIT_N_DIRECTIONS; side++)
    {
      KraitPoint tip = krait_direction_offset (side % KRAIT_N_DIRECTIONS);

      cairo_curve_to (cr, 0, 0, 0, 0, 0.25 * tip.x, 0.25 * tip.y);
    }
}

void
krait_shape_paint_portal (const KraitBrush *brush, const KraitSprite *sprite)
{
  cairo_t *cr = brush->cr;
  KraitColor color = get_ink (brush, sprite);
  gboolean is_exit = sprite->look.shape == KRAIT_SHAPE_PORTAL_EXIT;

  if (is_exit)
    cairo_set_dash (cr, (double[]){ 0.14, 0.174 }, 2, 0);
  else
    {
      krait_path_circle (cr, 0, 0, 0.4);
      krait_brush_fill (brush, krait_color_mix (color, 0x000000, 0.75));
    }
  krait_path_circle (cr, 0, 0, 0.4);
  krait_brush_stroke (brush, color, is_exit ? 0.08 : 0.16);

  if (sprite->look.sides == KRAIT_PORTAL_RANDOM)
    trace_star (cr);
  else
    trace_dots (cr, sprite->look.shade + 1);
  krait_brush_fill (brush, is_exit ? color : krait_color_mix (color, 0xffffff, 0.7));
}

void
krait_shape_paint_burst (const KraitBrush *brush, const KraitSprite *sprite)
{
  double left = 1 - sprite->burst.age;
  double distance = 1 - 0.6 * left * left;

  for (int i = 0; i < N_SPARKS; i++)
    {
      double angle = 2 * G_PI * (i + 0.5) / N_SPARKS;

      krait_path_circle (brush->cr, distance * cos (angle), distance * sin (angle),
                         left * (i % 2 ? 0.1 : 0.15));
    }
  krait_brush_fill (brush, get_ink (brush, sprite));
}
