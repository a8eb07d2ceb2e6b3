/* Twin: head and tail swap at each meal, with a moment's rest in which to find the new head. */

#include "snake-rule.h"

#define REST_TICKS 4

static void
meal (SnakeState *self, Snake *snake)
{
  snake->rest = REST_TICKS;
}

/* The swap waits for one tick, so that the bite is seen. */
static void
tick (SnakeState *self)
{
  for (Snake *snake = self->snakes; snake < self->snakes + self->n_snakes; snake++)
    if (snake->meal_tick > 0 && snake->meal_tick + 1 == self->base.ticks &&
        snake_is_food (snake->meal))
      snake_reverse (self, snake);
}

const SnakeRule snake_twin = { .meal = meal, .tick = tick };
