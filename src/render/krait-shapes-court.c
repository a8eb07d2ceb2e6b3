/* A bat, a ball, the tokens of power-ups, and the flash of a cleared row. */

#include "krait-shapes.h"

static void
trace_capsule (cairo_t *cr, double y, double width, double height)
{
  double radius = height / 2;

  krait_path_rounded (cr, (cairo_rectangle_t){ -width / 2, y - radius, width, height },
                      (double[]){ radius, radius, radius, radius });
}

void
krait_shape_paint_bat (const KraitBrush *brush, const KraitSprite *sprite)
{
  KraitColor color =
      krait_color_mix (brush->theme->inks[sprite->look.ink], 0xffffff, 0.4 * sprite->bar.glow);
  double width = sprite->bar.width, height = sprite->bar.height - 2 * KRAIT_SHAPE_DEPTH;

  trace_capsule (brush->cr, KRAIT_SHAPE_DEPTH, width, height);
  krait_brush_fill (brush, krait_color_darken (color));
  trace_capsule (brush->cr, -KRAIT_SHAPE_DEPTH, width, height);
  krait_brush_fill (brush, color);
  trace_capsule (brush->cr, -0.3 * height, width - 1.5 * height, 0.16 * height);
  krait_brush_fill (brush, krait_color_mix (color, 0xffffff, 0.45));
}

void
krait_shape_paint_flash (const KraitBrush *brush, const KraitSprite *sprite)
{
  trace_capsule (brush->cr, 0, sprite->bar.width, sprite->bar.height);
  krait_color_set_source (brush->cr,
                          krait_color_mix (brush->theme->inks[sprite->look.ink], 0xffffff, 0.6),
                          sprite->bar.glow);
  cairo_fill (brush->cr);
}

void
krait_shape_paint_ball (const KraitBrush *brush, const KraitSprite *sprite)
{
  KraitColor color = brush->theme->inks[sprite->look.ink];

  krait_path_circle (brush->cr, 0, 0, 0.5);
  if (sprite->look.shade > 0)
    {
      krait_color_set_source (brush->cr, color, 1 - (double) sprite->look.shade / KRAIT_MAX_SHADE);
      cairo_fill (brush->cr);
      return;
    }

  krait_brush_fill (brush, krait_color_darken (color));
  krait_path_circle (brush->cr, -0.02, -0.05, 0.44);
  krait_brush_fill (brush, color);
  krait_path_circle (brush->cr, -0.16, -0.19, 0.11);
  krait_brush_fill (brush, krait_color_mix (color, 0xffffff, 0.7));
}

/* Two arrowheads: apart for wider, together for narrower, down for slower and up for faster. */
static void
trace_sign (cairo_t *cr, KraitToken token)
{
  static const KraitDirection heads[KRAIT_N_TOKENS][2] = {
    [KRAIT_TOKEN_WIDER] = { KRAIT_LEFT, KRAIT_RIGHT },
    [KRAIT_TOKEN_NARROWER] = { KRAIT_RIGHT, KRAIT_LEFT },
    [KRAIT_TOKEN_SLOWER] = { KRAIT_DOWN, KRAIT_DOWN },
    [KRAIT_TOKEN_FASTER] = { KRAIT_UP, KRAIT_UP },
  };

  for (int i = 0; i < 2; i++)
    {
      KraitPoint way = krait_direction_offset (heads[token][i]);
      double x = ABS (way.x) * (0.32 * i - 0.16), y = ABS (way.y) * (0.22 * i - 0.11);

      cairo_move_to (cr, x - 0.06 * way.x - 0.15 * way.y, y - 0.06 * way.y - 0.15 * way.x);
      cairo_line_to (cr, x + 0.07 * way.x, y + 0.07 * way.y);
      cairo_line_to (cr, x - 0.06 * way.x + 0.15 * way.y, y - 0.06 * way.y + 0.15 * way.x);
    }
}

/* One that helps is round, and one that hinders is square. In force, it drains from the top. */
void
krait_shape_paint_token (const KraitBrush *brush, const KraitSprite *sprite)
{
  KraitColor color = brush->theme->inks[sprite->look.ink],
             floor = brush->theme->inks[KRAIT_INK_FLOOR];
  double radius = krait_token_helps (sprite->look.sides) ? 0.47 : 0.14;
  double left = sprite->look.shade > 0 ? (double) sprite->look.shade / KRAIT_MAX_SHADE : 1;

  cairo_save (brush->cr);
  krait_path_rounded (brush->cr, (cairo_rectangle_t){ -0.47, -0.47, 0.94, 0.94 },
                      (double[]){ radius, radius, radius, radius });
  cairo_clip_preserve (brush->cr);
  krait_brush_fill (brush, krait_color_mix (color, floor, 0.55));
  cairo_rectangle (brush->cr, -0.5, 0.5 - left, 1, left);
  krait_brush_fill (brush, color);
  cairo_restore (brush->cr);

  trace_sign (brush->cr, sprite->look.sides);
  krait_brush_stroke (brush, floor, 0.095);
}
