#include "krait-level-nibbles.h"

#include "krait-error.h"
#include "krait-text.h"

#include <glib/gi18n.h>

#define WIDTH 92
#define HEIGHT 66
#define N_WARPS ('Z' - 'R' + 1)
#define BLOCK_CELLS 4

/* Indexed by KraitTile. */
static const char *const alphabet[KRAIT_N_TILES] = {
  [KRAIT_TILE_FLOOR] = "a.+",
  [KRAIT_TILE_WALL] = "bcdefghijkl┃━┗┛┏┓┻┣┫┳╋",
  [KRAIT_TILE_FOOD] = "",
  [KRAIT_TILE_START + KRAIT_UP] = "m▲",
  [KRAIT_TILE_START + KRAIT_LEFT] = "n◀",
  [KRAIT_TILE_START + KRAIT_DOWN] = "o▼",
  [KRAIT_TILE_START + KRAIT_RIGHT] = "p▶",
};

typedef struct
{
  KraitPoint entrances[2]; /* the bottom right cells of 2×2 blocks */
  KraitPoint exit;
  int n_entrances;
  gboolean has_exit;
} Warp;

typedef struct
{
  KraitLevel *level;
  int line; /* in the file, which may have blank ones */
  Warp warps[N_WARPS];
  gboolean in_block[HEIGHT][WIDTH];
} Reader;

gboolean
krait_text_is_nibbles (const char *text)
{
  gsize lines = 0, letters = 0, map_walls = 0, all = 0;

  for (; *text && all < (gsize) WIDTH * HEIGHT; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      all += !g_unichar_isspace (c);
      letters += c >= 'a' && c <= 'l';
      map_walls += c == '#' || c == 'x' || c == 'X';
      for (KraitTile tile = 0; c > 127 && tile < KRAIT_N_TILES; tile++)
        lines += g_utf8_strchr (alphabet[tile], -1, c) != NULL;
    }
  return lines > map_walls || (all >= WIDTH && letters > all * 3 / 4);
}

static gboolean
fail_at (const Reader *self, KraitPoint at, gunichar c, const char *cause, GError **error)
{
  char character[8] = { 0 };
  g_autofree char *shown = NULL;

  g_unichar_to_utf8 (c, character);
  shown = krait_text_one_line (character);
  /* Translators: the place, the character that stands there, and what is wrong with it. */
  return krait_fail (error, KRAIT_ERROR_INVALID, _ ("Row %d, column %d (“%s”): %s"), self->line,
                     at.x + 1, shown, cause);
}

static KraitPoint
block_cell (KraitPoint corner, int i)
{
  return (KraitPoint){ corner.x - 1 + i % 2, corner.y - 1 + i / 2 };
}

static gboolean
claim_block (Reader *self, KraitPoint corner)
{
  if (corner.x == 0 || corner.y == 0)
    return FALSE;

  for (int i = 0; i < BLOCK_CELLS; i++)
    {
      KraitPoint at = block_cell (corner, i);

      if (self->in_block[at.y][at.x] ||
          self->level->tiles[krait_level_index (self->level, at)] != KRAIT_TILE_FLOOR)
        return FALSE;
      self->in_block[at.y][at.x] = TRUE;
    }
  return TRUE;
}

/* Each cell of a block becomes a portal. Those of a two-way warp are paired crosswise, so that a
 * snake which enters one block comes out beyond the far side of the other. */
static void
add_portals (KraitLevel *level, KraitPortalKind kind, KraitPoint corner, KraitPoint to)
{
  for (int i = 0; i < BLOCK_CELLS; i++)
    {
      KraitPortal portal = { kind, block_cell (corner, i),
                             kind == KRAIT_PORTAL_TWO_WAY ? block_cell (to, BLOCK_CELLS - 1 - i)
                                                          : to };

      g_array_append_val (level->portals, portal);
    }
}

static gboolean
read_entrance (Reader *self, KraitPoint at, gunichar c, GError **error)
{
  Warp *warp;

  if (!claim_block (self, at))
    return fail_at (self, at, c, _ ("a warp needs free floor above it and to its left"), error);
  if (c == 'Q')
    {
      add_portals (self->level, KRAIT_PORTAL_RANDOM, at, (KraitPoint){ 0, 0 });
      return TRUE;
    }

  warp = &self->warps[c - 'R'];
  if (warp->n_entrances == G_N_ELEMENTS (warp->entrances))
    return fail_at (self, at, c, _ ("this warp has two entrances already"), error);

  warp->entrances[warp->n_entrances++] = at;
  return TRUE;
}

static gboolean
read_cell (Reader *self, KraitPoint at, gunichar c, GError **error)
{
  for (KraitTile tile = 0; tile < KRAIT_N_TILES; tile++)
    if (g_utf8_strchr (alphabet[tile], -1, c))
      {
        self->level->tiles[krait_level_index (self->level, at)] = tile;
        return TRUE;
      }

  if (c >= 'Q' && c <= 'Z')
    return read_entrance (self, at, c, error);
  if (c < 'r' || c > 'z')
    return fail_at (self, at, c, _ ("it has no meaning in a GNOME Nibbles level"), error);
  if (self->warps[c - 'r'].has_exit)
    return fail_at (self, at, c, _ ("this warp has an exit already"), error);

  self->warps[c - 'r'].exit = at;
  self->warps[c - 'r'].has_exit = TRUE;
  return TRUE;
}

static gboolean
read_row (Reader *self, const char *row, int y, GError **error)
{
  glong length = g_utf8_strlen (row, -1);

  if (y == HEIGHT)
    return krait_fail (error, KRAIT_ERROR_INVALID,
                       _ ("Row %d is one too many: a GNOME Nibbles level has %d"), self->line,
                       HEIGHT);

  for (int x = 0; x < MIN (length, WIDTH); x++, row = g_utf8_next_char (row))
    if (!read_cell (self, (KraitPoint){ x, y }, g_utf8_get_char (row), error))
      return FALSE;

  if (length != WIDTH)
    return krait_fail (error, KRAIT_ERROR_INVALID,
                       _ ("Row %d ends at column %ld, but in a GNOME Nibbles level it ends at %d"),
                       self->line, length, WIDTH);
  return TRUE;
}

/* A lone entrance without an exit leads to a random place. */
static void
link_warp (KraitLevel *level, const Warp *warp)
{
  if (warp->n_entrances == 2)
    add_portals (level, KRAIT_PORTAL_TWO_WAY, warp->entrances[0], warp->entrances[1]);
  else if (warp->n_entrances == 1)
    add_portals (level, warp->has_exit ? KRAIT_PORTAL_ONE_WAY : KRAIT_PORTAL_RANDOM,
                 warp->entrances[0], warp->exit);
}

static gboolean
read_level (Reader *self, char *text, GError **error)
{
  int y = 0, last_line = 0;
  char *row;

  for (self->line = 1; (row = krait_text_next_line (&text)); self->line++)
    if (*g_strstrip (row))
      {
        if (!read_row (self, row, y++, error))
          return FALSE;
        last_line = self->line;
      }

  if (y < HEIGHT)
    return krait_fail (error, KRAIT_ERROR_INVALID,
                       _ ("It ends after row %d, but a GNOME Nibbles level has %d rows"), last_line,
                       HEIGHT);

  for (int i = 0; i < N_WARPS; i++)
    link_warp (self->level, &self->warps[i]);
  return krait_level_check_portal_count (self->level->portals->len, error);
}

KraitLevel *
krait_level_from_nibbles (char *text, GError **error)
{
  g_autoptr (KraitLevel) level = krait_level_new (WIDTH, HEIGHT);
  Reader reader = { level };

  level->wrap = TRUE;
  return read_level (&reader, text, error) ? g_steal_pointer (&level) : NULL;
}
