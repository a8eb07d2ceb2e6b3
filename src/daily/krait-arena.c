#include "krait-arena.h"

#include "krait-level-reach.h"
#include "krait-random.h"

#define WIDTH KRAIT_ARENA_WIDTH
#define HEIGHT KRAIT_ARENA_HEIGHT
#define START_X 3
#define START_Y (HEIGHT / 2)
#define MIN_WALLS 16
#define MORE_WALLS 20
#define MAX_TRIES 60

/* Keeps the arena's random numbers apart from those of its food. */
#define ARENA_STREAM 0x6172656e61U

typedef enum
{
  MIRRORED,
  TURNED,
  N_SYMMETRIES
} Symmetry;

/* Each piece is two arms from a corner: a post, bars, and angles. */
static const KraitPoint pieces[] = { { 1, 1 }, { 2, 1 }, { 3, 1 }, { 4, 1 }, { 1, 2 }, { 1, 3 },
                                     { 1, 4 }, { 2, 2 }, { 3, 2 }, { 2, 3 }, { 3, 3 } };

static void
put_wall (KraitLevel *level, Symmetry symmetry, KraitPoint at)
{
  KraitPoint far = { WIDTH - 1 - at.x, HEIGHT - 1 - at.y };
  const KraitPoint images[] = { at, far, { far.x, at.y }, { at.x, far.y } };

  for (int i = 0; i < (symmetry == MIRRORED ? 4 : 2); i++)
    if (krait_rect_contains ((KraitRect){ 0, 0, WIDTH, HEIGHT }, at) && at.y != START_Y)
      level->tiles[krait_level_index (level, images[i])] = KRAIT_TILE_WALL;
}

static void
put_piece (KraitLevel *level, Symmetry symmetry, KraitRandom *random)
{
  KraitPoint arms = pieces[krait_random_below (random, G_N_ELEMENTS (pieces))];
  int x = (int) krait_random_below (random, WIDTH);
  int y = (int) krait_random_below (random, START_Y);
  int across = krait_random_below (random, 2) ? 1 : -1;
  int down = krait_random_below (random, 2) ? 1 : -1;

  for (int i = 0; i < arms.x; i++)
    put_wall (level, symmetry, (KraitPoint){ x + i * across, y });
  for (int i = 1; i < arms.y; i++)
    put_wall (level, symmetry, (KraitPoint){ x, y + i * down });
}

static gboolean
is_wall (const KraitLevel *level, int x, int y)
{
  return level->tiles[y * WIDTH + x] == KRAIT_TILE_WALL;
}

/* The places of a 2×2 square, as a level in which its top left corner can be moved about. */
static KraitLevel *
map_squares (const KraitLevel *level)
{
  KraitLevel *squares = krait_level_copy (level);

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      if (x + 1 == WIDTH || y + 1 == HEIGHT || is_wall (level, x + 1, y) ||
          is_wall (level, x, y + 1) || is_wall (level, x + 1, y + 1))
        squares->tiles[y * WIDTH + x] = KRAIT_TILE_WALL;
  return squares;
}

static gboolean
is_covered (const guint8 *reach, int x, int y)
{
  for (int top = MAX (y - 1, 0); top <= y; top++)
    for (int left = MAX (x - 1, 0); left <= x; left++)
      if (reach[top * WIDTH + left] == KRAIT_REACH_OPEN)
        return TRUE;
  return FALSE;
}

/* A 2×2 square can slide to every floor cell, so a snake of any length has a way in and out. */
static gboolean
is_fair (const KraitLevel *level)
{
  g_autoptr (KraitLevel) squares = map_squares (level);
  g_autofree guint8 *reach = krait_level_map_reach (squares, 1);

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      if (!is_wall (level, x, y) && !is_covered (reach, x, y))
        return FALSE;
  return TRUE;
}

KraitLevel *
krait_arena_new (KraitDay day)
{
  KraitLevel *level = krait_level_new (WIDTH, HEIGHT);
  KraitRandom random = { krait_day_to_number (day) ^ ARENA_STREAM << 24 };
  Symmetry symmetry = krait_random_below (&random, N_SYMMETRIES);
  guint walls = MIN_WALLS + krait_random_below (&random, MORE_WALLS);

  g_free (level->name);
  level->name = krait_day_to_text (day);
  level->mode = KRAIT_MODE_DAILY;
  level->has_seed = TRUE;
  level->seed = krait_day_to_number (day);
  level->tiles[START_Y * WIDTH + START_X] = KRAIT_TILE_START + KRAIT_RIGHT;

  for (int i = 0; i < MAX_TRIES && krait_level_count_tiles (level, KRAIT_TILE_WALL) < walls; i++)
    {
      guint8 before[WIDTH * HEIGHT];

      memcpy (before, level->tiles, sizeof before);
      put_piece (level, symmetry, &random);
      if (!is_fair (level))
        memcpy (level->tiles, before, sizeof before);
    }

  /* Last, so that the floor is connected without it. */
  level->wrap = krait_random_below (&random, 4) == 0;
  return level;
}

KraitDay
krait_arena_find_day (const KraitSetup *setup)
{
  KraitDay day = setup->level && setup->level->mode == KRAIT_MODE_DAILY
                     ? krait_day_from_number (setup->seed)
                     : KRAIT_NO_DAY;
  g_autoptr (KraitLevel) arena = day == KRAIT_NO_DAY ? NULL : krait_arena_new (day);
  g_auto (KraitSetup) challenge = { NULL };

  krait_setup_init (&challenge, setup->game, arena, setup->seed);
  if (!arena || !krait_setup_prepare (&challenge, NULL))
    return KRAIT_NO_DAY;
  return g_str_equal (challenge.table, setup->table) ? day : KRAIT_NO_DAY;
}
