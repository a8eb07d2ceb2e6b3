/* The drawing of each KraitShape. The origin is the middle of its cell, whose side is 1. */

#pragma once

#include "krait-theme.h"

/* How far the darker underside of a shape shows below it. */
#define KRAIT_SHAPE_DEPTH 0.06

typedef struct
{
  cairo_t *cr;
  const KraitTheme *theme;
  int cell; /* its side in pixels */
} KraitBrush;

/* A cell is drawn as a sprite at rest. */
void krait_shape_paint (const KraitBrush *brush, const KraitSprite *sprite);

/* The box round all that krait_shape_paint() touches. */
cairo_rectangle_t krait_shape_get_bounds (const KraitSprite *sprite);

/* For the files that draw shapes. */

void krait_shape_paint_wall (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_apple (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_pear (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_toadstool (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_star (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_cherries (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_heart (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_berry (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_pattern (const KraitBrush *brush, const KraitSprite *body);
void krait_shape_paint_portal (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_burst (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_start (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_body (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_head (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_trail (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_hatching (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_cross (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_pointer (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_block (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_shadow (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_panel (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_letters (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_slot (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_inset (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_limit (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_token (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_piece (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_ball (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_bat (const KraitBrush *brush, const KraitSprite *sprite);
void krait_shape_paint_flash (const KraitBrush *brush, const KraitSprite *sprite);

KraitColor krait_shape_get_panel_text (const KraitTheme *theme);

/* @length rounded to whole pixels, and at least one. */
double krait_brush_snap (const KraitBrush *brush, double length);
void krait_brush_fill (const KraitBrush *brush, KraitColor color);
void krait_brush_stroke (const KraitBrush *brush, KraitColor color, double width);
void krait_path_circle (cairo_t *cr, double x, double y, double radius);

/* @radii run clockwise from the top right. */
void krait_path_rounded (cairo_t *cr, cairo_rectangle_t box, const double radii[4]);

static inline KraitColor
krait_color_darken (KraitColor color)
{
  return krait_color_mix (color, 0x000000, 0.28);
}
