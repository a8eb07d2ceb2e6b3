#include "krait-generate.h"

#include "krait-pieces.h"
#include "krait-random.h"

/* Wide enough for a snake to turn round in, so that no passage is a trap. */
#define PASSAGE 2
#define LOOP_CHANCE 6 /* one wall in so many of a maze is opened to make a loop */
#define MAX_BLOCK_SIDE 4

typedef struct
{
  KraitLevel *level;
  KraitRandom random;
  int sparseness; /* 0 at the greatest density */
} Builder;

typedef struct
{
  Builder *builder;
  int columns, rows; /* of chambers */
} Maze;

static int
pick (Builder *self, int least, int most)
{
  return least + (int) krait_random_below (&self->random, most - least + 1);
}

static void
lay (Builder *self, KraitRect cells, KraitTile tile)
{
  for (int y = cells.y; y < cells.y + cells.height; y++)
    memset (&self->level->tiles[y * self->level->width + cells.x], (int) tile, cells.width);
}

static gboolean
is_clear (const Builder *self, KraitRect cells)
{
  for (int y = cells.y; y < cells.y + cells.height; y++)
    if (memchr (&self->level->tiles[y * self->level->width + cells.x], KRAIT_TILE_WALL,
                cells.width))
      return FALSE;
  return TRUE;
}

/* Opens the chambers from @a to @b, which are the same or neighbours, and the wall between them.
 * Chambers share out the board evenly. */
static void
open_chambers (const Maze *maze, KraitPoint a, KraitPoint b)
{
  int width = maze->builder->level->width + 1, height = maze->builder->level->height + 1;
  KraitRect span = krait_rect_between (a, b);
  KraitPoint first = { span.x * width / maze->columns, span.y * height / maze->rows };
  KraitPoint last = { (span.x + span.width) * width / maze->columns - 2,
                      (span.y + span.height) * height / maze->rows - 2 };

  lay (maze->builder, krait_rect_between (first, last), KRAIT_TILE_FLOOR);
}

/* Sets @next to a neighbour of @at at random, among those not yet @visited. */
static gboolean
pick_unvisited (const Maze *maze, const guint8 *visited, KraitPoint at, KraitPoint *next)
{
  KraitPoint choices[KRAIT_N_DIRECTIONS];
  int count = 0;

  for (KraitDirection side = 0; side < KRAIT_N_DIRECTIONS; side++)
    {
      KraitPoint beside = at;

      if (krait_point_step (&beside, side, maze->columns, maze->rows, FALSE) &&
          !visited[beside.y * maze->columns + beside.x])
        choices[count++] = beside;
    }
  if (count > 0)
    *next = choices[pick (maze->builder, 0, count - 1)];
  return count > 0;
}

/* A depth-first walk, which joins every chamber. */
static void
carve (const Maze *maze)
{
  gsize count = (gsize) maze->columns * maze->rows, depth = 1;
  guint8 *visited = g_malloc0 (count);
  KraitPoint *path = g_new0 (KraitPoint, count);

  open_chambers (maze, path[0], path[0]);
  while (depth > 0)
    {
      KraitPoint at = path[depth - 1], next;

      visited[at.y * maze->columns + at.x] = TRUE;
      if (pick_unvisited (maze, visited, at, &next))
        {
          open_chambers (maze, at, next);
          path[depth++] = next;
        }
      else
        depth--;
    }

  g_free (path);
  g_free (visited);
}

static void
build_maze (Builder *self)
{
  int pitch = PASSAGE + 1 + self->sparseness;
  Maze maze = { self, MAX (1, (self->level->width + 1) / pitch),
                MAX (1, (self->level->height + 1) / pitch) };

  lay (self, krait_level_get_bounds (self->level), KRAIT_TILE_WALL);
  carve (&maze);

  for (int y = 0; y < maze.rows; y++)
    for (int x = 0; x < maze.columns; x++)
      {
        KraitPoint at = { x, y }, beside = at;

        if (pick (self, 1, LOOP_CHANCE) == 1 &&
            krait_point_step (&beside, pick (self, KRAIT_RIGHT, KRAIT_DOWN), maze.columns,
                              maze.rows, FALSE))
          open_chambers (&maze, at, beside);
      }
}

/* Opens the first stretch of @wall, from a place at random, that has floor on both sides. Walls
 * that meet it are a room's side apart, so there always is one. */
static void
open_door (Builder *self, KraitRect wall)
{
  gboolean upright = wall.width == 1;
  int places = MAX (wall.width, wall.height) - PASSAGE + 1, first = pick (self, 0, places - 1);

  for (int i = 0; i < places; i++)
    {
      int along = (first + i) % places;
      KraitRect door = upright ? (KraitRect){ wall.x, wall.y + along, 1, PASSAGE }
                               : (KraitRect){ wall.x + along, wall.y, PASSAGE, 1 };
      KraitRect before = { door.x - upright, door.y - !upright, door.width, door.height };
      KraitRect after = { door.x + upright, door.y + !upright, door.width, door.height };

      if (is_clear (self, before) && is_clear (self, after))
        {
          lay (self, door, KRAIT_TILE_FLOOR);
          return;
        }
    }
}

/* Splits @room across its longer side, adding the parts to @rooms and the wall to @walls. */
static void
split_room (Builder *self, KraitRect room, GArray *rooms, GArray *walls)
{
  int least = PASSAGE + 1 + self->sparseness, side = MAX (room.width, room.height), at;
  KraitRect parts[2] = { room, room }, wall = room;

  if (side < 2 * least + 3)
    return;

  at = pick (self, least, side - least - 1);
  if (side == room.width)
    {
      parts[0].width = at;
      wall = (KraitRect){ room.x + at, room.y, 1, room.height };
      parts[1] = (KraitRect){ wall.x + 1, room.y, side - at - 1, room.height };
    }
  else
    {
      parts[0].height = at;
      wall = (KraitRect){ room.x, room.y + at, room.width, 1 };
      parts[1] = (KraitRect){ room.x, wall.y + 1, room.width, side - at - 1 };
    }
  lay (self, wall, KRAIT_TILE_WALL);
  g_array_append_val (walls, wall);
  g_array_append_vals (rooms, parts, 2);
}

static void
build_rooms (Builder *self)
{
  g_autoptr (GArray) rooms = g_array_new (FALSE, FALSE, sizeof (KraitRect));
  g_autoptr (GArray) walls = g_array_new (FALSE, FALSE, sizeof (KraitRect));
  KraitRect board = krait_level_get_bounds (self->level);

  g_array_append_val (rooms, board);
  for (guint i = 0; i < rooms->len; i++)
    split_room (self, g_array_index (rooms, KraitRect, i), rooms, walls);

  /* Only now, so that no later wall can block a door. A long wall gets more of them. */
  for (guint i = 0; i < walls->len; i++)
    {
      KraitRect wall = g_array_index (walls, KraitRect, i);

      for (int doors = 1 + MAX (wall.width, wall.height) / 10; doors > 0; doors--)
        open_door (self, wall);
    }
}

/* Each block has a passage all the way round it, so none can cut the floor in two. */
static void
build_blocks (Builder *self)
{
  KraitLevel *level = self->level;
  gsize tries = krait_level_get_area (level) / (2 << self->sparseness) + 1;

  while (tries-- > 0)
    {
      KraitRect ground = { 0 };

      ground.width = pick (self, 1, MAX_BLOCK_SIDE) + 2 * PASSAGE;
      ground.height = pick (self, 1, MAX_BLOCK_SIDE) + 2 * PASSAGE;
      if (ground.width > level->width || ground.height > level->height)
        continue;
      ground.x = pick (self, 0, level->width - ground.width);
      ground.y = pick (self, 0, level->height - ground.height);
      if (is_clear (self, ground))
        lay (self,
             (KraitRect){ ground.x + PASSAGE, ground.y + PASSAGE, ground.width - 2 * PASSAGE,
                          ground.height - 2 * PASSAGE },
             KRAIT_TILE_WALL);
    }
}

/* On the first floor from the middle of the board, in reading order. */
static void
put_start (KraitLevel *level)
{
  int index = level->height / 2 * level->width + level->width / 2;
  KraitPoint at;

  while (level->tiles[index] != KRAIT_TILE_FLOOR)
    index++;
  at = (KraitPoint){ index % level->width, index / level->width };
  krait_pieces_put_start (level,
                          (KraitStart){ at, krait_pieces_find_heading (level, at, KRAIT_RIGHT) });
}

void
krait_generate (KraitLevel *level, KraitGenerator generator, int density, guint64 seed)
{
  static void (*const build[KRAIT_N_GENERATORS]) (Builder *) = { build_maze, build_rooms,
                                                                 build_blocks };
  Builder builder = { level, { seed }, KRAIT_MAX_DENSITY - density };

  g_array_set_size (level->portals, 0);
  lay (&builder, krait_level_get_bounds (level), KRAIT_TILE_FLOOR);
  build[generator](&builder);
  put_start (level);
}
