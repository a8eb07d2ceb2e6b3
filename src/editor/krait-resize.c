#include "krait-resize.h"

#include "krait-pieces.h"

KraitRect
krait_resize_get_frame (const KraitLevel *level, int width, int height, KraitPoint anchor)
{
  return (KraitRect){ (level->width - width) * anchor.x / 2,
                      (level->height - height) * anchor.y / 2, width, height };
}

KraitLevel *
krait_resize_blank (const KraitLevel *level, int width, int height)
{
  g_autoptr (GArray) no_portals = g_array_new (FALSE, FALSE, sizeof (KraitPortal));
  KraitLevel settings = *level;
  KraitLevel *blank;

  settings.width = settings.height = 0;
  settings.portals = no_portals;
  blank = krait_level_copy (&settings);
  blank->width = width;
  blank->height = height;
  g_free (blank->tiles);
  blank->tiles = g_malloc0 (krait_level_get_area (blank));
  return blank;
}

KraitLevel *
krait_resize (const KraitLevel *level, KraitRect frame)
{
  KraitLevel *resized = krait_resize_blank (level, frame.width, frame.height);
  KraitRect kept = krait_rect_intersect (frame, krait_level_get_bounds (level));
  KraitPoint shift = { -frame.x, -frame.y };

  for (KraitPoint at = { kept.x, kept.y }; at.y < kept.y + kept.height; at.y++)
    memcpy (&resized->tiles[krait_level_index (resized, krait_point_add (at, shift))],
            &level->tiles[krait_level_index (level, at)], kept.width);

  for (guint i = 0; i < level->portals->len; i++)
    {
      KraitPortal portal = *krait_level_get_portal (level, i);

      if (!krait_rect_contains (frame, portal.from) ||
          !krait_rect_contains (frame, krait_portal_get_far_end (&portal)))
        continue;
      portal.from = krait_point_add (portal.from, shift);
      if (portal.kind != KRAIT_PORTAL_RANDOM)
        portal.to = krait_point_add (portal.to, shift);
      g_array_append_val (resized->portals, portal);
    }
  return resized;
}

KraitLosses
krait_resize_count_losses (const KraitLevel *level, KraitRect frame)
{
  g_autoptr (KraitLevel) left = krait_resize (level, frame);

  return (KraitLosses){
    krait_level_count_tiles (level, KRAIT_TILE_WALL) -
        krait_level_count_tiles (left, KRAIT_TILE_WALL),
    krait_level_count_tiles (level, KRAIT_TILE_FOOD) -
        krait_level_count_tiles (left, KRAIT_TILE_FOOD),
    krait_level_count_starts (level) - krait_level_count_starts (left),
    level->portals->len - left->portals->len,
  };
}
