/* Each KraitShape as flat rectangles. They differ in outline, since a theme may have one colour. */

#include "krait-retro-pen.h"
#include "krait-shapes.h"

#include <math.h>

#define PATTERN_SIDE 5

/* A row is five bits, with the highest for the left. A shape with none is a plain box. */
static const guint8 patterns[KRAIT_N_SHAPES][PATTERN_SIDE] = {
  [KRAIT_SHAPE_APPLE] = { 0x02, 0x0e, 0x1f, 0x1f, 0x0e },
  [KRAIT_SHAPE_PEAR] = { 0x04, 0x04, 0x0e, 0x1f, 0x0e },
  [KRAIT_SHAPE_TOADSTOOL] = { 0x0e, 0x15, 0x1f, 0x04, 0x04 },
  [KRAIT_SHAPE_STAR] = { 0x04, 0x1f, 0x0e, 0x0a, 0x11 },
  [KRAIT_SHAPE_CHERRIES] = { 0x06, 0x0a, 0x0a, 0x1b, 0x1b },
  [KRAIT_SHAPE_HEART] = { 0x0a, 0x1f, 0x1f, 0x0e, 0x04 },
  [KRAIT_SHAPE_BERRY] = { 0x04, 0x0a, 0x15, 0x0a, 0x04 },
  [KRAIT_SHAPE_PORTAL] = { 0x0e, 0x11, 0x15, 0x11, 0x0e },
  [KRAIT_SHAPE_PORTAL_EXIT] = { 0x11, 0x00, 0x04, 0x00, 0x11 },
};

/* An apple that is one of a pair has a hole. */
static const guint8 paired_apple[PATTERN_SIDE] = { 0x02, 0x0e, 0x1b, 0x1b, 0x0e };

static const guint8 token_signs[KRAIT_N_TOKENS][PATTERN_SIDE] = {
  [KRAIT_TOKEN_WIDER] = { 0x00, 0x0a, 0x1b, 0x0a, 0x00 },
  [KRAIT_TOKEN_NARROWER] = { 0x00, 0x11, 0x1b, 0x11, 0x00 },
  [KRAIT_TOKEN_SLOWER] = { 0x0a, 0x04, 0x00, 0x0a, 0x04 },
  [KRAIT_TOKEN_FASTER] = { 0x04, 0x0a, 0x00, 0x04, 0x0a },
};

/* The players' markings as three octal digits, a row each: none, spot, band, dash, chevron, checks.
 */
static const guint16 markings[KRAIT_N_PLAYER_INKS] = { 0, 0020, 0070, 0222, 0025, 0421 };

static int
to_pixels (const KraitRetroPen *pen, double cells)
{
  return (int) floor (cells * pen->layout->cell + 0.501);
}

/* The sprite's own cell, wherever it has moved to. */
static KraitRect
get_box (const KraitRetroPen *pen, const KraitSprite *sprite)
{
  const KraitLayout *layout = pen->layout;

  return (KraitRect){ layout->origin.x + to_pixels (pen, sprite->x - 0.5 - layout->view.x),
                      layout->origin.y + to_pixels (pen, sprite->y - 0.5 - layout->view.y),
                      layout->cell, layout->cell };
}

/* Less the gap that keeps neighbours apart. */
static KraitRect
shrink (const KraitRetroPen *pen, KraitRect box)
{
  int gap = pen->layout->cell < 3 ? 0 : MAX (1, pen->layout->cell / 5);

  return (KraitRect){ box.x + gap / 2, box.y + gap / 2, MAX (1, box.width - gap),
                      MAX (1, box.height - gap) };
}

static KraitRect
shift (KraitRect rect, KraitDirection direction, int pixels)
{
  rect.x += krait_direction_offset (direction).x * pixels;
  rect.y += krait_direction_offset (direction).y * pixels;
  return rect;
}

static void
fill_between (const KraitRetroPen *pen, KraitRect a, KraitRect b, KraitColor color)
{
  krait_retro_fill (pen,
                    (KraitRect){ MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + a.width,
                                 ABS (a.y - b.y) + a.height },
                    color);
}

static void
draw_marking (const KraitRetroPen *pen, const KraitSprite *sprite, KraitRect core)
{
  guint player = sprite->look.ink - KRAIT_INK_PLAYER;
  int dot = MAX (1, core.width / 4), margin = (core.width - 3 * dot) / 2;

  for (int i = 0; i < 9 && player < KRAIT_N_PLAYER_INKS && core.width >= 3; i++)
    if (markings[player] >> (8 - i) & 1)
      krait_retro_fill (
          pen,
          (KraitRect){ core.x + margin + i % 3 * dot, core.y + margin + i / 3 * dot, dot, dot },
          pen->theme->inks[KRAIT_INK_FLOOR]);
}

static void
draw_body (const KraitRetroPen *pen, const KraitSprite *sprite, KraitColor ink)
{
  KraitRect core = shrink (pen, get_box (pen, sprite));
  KraitColor color =
      krait_color_mix (ink, pen->theme->inks[KRAIT_INK_FLOOR],
                       (1 - pen->theme->tail_opacity) * sprite->look.shade / KRAIT_MAX_SHADE);
  KraitDirection back = KRAIT_BODY_BACK (sprite->look.sides);
  int gap = pen->layout->cell - core.width;
  /* A cell bridges the gap behind it; only an end reaches further. */
  int behind = sprite->body.is_tail ? to_pixels (pen, sprite->body.back) : gap;
  int ahead = sprite->body.front == 0.5F ? gap : to_pixels (pen, sprite->body.front);
  KraitRect first = shift (core, back, behind);
  KraitRect last = shift (core, KRAIT_BODY_FRONT (sprite->look.sides), ahead);

  if (behind < 0 || ahead < 0)
    fill_between (pen, first, last, color);
  else
    {
      fill_between (pen, first, core, color);
      fill_between (pen, core, last, color);
      draw_marking (pen, sprite, core);
    }
}

static void
draw_head (const KraitRetroPen *pen, const KraitSprite *sprite, KraitColor ink)
{
  KraitRect core = shrink (pen, get_box (pen, sprite));
  int eye = core.width / 4;
  KraitPoint gaze = krait_direction_offset ((int) sprite->head.gaze);
  int near = eye > 1 ? eye / 2 : 0, far = core.width - eye - near;

  if (sprite->scale < 0.5F)
    return;

  krait_retro_fill (pen, core, sprite->head.dazed ? pen->theme->inks[KRAIT_INK_DANGER] : ink);
  for (int side = -1; side <= 1 && eye > 0; side += 2)
    {
      int x = gaze.x != 0 ? gaze.x : side, y = gaze.y != 0 ? gaze.y : side;

      krait_retro_fill (
          pen,
          (KraitRect){ core.x + (x > 0 ? far : near), core.y + (y > 0 ? far : near), eye, eye },
          pen->theme->inks[KRAIT_INK_FLOOR]);
    }
}

static void
draw_burst (const KraitRetroPen *pen, const KraitSprite *sprite, KraitColor ink)
{
  KraitRect box = get_box (pen, sprite);
  int size = MAX (1, box.width / 5), distance = to_pixels (pen, 0.5 + 0.5 * sprite->burst.age);
  KraitRect spark = { box.x + (box.width - size) / 2, box.y + (box.height - size) / 2, size, size };

  for (int side = 0; side < KRAIT_N_DIRECTIONS && sprite->scale > 0; side++)
    krait_retro_fill (
        pen, shift (shift (spark, side, distance), (side + 1) % KRAIT_N_DIRECTIONS, distance), ink);
}

static void
draw_dots (const KraitRetroPen *pen, KraitRect box, const guint8 *pattern, KraitColor ink)
{
  int dot = box.width / PATTERN_SIDE, margin = box.width % PATTERN_SIDE / 2;

  for (int y = 0; y < PATTERN_SIDE; y++)
    for (int x = 0; x < PATTERN_SIDE; x++)
      if (pattern[y] >> (PATTERN_SIDE - 1 - x) & 1)
        krait_retro_fill (
            pen, (KraitRect){ box.x + margin + x * dot, box.y + margin + y * dot, dot, dot }, ink);
}

static void
draw_pattern (const KraitRetroPen *pen, const KraitSprite *sprite, KraitColor ink)
{
  gboolean is_paired = sprite->look.shape == KRAIT_SHAPE_APPLE && sprite->look.shade > 0;

  if (sprite->scale >= 0.5F)
    draw_dots (pen, get_box (pen, sprite), is_paired ? paired_apple : patterns[sprite->look.shape],
               ink);
}

/* Its size is rounded apart from its place, so that it does not change as the sprite moves. */
static void
draw_box (const KraitRetroPen *pen, const KraitSprite *sprite, KraitColor ink)
{
  cairo_rectangle_t bounds = krait_shape_get_bounds (sprite);
  KraitRect box = get_box (pen, sprite);

  box.x += to_pixels (pen, 0.5 + bounds.x * sprite->scale);
  box.y += to_pixels (pen, 0.5 + bounds.y * sprite->scale);
  box.width = to_pixels (pen, bounds.width * sprite->scale);
  box.height = to_pixels (pen, bounds.height * sprite->scale);
  if (box.width > 0)
    krait_retro_fill (pen, shrink (pen, box), ink);
}

static void
draw_wall (const KraitRetroPen *pen, const KraitSprite *sprite, KraitColor ink)
{
  krait_retro_fill (pen, get_box (pen, sprite), ink);
}

static void
draw_shadow (const KraitRetroPen *pen, const KraitSprite *sprite, KraitColor ink)
{
  KraitRect box = shrink (pen, get_box (pen, sprite));

  krait_retro_fill (pen, box, ink);
  krait_retro_fill (pen, (KraitRect){ box.x + 1, box.y + 1, box.width - 2, box.height - 2 },
                    pen->theme->inks[KRAIT_INK_FLOOR]);
}

/* @first is the top left block of the piece's square. */
static void
draw_blocks (const KraitRetroPen *pen, KraitRect first, guint blocks, KraitColor ink)
{
  for (int y = 0; y < KRAIT_PIECE_SIDE; y++)
    for (int x = 0; x < KRAIT_PIECE_SIDE; x++)
      if (krait_piece_has (blocks, x, y))
        krait_retro_fill (
            pen,
            shrink (pen, (KraitRect){ first.x + x * first.width, first.y + y * first.width,
                                      first.width, first.width }),
            ink);
}

static void
draw_piece (const KraitRetroPen *pen, const KraitSprite *sprite, KraitColor ink)
{
  draw_blocks (pen, get_box (pen, sprite), sprite->piece.blocks, ink);
}

/* The last of its cells draws the whole slot. */
static void
draw_slot (const KraitRetroPen *pen, const KraitSprite *sprite, KraitColor ink)
{
  KraitRect box = get_box (pen, sprite), blocks;
  int side = KRAIT_SLOT_SIDE * box.width, size = box.width * 3 / 4, margin = box.width / 4;

  if (sprite->look.shade != KRAIT_SLOT_SIDE * KRAIT_SLOT_SIDE - 1)
    return;
  box = (KraitRect){ box.x + box.width - side, box.y + box.width - side, side, side };
  krait_retro_fill (pen, box, pen->theme->inks[KRAIT_INK_EDGE]);
  krait_retro_fill (
      pen, (KraitRect){ box.x + margin, box.y + margin, side - 2 * margin, side - 2 * margin },
      pen->theme->inks[KRAIT_INK_FLOOR]);
  if (sprite->look.sides == 0)
    return;

  blocks = krait_piece_get_box (sprite->look.sides);
  draw_blocks (pen,
               (KraitRect){ box.x + (side - (2 * blocks.x + blocks.width) * size) / 2,
                            box.y + (side - (2 * blocks.y + blocks.height) * size) / 2, size,
                            size },
               sprite->look.sides, ink);
}

static void
draw_letters (const KraitRetroPen *pen, const KraitSprite *sprite, KraitColor ink)
{
  KraitRect box = get_box (pen, sprite);
  char text[] = { (char) sprite->look.sides, (char) sprite->look.shade, '\0' };

  krait_retro_fill (pen, box, ink);
  krait_retro_draw_text (pen, (KraitPoint){ box.x, box.y + 1 }, 1, g_strdelimit (text, "*", '+'),
                         pen->theme->inks[KRAIT_INK_FLOOR]);
}

static void
draw_inset (const KraitRetroPen *pen, const KraitSprite *sprite, KraitColor ink)
{
  const int n = KRAIT_INSET_SIDE;
  KraitRect box = get_box (pen, sprite);

  /* Each dot reaches the far corner, and the next ones cover all but its own part. */
  for (int i = 0; i < KRAIT_INSET_DOTS; i++)
    {
      int x = i % n * box.width / n, y = i / n * box.width / n;

      krait_retro_fill (pen, (KraitRect){ box.x + x, box.y + y, box.width - x, box.width - y },
                        pen->theme->inks[krait_inset_get_ink (sprite->look, i)]);
    }
}

static void
draw_pointer (const KraitRetroPen *pen, const KraitSprite *sprite, KraitColor ink)
{
  static const guint8 arrows[3][3][PATTERN_SIDE] = {
    { { 0x1e, 0x1c, 0x18, 0x10 }, { 0x04, 0x0e, 0x1f }, { 0x0f, 0x07, 0x03, 0x01 } },
    { { 0x04, 0x0c, 0x1c, 0x0c, 0x04 }, { 0 }, { 0x04, 0x06, 0x07, 0x06, 0x04 } },
    { { 0, 0x10, 0x18, 0x1c, 0x1e }, { 0, 0, 0x1f, 0x0e, 0x04 }, { 0, 0x01, 0x03, 0x07, 0x0f } },
  };
  KraitPoint way = krait_pointer_get_way (sprite->look);

  if (pen->layout->cell < PATTERN_SIDE)
    draw_box (pen, sprite, ink);
  else
    draw_dots (pen, get_box (pen, sprite), arrows[way.y + 1][way.x + 1], ink);
}

static void
draw_limit (const KraitRetroPen *pen, const KraitSprite *sprite, KraitColor ink)
{
  KraitRect box = get_box (pen, sprite);

  krait_retro_fill (
      pen, (KraitRect){ box.x + box.width / 4, box.y + box.height - 1, box.width / 2, 1 }, ink);
}

static void
draw_token (const KraitRetroPen *pen, const KraitSprite *sprite, KraitColor ink)
{
  KraitRect box = shrink (pen, get_box (pen, sprite));

  krait_retro_fill (pen, box, ink);
  draw_dots (pen, box, token_signs[sprite->look.sides], pen->theme->inks[KRAIT_INK_FLOOR]);
}

/* The faded ones of its trail are left out. */
static void
draw_ball (const KraitRetroPen *pen, const KraitSprite *sprite, KraitColor ink)
{
  if (sprite->look.shade == 0)
    draw_box (pen, sprite, ink);
}

void
krait_retro_draw_sprite (const KraitRetroPen *pen, const KraitSprite *sprite)
{
  static void (*const draws[KRAIT_N_SHAPES]) (const KraitRetroPen *, const KraitSprite *,
                                              KraitColor) = {
    [KRAIT_SHAPE_WALL] = draw_wall,       [KRAIT_SHAPE_BODY] = draw_body,
    [KRAIT_SHAPE_HEAD] = draw_head,       [KRAIT_SHAPE_BURST] = draw_burst,
    [KRAIT_SHAPE_SHADOW] = draw_shadow,   [KRAIT_SHAPE_PANEL] = draw_wall,
    [KRAIT_SHAPE_LETTERS] = draw_letters, [KRAIT_SHAPE_SLOT] = draw_slot,
    [KRAIT_SHAPE_LIMIT] = draw_limit,     [KRAIT_SHAPE_TOKEN] = draw_token,
    [KRAIT_SHAPE_PIECE] = draw_piece,     [KRAIT_SHAPE_BALL] = draw_ball,
    [KRAIT_SHAPE_INSET] = draw_inset,     [KRAIT_SHAPE_POINTER] = draw_pointer,
  };
  static const guint8 no_pattern[PATTERN_SIDE];
  KraitShape shape = sprite->look.shape;
  KraitColor ink = pen->theme->inks[pen->is_ghost ? KRAIT_INK_GHOST : sprite->look.ink];

  if (draws[shape])
    draws[shape](pen, sprite, ink);
  else if (pen->layout->cell >= PATTERN_SIDE &&
           memcmp (patterns[shape], no_pattern, sizeof no_pattern) != 0)
    draw_pattern (pen, sprite, ink);
  else
    draw_box (pen, sprite, ink);
}
