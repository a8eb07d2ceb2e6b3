#include "krait-shapes.h"

#include <math.h>

static const struct
{
  void (*paint) (const KraitBrush *brush, const KraitSprite *sprite);
  double reach; /* from the middle */
} shapes[KRAIT_N_SHAPES] = {
  [KRAIT_SHAPE_WALL] = { krait_shape_paint_wall, 0.5 },
  [KRAIT_SHAPE_APPLE] = { krait_shape_paint_apple, 0.5 },
  [KRAIT_SHAPE_PEAR] = { krait_shape_paint_pear, 0.5 },
  [KRAIT_SHAPE_TOADSTOOL] = { krait_shape_paint_toadstool, 0.5 },
  [KRAIT_SHAPE_STAR] = { krait_shape_paint_star, 0.5 },
  [KRAIT_SHAPE_CHERRIES] = { krait_shape_paint_cherries, 0.5 },
  [KRAIT_SHAPE_HEART] = { krait_shape_paint_heart, 0.5 },
  [KRAIT_SHAPE_BERRY] = { krait_shape_paint_berry, 0.5 },
  [KRAIT_SHAPE_PORTAL] = { krait_shape_paint_portal, 0.5 },
  [KRAIT_SHAPE_PORTAL_EXIT] = { krait_shape_paint_portal, 0.5 },
  [KRAIT_SHAPE_START] = { krait_shape_paint_start, 0.5 },
  [KRAIT_SHAPE_BODY] = { krait_shape_paint_body, 0.5 },
  [KRAIT_SHAPE_TRAIL] = { krait_shape_paint_trail, 0.5 },
  [KRAIT_SHAPE_HATCHING] = { krait_shape_paint_hatching, 0.5 },
  [KRAIT_SHAPE_CROSS] = { krait_shape_paint_cross, 0.5 },
  [KRAIT_SHAPE_HEAD] = { krait_shape_paint_head, 0.56 },
  [KRAIT_SHAPE_BURST] = { krait_shape_paint_burst, 1.05 },
  [KRAIT_SHAPE_BLOCK] = { krait_shape_paint_block, 0.5 },
  [KRAIT_SHAPE_SHADOW] = { krait_shape_paint_shadow, 0.5 },
  [KRAIT_SHAPE_PANEL] = { krait_shape_paint_panel, 0.5 },
  [KRAIT_SHAPE_LETTERS] = { krait_shape_paint_letters, 0.5 },
  [KRAIT_SHAPE_SLOT] = { krait_shape_paint_slot, 0.5 },
  [KRAIT_SHAPE_INSET] = { krait_shape_paint_inset, 0.5 },
  [KRAIT_SHAPE_LIMIT] = { krait_shape_paint_limit, 0.5 },
  [KRAIT_SHAPE_TOKEN] = { krait_shape_paint_token, 0.5 },
  [KRAIT_SHAPE_PIECE] = { krait_shape_paint_piece, 0.5 },
  [KRAIT_SHAPE_BALL] = { krait_shape_paint_ball, 0.5 },
  [KRAIT_SHAPE_BAT] = { krait_shape_paint_bat, 0.5 },
  [KRAIT_SHAPE_FLASH] = { krait_shape_paint_flash, 0.5 },
  [KRAIT_SHAPE_POINTER] = { krait_shape_paint_pointer, 0.5 },
};

void
krait_shape_paint (const KraitBrush *brush, const KraitSprite *sprite)
{
  if (shapes[sprite->look.shape].paint)
    shapes[sprite->look.shape].paint (brush, sprite);
}

static void
stretch (cairo_rectangle_t *box, KraitDirection side, double length)
{
  KraitPoint offset = krait_direction_offset (side);

  length = MAX (length, 0);
  box->x += MIN (offset.x, 0) * length;
  box->y += MIN (offset.y, 0) * length;
  box->width += ABS (offset.x) * length;
  box->height += ABS (offset.y) * length;
}

cairo_rectangle_t
krait_shape_get_bounds (const KraitSprite *sprite)
{
  double reach = shapes[sprite->look.shape].reach;
  cairo_rectangle_t box = { -reach, -reach, 2 * reach, 2 * reach };

  if (sprite->look.shape == KRAIT_SHAPE_BODY)
    {
      stretch (&box, KRAIT_BODY_BACK (sprite->look.sides),
               sprite->body.back - (sprite->body.is_tail ? 0 : reach));
      stretch (&box, KRAIT_BODY_FRONT (sprite->look.sides), sprite->body.front - reach);
    }
  else if (sprite->look.shape == KRAIT_SHAPE_PIECE)
    {
      KraitRect blocks = krait_piece_get_box (sprite->piece.blocks);

      box = (cairo_rectangle_t){ blocks.x - reach, blocks.y - reach, blocks.width, blocks.height };
    }
  else if (sprite->look.shape == KRAIT_SHAPE_BAT || sprite->look.shape == KRAIT_SHAPE_FLASH)
    box = (cairo_rectangle_t){ -sprite->bar.width / 2, -sprite->bar.height / 2, sprite->bar.width,
                               sprite->bar.height };
  return box;
}

double
krait_brush_snap (const KraitBrush *brush, double length)
{
  return MAX (1, round (length * brush->cell)) / brush->cell;
}

void
krait_brush_fill (const KraitBrush *brush, KraitColor color)
{
  krait_color_set_source (brush->cr, color, 1);
  cairo_fill (brush->cr);
}

void
krait_brush_stroke (const KraitBrush *brush, KraitColor color, double width)
{
  krait_color_set_source (brush->cr, color, 1);
  cairo_set_line_width (brush->cr, width);
  cairo_set_line_cap (brush->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (brush->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (brush->cr);
}

void
krait_path_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

void
krait_path_rounded (cairo_t *cr, cairo_rectangle_t box, const double radii[4])
{
  double right = box.x + box.width, bottom = box.y + box.height;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right - radii[0], box.y + radii[0], radii[0], -G_PI_2, 0);
  cairo_arc (cr, right - radii[1], bottom - radii[1], radii[1], 0, G_PI_2);
  cairo_arc (cr, box.x + radii[2], bottom - radii[2], radii[2], G_PI_2, G_PI);
  cairo_arc (cr, box.x + radii[3], box.y + radii[3], radii[3], G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}
