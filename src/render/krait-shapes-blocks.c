/* Falling blocks: pieces whose blocks are joined up, their shadows, and the panels beside them. */

#include "krait-shapes.h"

#define GAP 0.035
#define BLOCK_RADIUS 0.2
#define SLOT_MARGIN 0.22
#define SLOT_RADIUS 0.45
#define SLOT_SCALE 0.74

/* The cell less @inset on each side where the piece ends, and less @lift more at the bottom. */
static void
trace_block (cairo_t *cr, KraitPoint at, guint sides, double inset, double lift)
{
  double edges[KRAIT_N_DIRECTIONS], radii[4];

  for (int side = 0; side < KRAIT_N_DIRECTIONS; side++)
    {
      gboolean goes_on = (sides >> side & 1) != 0;

      edges[side] = goes_on ? 0.5 : 0.5 - inset - (side == KRAIT_DOWN ? lift : 0);
      radii[side] = goes_on || sides >> (side + 1) % KRAIT_N_DIRECTIONS & 1
                        ? 0
                        : MAX (BLOCK_RADIUS + GAP - inset, 0);
    }
  krait_path_rounded (cr,
                      (cairo_rectangle_t){ at.x - edges[KRAIT_LEFT], at.y - edges[KRAIT_UP],
                                           edges[KRAIT_LEFT] + edges[KRAIT_RIGHT],
                                           edges[KRAIT_UP] + edges[KRAIT_DOWN] },
                      radii);
}

typedef enum
{
  LAYER_UNDERSIDE,
  LAYER_FACE,
  LAYER_STUD,
  N_LAYERS,
} Layer;

static void
trace_layer (const KraitBrush *brush, Layer layer, KraitPoint at, guint sides)
{
  double gap = krait_brush_snap (brush, GAP),
         depth = krait_brush_snap (brush, 1.5 * KRAIT_SHAPE_DEPTH);

  if (layer == LAYER_STUD)
    krait_path_rounded (brush->cr, (cairo_rectangle_t){ at.x - 0.24, at.y - 0.28, 0.48, 0.48 },
                        (double[]){ 0.1, 0.1, 0.1, 0.1 });
  else
    trace_block (brush->cr, at, sides, gap, layer == LAYER_FACE ? depth : 0);
}

static void
fill_layer (const KraitBrush *brush, Layer layer, KraitColor color)
{
  const KraitColor colors[N_LAYERS] = { krait_color_darken (color), color,
                                        krait_color_mix (color, 0xffffff, 0.22) };

  krait_brush_fill (brush, colors[layer]);
}

void
krait_shape_paint_block (const KraitBrush *brush, const KraitSprite *sprite)
{
  for (Layer layer = 0; layer < N_LAYERS; layer++)
    {
      trace_layer (brush, layer, (KraitPoint){ 0, 0 }, sprite->look.sides);
      fill_layer (brush, layer, brush->theme->inks[sprite->look.ink]);
    }
}

/* A layer of all its blocks is one fill, which leaves no seam between them. */
static void
paint_blocks (const KraitBrush *brush, guint blocks, KraitColor color)
{
  for (Layer layer = 0; layer < N_LAYERS; layer++)
    {
      for (int y = 0; y < KRAIT_PIECE_SIDE; y++)
        for (int x = 0; x < KRAIT_PIECE_SIDE; x++)
          if (krait_piece_has (blocks, x, y))
            trace_layer (brush, layer, (KraitPoint){ x, y }, krait_piece_get_sides (blocks, x, y));
      fill_layer (brush, layer, color);
    }
}

void
krait_shape_paint_piece (const KraitBrush *brush, const KraitSprite *sprite)
{
  paint_blocks (
      brush, sprite->piece.blocks,
      krait_color_mix (brush->theme->inks[sprite->look.ink], 0xffffff, 0.5 * sprite->piece.glow));
}

void
krait_shape_paint_shadow (const KraitBrush *brush, const KraitSprite *sprite)
{
  const KraitColor *inks = brush->theme->inks;
  double gap = krait_brush_snap (brush, GAP);

  trace_block (brush->cr, (KraitPoint){ 0, 0 }, sprite->look.sides, gap, 0);
  krait_brush_fill (brush, inks[sprite->look.ink]);
  trace_block (brush->cr, (KraitPoint){ 0, 0 }, sprite->look.sides,
               gap + krait_brush_snap (brush, 0.06), 0);
  krait_brush_fill (brush, krait_color_mix (inks[KRAIT_INK_FLOOR], inks[sprite->look.ink], 0.16));
}

void
krait_shape_paint_panel (const KraitBrush *brush, const KraitSprite *sprite)
{
  cairo_rectangle (brush->cr, -0.5, -0.5, 1, 1);
  krait_brush_fill (brush, brush->theme->inks[KRAIT_INK_EDGE]);
}

void
krait_shape_paint_letters (const KraitBrush *brush, const KraitSprite *sprite)
{
  const char letters[][2] = { { (char) sprite->look.sides }, { (char) sprite->look.shade } };

  krait_shape_paint_panel (brush, sprite);
  cairo_select_font_face (brush->cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (brush->cr, 0.72);

  for (int i = 0; i < 2; i++)
    {
      const char *text = letters[i][0] == 'x' ? "×" : letters[i];
      cairo_text_extents_t extents;

      cairo_text_extents (brush->cr, text, &extents);
      cairo_move_to (brush->cr, 0.5 * i - 0.25 - extents.x_advance / 2, 0.27);
      cairo_text_path (brush->cr, text);
    }
  krait_brush_fill (brush, krait_shape_get_panel_text (brush->theme));
}

KraitColor
krait_shape_get_panel_text (const KraitTheme *theme)
{
  /* Green is most of a colour's lightness. */
  return (theme->inks[KRAIT_INK_EDGE] >> 8 & 0xff) > 0xa0 ? theme->inks[KRAIT_INK_FLOOR] : 0xffffff;
}

/* Each cell draws the whole slot, and keeps its own part. */
void
krait_shape_paint_slot (const KraitBrush *brush, const KraitSprite *sprite)
{
  double margin = krait_brush_snap (brush, SLOT_MARGIN), side = KRAIT_SLOT_SIDE - 2 * margin;
  KraitPoint part = { sprite->look.shade % KRAIT_SLOT_SIDE, sprite->look.shade / KRAIT_SLOT_SIDE };
  KraitRect box;

  krait_shape_paint_panel (brush, sprite);
  cairo_translate (brush->cr, (KRAIT_SLOT_SIDE - 1) / 2.0 - part.x,
                   (KRAIT_SLOT_SIDE - 1) / 2.0 - part.y);
  krait_path_rounded (brush->cr, (cairo_rectangle_t){ -side / 2, -side / 2, side, side },
                      (double[]){ SLOT_RADIUS, SLOT_RADIUS, SLOT_RADIUS, SLOT_RADIUS });
  krait_brush_fill (brush, brush->theme->inks[KRAIT_INK_FLOOR]);
  if (sprite->look.sides == 0)
    return;

  box = krait_piece_get_box (sprite->look.sides);
  cairo_scale (brush->cr, SLOT_SCALE, SLOT_SCALE);
  cairo_translate (brush->cr, -box.x - (box.width - 1) / 2.0, -box.y - (box.height - 1) / 2.0);
  paint_blocks (brush, sprite->look.sides, brush->theme->inks[sprite->look.ink]);
}

/* Dots are whole pixels, so that no seam shows between them. */
void
krait_shape_paint_inset (const KraitBrush *brush, const KraitSprite *sprite)
{
  cairo_set_antialias (brush->cr, CAIRO_ANTIALIAS_NONE);
  for (int i = 0; i < KRAIT_INSET_DOTS; i++)
    {
      KraitPoint dot = { i % KRAIT_INSET_SIDE, i / KRAIT_INSET_SIDE };
      double side = 1.0 / KRAIT_INSET_SIDE;

      cairo_rectangle (brush->cr, dot.x * side - 0.5, dot.y * side - 0.5, side, side);
      krait_brush_fill (brush, brush->theme->inks[krait_inset_get_ink (sprite->look, i)]);
    }
}

void
krait_shape_paint_limit (const KraitBrush *brush, const KraitSprite *sprite)
{
  double thickness = krait_brush_snap (brush, 0.08);

  cairo_rectangle (brush->cr, -0.3, 0.5 - thickness, 0.6, thickness);
  krait_brush_fill (brush, brush->theme->inks[sprite->look.ink]);
}
