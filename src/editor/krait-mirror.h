/* Flips and turns of a rectangle of cells, and the symmetries that painting can keep. */

#pragma once

#include "krait-level.h"

#define KRAIT_MAX_IMAGES 4

/* Any flip or turn is some of these, applied from first to last. */
typedef enum
{
  KRAIT_TURN_NONE = 0,
  KRAIT_TURN_FLIP_X = 1 << 0, /* left for right */
  KRAIT_TURN_FLIP_Y = 1 << 1,
  KRAIT_TURN_TRANSPOSE = 1 << 2,
  KRAIT_TURN_HALF = KRAIT_TURN_FLIP_X | KRAIT_TURN_FLIP_Y,
  KRAIT_TURN_CLOCKWISE = KRAIT_TURN_FLIP_Y | KRAIT_TURN_TRANSPOSE,
  KRAIT_TURN_ANTICLOCKWISE = KRAIT_TURN_FLIP_X | KRAIT_TURN_TRANSPOSE,
} KraitTurn;

typedef enum
{
  KRAIT_MIRROR_NONE,
  KRAIT_MIRROR_LEFT_RIGHT,
  KRAIT_MIRROR_TOP_BOTTOM,
  KRAIT_MIRROR_FOUR_WAY,
  KRAIT_MIRROR_ROTATIONAL,
  KRAIT_N_MIRRORS,
} KraitMirror;

/* The turns that give each image of what is painted. The first is the thing itself. */
typedef struct
{
  guint count;
  KraitTurn turns[KRAIT_MAX_IMAGES];
} KraitImages;

const KraitImages *krait_mirror_get_images (KraitMirror mirror);
KraitDirection krait_turn_direction (KraitTurn turn, KraitDirection direction);

/* @width and @height are the rectangle's before the turn. */
static inline KraitPoint
krait_turn_point (KraitTurn turn, KraitPoint at, int width, int height)
{
  int x = turn & KRAIT_TURN_FLIP_X ? width - 1 - at.x : at.x;
  int y = turn & KRAIT_TURN_FLIP_Y ? height - 1 - at.y : at.y;

  return turn & KRAIT_TURN_TRANSPOSE ? (KraitPoint){ y, x } : (KraitPoint){ x, y };
}

/* Each puts a piece and its images, but for any image that would cover an earlier one. Returns
 * FALSE if the level had no room for some. */
gboolean krait_mirror_put_start (KraitMirror mirror, KraitLevel *level, KraitStart start);
gboolean krait_mirror_put_portal (KraitMirror mirror, KraitLevel *level, KraitPortal portal);
