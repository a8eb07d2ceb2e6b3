#include "drawing.h"

void
drawing_start (KraitSketch *sketch, const char *rows, const char *members)
{
  g_autoptr (KraitLevel) level = support_level (rows, members);

  krait_sketch_init (sketch, level);
}

void
drawing_drag (KraitSketch *sketch, KraitTool tool, KraitPoint from, KraitPoint to)
{
  sketch->kit.tool = tool;
  krait_sketch_press (sketch, from, FALSE);
  krait_sketch_move (sketch, to);
  krait_sketch_release (sketch);
}

static char
get_character (const KraitLevel *level, KraitPoint at)
{
  const KraitPortal *portal = krait_pieces_find_portal (level, at);
  KraitTile tile = krait_level_get_tile (level, at);

  if (!portal || tile != KRAIT_TILE_FLOOR)
    return KRAIT_TILE_CHARACTERS[tile];
  return krait_portal_has_entrance_in (portal, krait_rect_between (at, at)) ? 'O' : 'o';
}

char *
drawing_dup_rows (const KraitLevel *level)
{
  GString *rows = g_string_new (NULL);

  for (int y = 0; y < level->height; y++)
    {
      for (int x = 0; x < level->width; x++)
        g_string_append_c (rows, get_character (level, AT (x, y)));
      g_string_append_c (rows, ' ');
    }
  return g_strchomp (g_string_free (rows, FALSE));
}
