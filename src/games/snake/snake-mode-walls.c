/* Walls: each meal builds one. */

#include "snake-rule.h"

static void
meal (SnakeState *self, Snake *snake)
{
  guint32 cell = snake_pick_obstacle_cell (self);

  if (cell != SNAKE_NO_CELL)
    snake_place (self, cell, SNAKE_CELL_BUILT_WALL);
}

const SnakeRule snake_walls = { .meal = meal };
