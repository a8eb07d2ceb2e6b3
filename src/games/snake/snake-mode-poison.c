/* Poison: toadstools kill. They move at each meal, and grow in number. */

#include "snake-rule.h"

#define FIRST_COUNT 3
#define MEALS_PER_TOADSTOOL 2
#define CELLS_PER_TOADSTOOL 16

static void
meal (SnakeState *self, Snake *snake)
{
  while (self->n_poison > 0)
    snake_clear_cell (self, self->poison[--self->n_poison]);
}

static void
serve (SnakeState *self)
{
  guint32 most = MIN (SNAKE_MAX_POISON, self->n_reachable / CELLS_PER_TOADSTOOL);
  guint32 wanted = MIN (FIRST_COUNT + self->meals / MEALS_PER_TOADSTOOL, most);

  while (self->n_poison < wanted)
    {
      guint32 cell = snake_pick_obstacle_cell (self);

      if (cell == SNAKE_NO_CELL)
        return;
      snake_place (self, cell, SNAKE_CELL_POISON);
      self->poison[self->n_poison++] = cell;
    }
}

const SnakeRule snake_poison = { .meal = meal, .serve = serve };
