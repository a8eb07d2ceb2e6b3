#include "snake-pilot.h"

/* The trip runs to and fro along an even number of rows, and back up the first column. */
static guint32
get_rank (const SnakeCycle *cycle, const SnakeState *state, guint32 cell)
{
  KraitPoint at = snake_cell_point (state, cell);
  guint32 width = cycle->transposed ? state->height : state->width;
  guint32 x = cycle->transposed ? at.y : at.x;
  guint32 y = cycle->transposed ? at.x : at.y;
  guint32 rank;

  if (cycle->mirrored)
    x = width - 1 - x;

  if (x == 0)
    rank = state->n_cells - 1 - y;
  else
    rank = y * (width - 1) + (y % 2 == 0 ? x - 1 : width - 1 - x);
  return cycle->reversed ? state->n_cells - 1 - rank : rank;
}

static guint32
count_steps (const SnakeCycle *cycle, const SnakeState *state, guint32 from, guint32 to)
{
  return (get_rank (cycle, state, to) + state->n_cells - get_rank (cycle, state, from)) %
         state->n_cells;
}

static gboolean
lies_along (const SnakeCycle *cycle, const SnakeState *state, const Snake *snake)
{
  guint32 behind = snake_look_ahead (state, snake->head, krait_direction_opposite (snake->heading));
  guint64 covered = snake->full_length - snake->length;

  if (behind != SNAKE_NO_CELL && count_steps (cycle, state, snake->head, behind) == 1)
    return FALSE;

  for (guint32 cell = snake->tail; cell != snake->head; cell = state->cells[cell].link)
    covered += count_steps (cycle, state, cell, state->cells[cell].link);
  return covered < state->n_cells;
}

gboolean
snake_cycle_find (SnakeCycle *cycle, const SnakeState *state, const Snake *snake)
{
  for (int variant = 0; variant < 8; variant++)
    {
      *cycle = (SnakeCycle){ variant / 4, variant / 2 % 2, variant % 2 };
      if ((cycle->transposed ? state->width : state->height) % 2 == 0 &&
          lies_along (cycle, state, snake))
        return TRUE;
    }
  return FALSE;
}

/* How far along the trip the head may skip: never past food or up to the tail. */
static guint32
get_longest_skip (const SnakeCycle *cycle, const SnakeState *state, const Snake *snake)
{
  guint32 to_tail = count_steps (cycle, state, snake->head, snake->tail);
  guint32 longest = MAX (to_tail, 2) - 1;

  /* On a crowded board the gaps that a skip leaves cost more than it saves. */
  if (state->n_food == 0 || snake->length < snake->full_length ||
      snake->length > state->n_cells / 2)
    return 1;

  for (guint32 i = 0; i < state->n_food; i++)
    longest = MIN (longest, count_steps (cycle, state, snake->head, state->food[i]));
  return longest;
}

KraitDirection
snake_cycle_choose (const SnakeCycle *cycle, const SnakeState *state, const Snake *snake)
{
  guint32 longest = get_longest_skip (cycle, state, snake);
  KraitDirection best = snake->heading;
  guint32 best_distance = 0;

  for (KraitDirection direction = 0; direction < KRAIT_N_DIRECTIONS; direction++)
    {
      guint32 cell = snake_look_ahead (state, snake->head, direction);
      guint32 distance = cell == SNAKE_NO_CELL ? 0 : count_steps (cycle, state, snake->head, cell);
      guint32 onward = cell == SNAKE_NO_CELL ? 0 : count_steps (cycle, state, cell, snake->head);

      /* A step against the trip would leave a short snake having to turn on the spot. */
      if (distance > best_distance && distance <= longest && onward != 1)
        {
          best = direction;
          best_distance = distance;
        }
    }
  return best;
}
