/* One snake on its own: how the run is won and lost. */

#include "snake-rule.h"

#include <glib/gi18n.h>

static void
tick (SnakeState *self)
{
  const Snake *snake = &self->snakes[0];
  gboolean has_filled = snake->vacated == SNAKE_NO_CELL && snake->length == self->n_reachable;

  if (snake->fate != SNAKE_ALIVE)
    self->base.outcome = KRAIT_LOST;
  else if (has_filled || self->meals >= self->goal_meals || self->base.elapsed_ns >= self->goal_ns)
    self->base.outcome = KRAIT_WON;
}

void
snake_report_goal (const SnakeState *self, KraitReport *out)
{
  if (self->goal_ns != G_MAXINT64)
    snake_report_number (out, "seconds_left", N_ ("Seconds Left"),
                         snake_get_seconds_until (self, self->goal_ns));
  else if (self->goal_meals != G_MAXUINT32)
    snake_report_number (out, "food_left", N_ ("To Eat"),
                         self->goal_meals - MIN (self->meals, self->goal_meals));
}

static void
report (const SnakeState *self, KraitReport *out)
{
  static const char *const deaths[] = {
    [SNAKE_HIT_EDGE] = N_ ("You ran into the edge"),
    [SNAKE_HIT_WALL] = N_ ("You ran into a wall"),
    [SNAKE_HIT_BODY] = N_ ("You bit yourself"),
    [SNAKE_HIT_BLOCKED_PORTAL] = N_ ("The far side of the portal was blocked"),
    [SNAKE_POISONED] = N_ ("You ate a toadstool"),
    [SNAKE_STARVED] = N_ ("You went 30 seconds without food"),
  };

  if (self->base.outcome != KRAIT_WON)
    out->ending = deaths[self->snakes[0].fate];
  else if (self->snakes[0].length == self->n_reachable)
    out->ending = N_ ("You filled the board");
  else
    out->ending = N_ ("You reached the goal");
  snake_report_goal (self, out);
}

const SnakeRule snake_solo = { .tick = tick, .report = report };
