#include "krait-mirror.h"

#include "krait-pieces.h"

/* The cells that the images so far have taken. */
typedef struct
{
  KraitPoint cells[2 * KRAIT_MAX_IMAGES];
  guint count;
} Taken;

const KraitImages *
krait_mirror_get_images (KraitMirror mirror)
{
  static const KraitImages images[KRAIT_N_MIRRORS] = {
    [KRAIT_MIRROR_NONE] = { 1, { KRAIT_TURN_NONE } },
    [KRAIT_MIRROR_LEFT_RIGHT] = { 2, { KRAIT_TURN_NONE, KRAIT_TURN_FLIP_X } },
    [KRAIT_MIRROR_TOP_BOTTOM] = { 2, { KRAIT_TURN_NONE, KRAIT_TURN_FLIP_Y } },
    [KRAIT_MIRROR_FOUR_WAY] = { 4,
                                { KRAIT_TURN_NONE, KRAIT_TURN_FLIP_X, KRAIT_TURN_FLIP_Y,
                                  KRAIT_TURN_HALF } },
    [KRAIT_MIRROR_ROTATIONAL] = { 2, { KRAIT_TURN_NONE, KRAIT_TURN_HALF } },
  };

  return &images[mirror];
}

KraitDirection
krait_turn_direction (KraitTurn turn, KraitDirection direction)
{
  KraitPoint turned = krait_turn_point (turn, krait_direction_offset (direction), 1, 1);

  direction = KRAIT_UP;
  while (!krait_point_equal (krait_direction_offset (direction), turned))
    direction++;
  return direction;
}

static gboolean
take (Taken *taken, KraitPoint a, KraitPoint b)
{
  for (guint i = 0; i < taken->count; i++)
    if (krait_point_equal (taken->cells[i], a) || krait_point_equal (taken->cells[i], b))
      return FALSE;
  taken->cells[taken->count++] = a;
  taken->cells[taken->count++] = b;
  return TRUE;
}

gboolean
krait_mirror_put_start (KraitMirror mirror, KraitLevel *level, KraitStart start)
{
  const KraitImages *images = krait_mirror_get_images (mirror);
  gboolean had_room = TRUE;
  Taken taken = { 0 };

  for (guint i = 0; i < images->count; i++)
    {
      KraitStart image = { krait_turn_point (images->turns[i], start.at, level->width,
                                             level->height),
                           krait_turn_direction (images->turns[i], start.heading) };

      if (take (&taken, image.at, image.at))
        had_room &= krait_pieces_put_start (level, image);
    }
  return had_room;
}

gboolean
krait_mirror_put_portal (KraitMirror mirror, KraitLevel *level, KraitPortal portal)
{
  const KraitImages *images = krait_mirror_get_images (mirror);
  gboolean had_room = TRUE;
  Taken taken = { 0 };

  for (guint i = 0; i < images->count; i++)
    {
      KraitPortal image = {
        portal.kind, krait_turn_point (images->turns[i], portal.from, level->width, level->height),
        krait_turn_point (images->turns[i], portal.to, level->width, level->height)
      };

      if (take (&taken, image.from, krait_portal_get_far_end (&image)))
        had_room &= krait_pieces_put_portal (level, image, G_MAXUINT);
    }
  return had_room;
}
