/* The daily challenge: it speeds up, every fifth food brings a bonus that loses value, and a snake
 * that goes too long without food starves. */

#include "snake-rule.h"

#include <glib/gi18n.h>

#define MEALS_PER_BONUS 5
#define BONUS_SECONDS 8
#define BONUS_PER_SECOND 10
#define HUNGER_NS (30 * KRAIT_NS_PER_SECOND)

static void
start (SnakeState *self)
{
  self->pace = (KraitPace){ .start_ms = 170, .step_ms = 3, .floor_ms = 70 };
}

/* On the tick that ends it, it is still worth its last second. */
static int
get_bonus (const SnakeState *self)
{
  return BONUS_PER_SECOND * (int) MAX (1, snake_get_seconds_until (self, self->treat_ends_ns));
}

static void
meal (SnakeState *self, Snake *snake)
{
  if (self->meals % MEALS_PER_BONUS == 0)
    snake_offer_treat (self, SNAKE_CELL_BONUS, BONUS_SECONDS);
}

static void
treat (SnakeState *self, Snake *snake)
{
  snake_award (self, snake, get_bonus (self));
}

static void
tick (SnakeState *self)
{
  Snake *snake = &self->snakes[0];

  if (snake->fate == SNAKE_ALIVE && self->base.elapsed_ns - self->meal_ns >= HUNGER_NS)
    snake_kill (self, snake, SNAKE_STARVED);
}

static void
report (const SnakeState *self, KraitReport *out)
{
  snake_hide_length (out);
  snake_report_number (out, "bonus", N_ ("Bonus"),
                       self->treat == SNAKE_NO_CELL ? 0 : get_bonus (self));
  snake_report_number (out, "hunger", N_ ("Eat Within"),
                       snake_get_seconds_until (self, self->meal_ns + HUNGER_NS));
}

const SnakeRule snake_daily = {
  .start = start, .meal = meal, .treat = treat, .tick = tick, .report = report
};
