#include "krait-level-text.h"

#include "krait-error.h"
#include "krait-level-nibbles.h"
#include "krait-text.h"

#include <glib/gi18n.h>

/* The rows of a map, from its first line that is not blank to its last. */
typedef struct
{
  const char *rows[KRAIT_LEVEL_MAX_SIDE];
  int first_line;
  glong width, height;
} Map;

/* The KraitTile that @c stands for, or -1. */
static int
find_tile (gunichar c)
{
  const char *characters = KRAIT_TILE_CHARACTERS;
  const char *known = c < 128 ? strchr (characters, g_ascii_tolower ((char) c)) : NULL;

  if (c == 'x' || c == 'X')
    return KRAIT_TILE_WALL;
  if (g_unichar_type (c) == G_UNICODE_SPACE_SEPARATOR)
    return KRAIT_TILE_FLOOR;
  return known ? (int) (known - characters) : -1;
}

/* Drops the trailing spaces of @row, and returns how many characters are left. */
static glong
trim_row (char *row)
{
  char *end = row + strlen (row);

  while (end > row && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  *end = '\0';
  return g_utf8_strlen (row, -1);
}

static gboolean
check_row (const char *row, int line, GError **error)
{
  for (int column = 1; *row && column <= KRAIT_LEVEL_MAX_SIDE;
       row = g_utf8_next_char (row), column++)
    {
      g_autofree char *shown = NULL;

      if (find_tile (g_utf8_get_char (row)) >= 0)
        continue;
      if (*row == '\t')
        return krait_fail (
            error, KRAIT_ERROR_INVALID,
            _ ("Row %d, column %d: a tab has no fixed width; use spaces or . for floor"), line,
            column);

      shown = krait_text_first_character (row);
      return krait_fail (error, KRAIT_ERROR_INVALID,
                         _ ("Row %d, column %d: “%s” has no meaning in a text map, where # or x is "
                            "a wall, . or a space is floor, * is food and ^ > v < is a start"),
                         line, column, shown);
    }
  return TRUE;
}

static gboolean
split_rows (char *text, Map *map, GError **error)
{
  char *row;

  for (int line = 1; (row = krait_text_next_line (&text)); line++)
    {
      glong length = trim_row (row);

      if (length == 0)
        continue;
      if (map->height == 0)
        map->first_line = line;
      map->width = MAX (map->width, length);
      map->height = line - map->first_line + 1;

      if (map->height > KRAIT_LEVEL_MAX_SIDE)
        continue;
      if (!check_row (row, line, error))
        return FALSE;
      map->rows[map->height - 1] = row;
    }
  return krait_level_check_size (map->width, map->height, error);
}

/* Gives each floor cell the number of its room, from 1, and returns that of the largest. */
static guint32
find_largest_room (const KraitLevel *level, guint32 *rooms)
{
  gsize area = krait_level_get_area (level);
  g_autofree KraitPoint *cells = g_new (KraitPoint, area);
  guint32 largest = 0;
  gsize largest_size = 0;

  for (int first = 0; first < (int) area; first++)
    {
      gsize size = 0;

      if (rooms[first] || level->tiles[first] == KRAIT_TILE_WALL)
        continue;
      rooms[first] = first + 1;
      cells[size++] = (KraitPoint){ first % level->width, first / level->width };

      for (gsize i = 0; i < size * KRAIT_N_DIRECTIONS; i++)
        {
          KraitPoint at = cells[i / KRAIT_N_DIRECTIONS];
          gboolean inside =
              krait_point_step (&at, i % KRAIT_N_DIRECTIONS, level->width, level->height, FALSE);
          guint32 index = krait_level_index (level, at);

          if (inside && !rooms[index] && level->tiles[index] != KRAIT_TILE_WALL)
            {
              rooms[index] = first + 1;
              cells[size++] = at;
            }
        }

      if (size > largest_size)
        {
          largest = first + 1;
          largest_size = size;
        }
    }
  return largest;
}

typedef struct
{
  KraitStart start;
  int length;
  int off_centre;
} Runway;

/* Looks along one row or column for a longer stretch of plain floor in @room than @best. */
static void
find_runway (const KraitLevel *level, const guint32 *rooms, guint32 room, KraitStart from,
             Runway *best)
{
  KraitPoint step = krait_direction_offset (from.heading), at = from.at;
  int off_centre = step.x ? ABS (2 * at.y + 1 - level->height) : ABS (2 * at.x + 1 - level->width);
  int length = 0;

  for (; at.x < level->width && at.y < level->height; at.x += step.x, at.y += step.y)
    {
      guint32 index = krait_level_index (level, at);
      int ahead;

      length = rooms[index] == room && level->tiles[index] == KRAIT_TILE_FLOOR ? length + 1 : 0;
      if (length < best->length || (length == best->length && off_centre >= best->off_centre))
        continue;

      /* Room for the body behind, where that leaves as much ahead. */
      ahead = length - 1 - MIN (KRAIT_LEVEL_START_LENGTH - 1, (length - 1) / 2);
      *best = (Runway){ { { at.x - step.x * ahead, at.y - step.y * ahead }, from.heading },
                        length,
                        off_centre };
    }
}

/* On the longest straight of the largest room, so that the player has time to react. */
static void
add_start (KraitLevel *level)
{
  g_autofree guint32 *rooms = g_new0 (guint32, krait_level_get_area (level));
  guint32 room = find_largest_room (level, rooms);
  Runway best = { .length = 0 };

  for (int y = 0; y < level->height; y++)
    find_runway (level, rooms, room, (KraitStart){ { 0, y }, KRAIT_RIGHT }, &best);
  for (int x = 0; x < level->width; x++)
    find_runway (level, rooms, room, (KraitStart){ { x, 0 }, KRAIT_DOWN }, &best);

  if (best.length > 0)
    level->tiles[krait_level_index (level, best.start.at)] = KRAIT_TILE_START + best.start.heading;
}

static KraitLevel *
read_map (char *text, GError **error)
{
  Map map = { .height = 0 };
  KraitLevel *level;

  if (!split_rows (text, &map, error))
    return NULL;

  level = krait_level_new ((int) map.width, (int) map.height);
  for (int y = 0; y < level->height; y++)
    {
      guint8 *tile = level->tiles + krait_level_index (level, (KraitPoint){ 0, y });

      for (const char *at = map.rows[y]; at && *at; at = g_utf8_next_char (at))
        *tile++ = find_tile (g_utf8_get_char (at));
    }

  if (krait_level_count_starts (level) == 0)
    add_start (level);
  return level;
}

KraitLevel *
krait_level_from_text (const char *text, GError **error)
{
  g_autofree char *lines = g_utf8_make_valid (text, -1);

  return krait_text_is_nibbles (lines) ? krait_level_from_nibbles (lines, error)
                                       : read_map (lines, error);
}

char *
krait_level_to_text_map (const KraitLevel *level)
{
  gsize area = krait_level_get_area (level);
  GString *text = g_string_sized_new (area + level->height);

  for (gsize i = 0; i < area; i++)
    {
      g_string_append_c (text, KRAIT_TILE_CHARACTERS[level->tiles[i]]);
      if ((i + 1) % level->width == 0)
        g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

gboolean
krait_level_fits_text_map (const KraitLevel *level)
{
  g_autoptr (KraitLevel) plain = krait_level_new (level->width, level->height);
  g_autofree char *identity = krait_level_dup_identity (level);
  g_autofree char *plain_identity = NULL;

  memcpy (plain->tiles, level->tiles, krait_level_get_area (level));
  plain_identity = krait_level_dup_identity (plain);
  return g_str_equal (identity, plain_identity);
}

void
krait_level_name_after_file (KraitLevel *level, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  char *ending = strrchr (name, '.');
  g_autofree char *line = NULL;

  if (g_str_equal (path, "-"))
    return;
  if (ending && ending != name)
    *ending = '\0';

  line = krait_text_one_line (name);
  g_free (level->name);
  level->name = krait_text_fit_name (line);
}
