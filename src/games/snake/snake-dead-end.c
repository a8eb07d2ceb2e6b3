/* Food that a snake can reach, but never get away from. */

#include "snake-survey.h"

#define LONGEST_PASSAGE 1000

/* Bodies aside, and but for @barred. Sets @way to one of them. */
static int
count_ways (const SnakeState *state, guint32 cell, KraitDirection barred, KraitDirection *way)
{
  int count = 0;

  for (KraitDirection direction = 0; direction < KRAIT_N_DIRECTIONS; direction++)
    {
      guint32 next = snake_get_neighbour (state, cell, direction);

      if (direction != barred && next != SNAKE_NO_CELL &&
          (state->cells[next].kind <= SNAKE_CELL_BODY || state->cells[next].portal))
        {
          *way = direction;
          count++;
        }
    }
  return count;
}

static gboolean
leads_nowhere (const SnakeState *state, guint32 cell, KraitDirection way)
{
  int n_ways = 1;

  for (int i = 0; i < LONGEST_PASSAGE && n_ways == 1; i++)
    {
      cell = snake_get_neighbour (state, cell, way);
      if (state->cells[cell].portal)
        return FALSE;
      n_ways = count_ways (state, cell, krait_direction_opposite (way), &way);
    }
  return n_ways == 0;
}

gboolean
snake_is_in_dead_end (const SnakeState *state, guint32 cell)
{
  KraitDirection one = KRAIT_UP, other = KRAIT_UP;

  if (state->cells[cell].portal || count_ways (state, cell, KRAIT_NO_DIRECTION, &one) > 2)
    return FALSE;
  return count_ways (state, cell, one, &other) == 0 || leads_nowhere (state, cell, one) ||
         leads_nowhere (state, cell, other);
}
