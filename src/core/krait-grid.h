/* Places and directions on a board. The origin is at the top left. */

#pragma once

#include <glib.h>

typedef enum
{
  KRAIT_UP,
  KRAIT_RIGHT,
  KRAIT_DOWN,
  KRAIT_LEFT,
  KRAIT_NO_DIRECTION,
} KraitDirection;

#define KRAIT_N_DIRECTIONS 4

typedef struct
{
  int x, y;
} KraitPoint;

typedef struct
{
  int x, y, width, height;
} KraitRect;

static inline KraitDirection
krait_direction_opposite (KraitDirection direction)
{
  return direction ^ 2;
}

static inline KraitPoint
krait_direction_offset (KraitDirection direction)
{
  static const KraitPoint offsets[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, 0 } };

  return offsets[direction];
}

static inline gboolean
krait_point_equal (KraitPoint a, KraitPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline gboolean
krait_rect_contains (KraitRect rect, KraitPoint point)
{
  return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
         point.y < rect.y + rect.height;
}

/* Moves @point one cell. Returns FALSE if that takes it over a deadly edge. */
static inline gboolean
krait_point_step (KraitPoint *point, KraitDirection direction, int width, int height, gboolean wrap)
{
  KraitPoint offset = krait_direction_offset (direction);

  point->x += offset.x;
  point->y += offset.y;
  if (G_LIKELY ((guint) point->x < (guint) width && (guint) point->y < (guint) height))
    return TRUE;

  point->x = (point->x + width) % width;
  point->y = (point->y + height) % height;
  return wrap;
}
