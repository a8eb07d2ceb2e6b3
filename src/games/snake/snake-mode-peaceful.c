/* Peaceful: a snake that would crash waits, and one that is shut in wriggles out backwards. */

#include "snake-rule.h"

/* Without a death, a run needs another end: to eat enough to fill the board. */
static void
start (SnakeState *self)
{
  guint32 to_fill = MAX (self->n_reachable, self->start_length + 1) - self->start_length;

  self->goal_meals = MIN (self->goal_meals, to_fill);
}

static gboolean
is_shut_in (const SnakeState *self, const Snake *snake)
{
  for (KraitDirection direction = 0; direction < KRAIT_N_DIRECTIONS; direction++)
    {
      guint32 cell = snake_look_ahead (self, snake->head, direction);

      if (direction != krait_direction_opposite (snake->heading) && cell != SNAKE_NO_CELL &&
          snake_can_enter (self, snake, cell))
        return FALSE;
    }
  return TRUE;
}

/* The heading is put back, or the opposite turn would be refused as a U-turn. */
static void
spare (SnakeState *self, Snake *snake)
{
  snake->heading = self->cells[snake->head].heading;
  snake->n_queued = 0;
  snake->is_held_up = TRUE;
}

static void
tick (SnakeState *self)
{
  for (Snake *snake = self->snakes; snake < self->snakes + self->n_snakes; snake++)
    {
      if (snake->is_held_up && is_shut_in (self, snake))
        {
          if (snake->length > 1)
            snake_shed_to (self, snake, snake->length - 1);
          else
            snake_reverse (self, snake);
        }
      snake->is_held_up = FALSE;
    }
}

const SnakeRule snake_peaceful = { .start = start, .spare = spare, .tick = tick };
