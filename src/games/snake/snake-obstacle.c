/* Where a new wall or poison may go. Only a cell's surroundings are looked at, so the cost is the
 * same on any board. */

#include "snake-state.h"

#define TRIES 200
#define CLEAR_OF_HEADS 4 /* steps */
#define RING_CELLS 8

static gboolean
is_floor (const SnakeState *self, guint32 cell)
{
  return cell != SNAKE_NO_CELL && self->cells[cell].kind <= SNAKE_CELL_BODY;
}

/* Clockwise from the cell above. */
static guint32
get_ring_cell (const SnakeState *self, guint32 cell, int place)
{
  cell = snake_get_neighbour (self, cell, place / 2);
  if (cell == SNAKE_NO_CELL || place % 2 == 0)
    return cell;
  return snake_get_neighbour (self, cell, (place / 2 + 1) % KRAIT_N_DIRECTIONS);
}

static int
count_ways_out (const SnakeState *self, guint32 cell)
{
  int count = 0;

  for (KraitDirection direction = 0; direction < KRAIT_N_DIRECTIONS; direction++)
    count += is_floor (self, snake_get_neighbour (self, cell, direction));
  return count;
}

/* If the floor round a cell is all in one piece, any way through the cell can go round it. */
static gboolean
can_go_round (const SnakeState *self, guint32 cell)
{
  int n_pieces = 0;

  for (int place = 0; place < RING_CELLS; place++)
    {
      guint32 here = get_ring_cell (self, cell, place);

      if (here != SNAKE_NO_CELL && self->cells[here].kind == SNAKE_CELL_PORTAL)
        return FALSE;
      if (!is_floor (self, here))
        continue;
      if (place % 2 == 0 && count_ways_out (self, here) < 3)
        return FALSE;
      n_pieces += !is_floor (self, get_ring_cell (self, cell, (place + 1) % RING_CELLS));
    }
  return n_pieces <= 1;
}

static gboolean
is_near_a_head (const SnakeState *self, guint32 cell)
{
  for (const Snake *snake = self->snakes; snake < self->snakes + self->n_snakes; snake++)
    if (snake->fate == SNAKE_ALIVE && snake_get_distance (self, snake->head, cell) < CLEAR_OF_HEADS)
      return TRUE;
  return FALSE;
}

guint32
snake_pick_obstacle_cell (SnakeState *self)
{
  for (int i = 0; i < TRIES && self->n_free > 0; i++)
    {
      guint32 cell = snake_pick_free_cell (self);

      if (self->cells[cell].portal == 0 && !is_near_a_head (self, cell) &&
          can_go_round (self, cell))
        return cell;
    }
  return SNAKE_NO_CELL;
}
