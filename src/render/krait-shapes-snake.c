/* A snake: its body, its head, and the mark of a start. */

#include "krait-shapes.h"

#include <math.h>

#define BODY_GAP 0.13    /* from the side of the cell */
#define MIN_DEEP_CELL 16 /* pixels; in a smaller cell the underside would not show */
#define HEAD_RADIUS 0.44
#define EYE_RADIUS 0.17
#define EYE_ASIDE 0.22
#define EYE_AHEAD 0.06

static KraitColor
get_body_color (const KraitBrush *brush, KraitCell look, int shade, gboolean underside)
{
  const KraitTheme *theme = brush->theme;
  KraitColor ink = underside ? krait_color_darken (theme->inks[look.ink]) : theme->inks[look.ink];

  return krait_color_mix (ink, theme->inks[KRAIT_INK_FLOOR],
                          (1 - theme->tail_opacity) * shade / KRAIT_MAX_SHADE);
}

static void
set_body_source (const KraitBrush *brush, KraitCell look, gboolean underside)
{
  KraitPoint back = krait_direction_offset (KRAIT_BODY_BACK (look.sides));
  KraitPoint front = krait_direction_offset (KRAIT_BODY_FRONT (look.sides));
  cairo_pattern_t *gradient;

  if (!(look.sides & KRAIT_BODY_FADES))
    {
      krait_color_set_source (brush->cr, get_body_color (brush, look, look.shade, underside), 1);
      return;
    }

  gradient = cairo_pattern_create_linear (0.5 * back.x, 0.5 * back.y, 0.5 * front.x, 0.5 * front.y);
  krait_color_add_stop (gradient, 0, get_body_color (brush, look, look.shade, underside));
  krait_color_add_stop (gradient, 1, get_body_color (brush, look, look.shade - 1, underside));
  cairo_set_source (brush->cr, gradient);
  cairo_pattern_destroy (gradient);
}

/* The strip from @near to @far along @side. Moved down by @drop, it still ends where it did. */
static void
trace_arm (cairo_t *cr, KraitDirection side, double near, double far, double radius, double drop)
{
  KraitPoint offset = krait_direction_offset (side);

  if (offset.x != 0 && far > near)
    cairo_rectangle (cr, MIN (offset.x * near, offset.x * far), drop - radius, far - near,
                     2 * radius);
  else if (offset.y != 0 && far > near)
    cairo_rectangle (cr, -radius, MIN (offset.y * near, offset.y * far), 2 * radius, far - near);
}

static void
trace_body (const KraitBrush *brush, const KraitSprite *sprite, double drop)
{
  cairo_t *cr = brush->cr;
  KraitDirection back_side = KRAIT_BODY_BACK (sprite->look.sides);
  KraitDirection front_side = KRAIT_BODY_FRONT (sprite->look.sides);
  KraitPoint behind = krait_direction_offset (back_side);
  double radius = 0.5 - krait_brush_snap (brush, BODY_GAP);
  double back = sprite->body.back, front = sprite->body.front;

  trace_arm (cr, back_side, MAX (0, -front), back, radius, drop);
  trace_arm (cr, front_side, MAX (0, -back), front, radius, drop);
  if (front_side != krait_direction_opposite (back_side))
    krait_path_circle (cr, 0, drop, radius);
  if (sprite->body.is_tail)
    krait_path_circle (cr, behind.x * back, behind.y * back + drop, radius);
}

void
krait_shape_paint_body (const KraitBrush *brush, const KraitSprite *sprite)
{
  if (brush->cell >= MIN_DEEP_CELL)
    {
      set_body_source (brush, sprite->look, TRUE);
      trace_body (brush, sprite, krait_brush_snap (brush, KRAIT_SHAPE_DEPTH));
      cairo_fill (brush->cr);
    }

  set_body_source (brush, sprite->look, FALSE);
  trace_body (brush, sprite, 0);
  cairo_fill (brush->cr);
  krait_shape_paint_pattern (brush, sprite);
}

/* Facing up. The skull is wider than the body, and narrows to the snout. */
static void
trace_skull (cairo_t *cr, double angle, double drop)
{
  cairo_save (cr);
  cairo_translate (cr, 0, drop);
  cairo_rotate (cr, angle);
  cairo_move_to (cr, HEAD_RADIUS, 0);
  cairo_arc (cr, 0, 0, HEAD_RADIUS, 0, G_PI);
  cairo_curve_to (cr, -HEAD_RADIUS, -0.24, -0.26, -0.49, 0, -0.49);
  cairo_curve_to (cr, 0.26, -0.49, HEAD_RADIUS, -0.24, HEAD_RADIUS, 0);
  cairo_restore (cr);
}

static void
trace_cross (cairo_t *cr, double x, double y, double reach)
{
  cairo_move_to (cr, x - reach, y - reach);
  cairo_line_to (cr, x + reach, y + reach);
  cairo_move_to (cr, x + reach, y - reach);
  cairo_line_to (cr, x - reach, y + reach);
}

static void
paint_eyes (const KraitBrush *brush, double gaze, gboolean dazed)
{
  cairo_t *cr = brush->cr;
  const KraitColor *inks = brush->theme->inks;

  for (int side = -1; side <= 1; side += 2)
    krait_path_circle (cr, side * EYE_ASIDE, -EYE_AHEAD, EYE_RADIUS);
  krait_brush_fill (brush, inks[KRAIT_INK_EYE]);

  for (int side = -1; side <= 1; side += 2)
    if (dazed)
      trace_cross (cr, side * EYE_ASIDE, -EYE_AHEAD, 0.075);
    else
      krait_path_circle (cr, side * EYE_ASIDE + 0.07 * sin (gaze), -EYE_AHEAD - 0.07 * cos (gaze),
                         0.1);

  if (dazed)
    krait_brush_stroke (brush, inks[KRAIT_INK_PUPIL], 0.06);
  else
    krait_brush_fill (brush, inks[KRAIT_INK_PUPIL]);
}

void
krait_shape_paint_head (const KraitBrush *brush, const KraitSprite *sprite)
{
  KraitColor color = brush->theme->inks[sprite->look.ink];
  double angle = sprite->head.angle * G_PI_2;

  /* Heading up, the underside would fall on the neck. */
  if (brush->cell >= MIN_DEEP_CELL && cos (angle) < 0.5)
    {
      trace_skull (brush->cr, angle, KRAIT_SHAPE_DEPTH);
      krait_brush_fill (brush, krait_color_darken (color));
    }
  trace_skull (brush->cr, angle, 0);
  krait_brush_fill (brush, color);

  cairo_rotate (brush->cr, angle);
  paint_eyes (brush, sprite->head.gaze * G_PI_2 - angle, sprite->head.dazed);
}

void
krait_shape_paint_start (const KraitBrush *brush, const KraitSprite *sprite)
{
  cairo_t *cr = brush->cr;

  krait_path_circle (cr, 0, 0, HEAD_RADIUS);
  krait_brush_fill (brush, brush->theme->inks[sprite->look.ink]);

  cairo_rotate (cr, sprite->look.sides * G_PI_2);
  cairo_move_to (cr, -0.19, 0.07);
  cairo_line_to (cr, 0, -0.14);
  cairo_line_to (cr, 0.19, 0.07);
  krait_brush_stroke (brush, brush->theme->inks[KRAIT_INK_FLOOR], 0.13);
}
