/* The markings that tell the players' snakes apart without colour. The first snake has none. */

#include "krait-shapes.h"

#define MARK_REACH 0.22

static void
trace_spot (cairo_t *cr)
{
  krait_path_circle (cr, 0, 0, 0.17);
}

static void
trace_band (cairo_t *cr)
{
  cairo_rectangle (cr, -0.3, -0.1, 0.6, 0.2);
}

static void
trace_dash (cairo_t *cr)
{
  cairo_rectangle (cr, -0.08, -0.32, 0.16, 0.64);
}

static void
trace_chevron (cairo_t *cr)
{
  cairo_move_to (cr, 0, -MARK_REACH);
  cairo_line_to (cr, 0.26, MARK_REACH);
  cairo_line_to (cr, 0, 0.08);
  cairo_line_to (cr, -0.26, MARK_REACH);
}

static void
trace_checks (cairo_t *cr)
{
  cairo_rectangle (cr, -MARK_REACH, -MARK_REACH, MARK_REACH, MARK_REACH);
  cairo_rectangle (cr, 0, 0, MARK_REACH, MARK_REACH);
}

void
krait_shape_paint_pattern (const KraitBrush *brush, const KraitSprite *body)
{
  /* Each faces up. */
  static void (*const traces[KRAIT_N_PLAYER_INKS]) (cairo_t *) = {
    NULL, trace_spot, trace_band, trace_dash, trace_chevron, trace_checks,
  };
  int player = body->look.ink - KRAIT_INK_PLAYER;

  if (player <= 0 || player >= KRAIT_N_PLAYER_INKS || body->body.back < 0 || body->body.front < 0)
    return;

  cairo_save (brush->cr);
  cairo_rotate (brush->cr, krait_direction_opposite (KRAIT_BODY_BACK (body->look.sides)) * G_PI_2);
  traces[player](brush->cr);
  cairo_restore (brush->cr);
  krait_brush_fill (brush, brush->theme->inks[KRAIT_INK_FLOOR]);
}
