/* Each KraitShape as flat rectangles. They differ in outline, since a theme may have one colour. */

#include "krait-retro-pen.h"
#include "krait-shapes.h"

#include <math.h>

#define PATTERN_SIDE 5

/* A row is five bits, with the highest for the left. A shape with none is a plain box. */
static const guint8 patterns[KRAIT_N_SHAPES][PATTERN_SIDE] = {
  [KRAIT_SHAPE_APPLE] = { 0x02, 0x0e, 0x1f, 0x1f, 0x0e },
  [KRAIT_SHAPE_PEAR] = { 0x04, 0x04, 0x0e, 0x1f, 0x0e },
  [KRAIT_SHAPE_PORTAL] = { 0x0e, 0x11, 0x15, 0x11, 0x0e },
  [KRAIT_SHAPE_PORTAL_EXIT] = { 0x11, 0x00, 0x04, 0x00, 0x11 },
};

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
draw_pattern (const KraitRetroPen *pen, const KraitSprite *sprite, KraitColor ink)
{
  KraitRect box = get_box (pen, sprite);
  int dot = box.width / PATTERN_SIDE, margin = box.width % PATTERN_SIDE / 2;

  for (int y = 0; y < PATTERN_SIDE && sprite->scale >= 0.5F; y++)
    for (int x = 0; x < PATTERN_SIDE; x++)
      if (patterns[sprite->look.shape][y] >> (PATTERN_SIDE - 1 - x) & 1)
        krait_retro_fill (
            pen, (KraitRect){ box.x + margin + x * dot, box.y + margin + y * dot, dot, dot }, ink);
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

void
krait_retro_draw_sprite (const KraitRetroPen *pen, const KraitSprite *sprite)
{
  static const guint8 no_pattern[PATTERN_SIDE];
  KraitShape shape = sprite->look.shape;
  KraitColor ink = pen->theme->inks[pen->is_ghost ? KRAIT_INK_GHOST : sprite->look.ink];

  if (shape == KRAIT_SHAPE_WALL)
    krait_retro_fill (pen, get_box (pen, sprite), ink);
  else if (shape == KRAIT_SHAPE_BODY)
    draw_body (pen, sprite, ink);
  else if (shape == KRAIT_SHAPE_HEAD)
    draw_head (pen, sprite, ink);
  else if (shape == KRAIT_SHAPE_BURST)
    draw_burst (pen, sprite, ink);
  else if (pen->layout->cell >= PATTERN_SIDE &&
           memcmp (patterns[shape], no_pattern, sizeof no_pattern) != 0)
    draw_pattern (pen, sprite, ink);
  else
    draw_box (pen, sprite, ink);
}
