#include "snake-streets.h"

#define BORDER_POST 0
#define FIRST_TIME (4 * KRAIT_LEVEL_MAX_COUNT)

static guint16
get_block (const SnakeState *state, KraitPoint at)
{
  return 1 + at.y / 2 * (state->width / 2) + at.x / 2;
}

static guint16
get_corner (const SnakeState *state, KraitPoint at)
{
  if (at.x == 0 || at.y == 0 || at.x == state->width - 1 || at.y == state->height - 1)
    return BORDER_POST;
  return state->n_cells / 4 + get_block (state, (KraitPoint){ at.x + 1, at.y + 1 });
}

static void
add_way (SnakeCrossing *crossing, const SnakeState *state, KraitPoint from,
         KraitDirection direction)
{
  KraitPoint to = from;
  guint16 (*get_post) (const SnakeState *, KraitPoint);

  if (!krait_point_step (&to, direction, state->width, state->height, FALSE))
    return;
  get_post = get_block (state, from) != get_block (state, to) ? get_block : get_corner;
  crossing->ways[crossing->n_ways++] =
      (SnakeStreet){ snake_cell_index (state, to), get_post (state, from), get_post (state, to),
                     direction };
}

void
snake_streets_lay (SnakeCrossing *crossings, const SnakeState *state, gboolean reversed)
{
  for (guint32 cell = 0; cell < state->n_cells; cell++)
    {
      KraitPoint at = snake_cell_point (state, cell);
      gboolean rightwards = at.y % 2 == reversed, downwards = at.x % 2 != reversed;

      crossings[cell] = (SnakeCrossing){ .junction = (at.y + downwards) * (state->width + 1) +
                                                     at.x + rightwards };
      add_way (&crossings[cell], state, at, rightwards ? KRAIT_RIGHT : KRAIT_LEFT);
      add_way (&crossings[cell], state, at, downwards ? KRAIT_DOWN : KRAIT_UP);
    }
}

gboolean
snake_trail_step (SnakeTrail *trail, const SnakeCrossing *crossings, const SnakeStreet *way)
{
  const SnakeCrossing *from = &crossings[trail->head];
  gboolean is_free = snake_trail_get_free_time (trail, way) <= trail->now + 1;

  trail->sound_at = MAX (trail->sound_at, snake_trail_get_sound_time (trail, from, way));
  trail->post_time[way->post_left] = trail->now;
  trail->post_junction[way->post_left] = from->junction;
  trail->head = way->to;
  trail->cell_time[way->to] = ++trail->now;
  return is_free;
}

gboolean
snake_trail_read (SnakeTrail *trail, const SnakeCrossing *crossings, const SnakeState *state)
{
  const Snake *snake = &state->snakes[0];

  *trail = (SnakeTrail){ .now = FIRST_TIME, .length = snake->full_length, .head = snake->tail };
  trail->cell_time[snake->tail] = trail->now;

  while (trail->head != snake->head)
    {
      const SnakeCrossing *from = &crossings[trail->head];
      guint32 next = state->cells[trail->head].link;
      const SnakeStreet *way = &from->ways[from->ways[0].to != next];

      if (way == from->ways + from->n_ways || way->to != next)
        return FALSE;
      snake_trail_step (trail, crossings, way);
    }

  /* A snake of one cell has a heading too, and cannot turn back. */
  for (int i = 0; i < crossings[snake->head].n_ways; i++)
    if (crossings[snake->head].ways[i].direction == krait_direction_opposite (snake->heading))
      return FALSE;
  return TRUE;
}
