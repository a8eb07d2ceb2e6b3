/* The score race: lives, special food, and rounds that last until their food is eaten. */

#include "snake-rule.h"

#define LIVES 5
#define MAX_LIVES 9
#define MEALS_PER_SNAKE 5
#define ROUND_NS (300 * KRAIT_NS_PER_SECOND) /* in case nobody can get at the food */
#define EXTRA_GROWTH 2
#define DAZED_TICKS 8
#define MEALS_PER_TREAT 4
#define TREAT_SECONDS 10
#define TREAT_SCORE 10
#define DOUBLE_SCORE 30

static void
start (SnakeState *self)
{
  self->food_wanted = MAX (self->food_wanted, self->n_snakes / 2);
  self->goal_meals = MEALS_PER_SNAKE * self->n_snakes;
  self->goal_ns = G_MAXINT64;
  for (guint i = 0; i < self->n_snakes; i++)
    self->snakes[i].lives = LIVES;
}

static void
meal (SnakeState *self, Snake *snake)
{
  static const SnakeCellKind treats[] = { SNAKE_CELL_SHRINK, SNAKE_CELL_DOUBLE, SNAKE_CELL_LIFE };

  snake->full_length += EXTRA_GROWTH;
  if (self->meals % MEALS_PER_TREAT == 0)
    snake_offer_treat (self, treats[krait_random_below (&self->random, G_N_ELEMENTS (treats))],
                       TREAT_SECONDS);
}

static void
treat (SnakeState *self, Snake *snake)
{
  snake_award (self, snake, snake->meal == SNAKE_CELL_DOUBLE ? DOUBLE_SCORE : TREAT_SCORE);
  if (snake->meal == SNAKE_CELL_LIFE)
    snake->lives = MIN (snake->lives + 1, MAX_LIVES);
  else if (snake->meal == SNAKE_CELL_DOUBLE)
    snake->full_length = MIN (2 * snake->full_length, KRAIT_LEVEL_MAX_COUNT + self->n_cells);
  else
    {
      snake->full_length = MAX (snake->full_length / 2, KRAIT_LEVEL_START_LENGTH);
      snake_shed_to (self, snake, snake->full_length);
    }
}

/* A crashed snake lies dazed for a moment. Then it comes back at its start, if that is clear. */
static void
revive (SnakeState *self, Snake *snake)
{
  guint32 cell = snake->start;

  if (snake->fate == SNAKE_ALIVE || self->base.ticks - snake->crash_tick < DAZED_TICKS)
    return;
  snake_shed_to (self, snake, 0);
  if (snake->lives == 0)
    return;

  if (self->cells[cell].kind != SNAKE_CELL_FREE ||
      !snake_has_room_ahead (self, cell, snake->start_heading))
    cell = snake_pick_landing (self, snake->start_heading);
  if (cell == SNAKE_NO_CELL)
    return;
  snake_lay (self, snake, cell);
  snake->rest = SNAKE_READY_TICKS;
}

static void
tick (SnakeState *self)
{
  gint64 now_ns = self->base.elapsed_ns;
  gboolean is_decided = snake_count_living (self, self->n_people) == 0 ||
                        snake_count_living (self, self->n_snakes) == 1 || now_ns >= self->goal_ns;

  if (snake_pass_break (self))
    return;
  if (is_decided || self->meals >= self->goal_meals || now_ns - self->round_began_ns >= ROUND_NS)
    snake_end_round (self, is_decided);
  else
    for (guint i = 0; i < self->n_snakes; i++)
      revive (self, &self->snakes[i]);
}

const SnakeRule snake_race = {
  .start = start, .meal = meal, .treat = treat, .tick = tick, .report = snake_report_match
};
