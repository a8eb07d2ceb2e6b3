/* The duel: no food, trails that never shrink, and points for each snake outlasted. */

#include "snake-rule.h"

#define OUTLAST_SCORE 10

static void
start (SnakeState *self)
{
  self->food_wanted = 0;
  self->goal_meals = G_MAXUINT32;
  self->goal_ns = G_MAXINT64;
  for (guint32 cell = 0; cell < self->n_cells; cell++)
    if (self->cells[cell].kind == SNAKE_CELL_PLACED_FOOD)
      snake_clear_cell (self, cell);
}

static void
begin_round (SnakeState *self)
{
  for (guint i = 0; i < self->n_snakes; i++)
    self->snakes[i].full_length = G_MAXINT32;
}

static void
award_survivors (SnakeState *self)
{
  int n_crashed = 0;

  for (guint i = 0; i < self->n_snakes; i++)
    n_crashed += self->snakes[i].crash_tick == self->base.ticks;
  for (guint i = 0; i < self->n_snakes; i++)
    if (self->snakes[i].lives > 0)
      snake_award (self, &self->snakes[i], OUTLAST_SCORE * n_crashed);
  self->base.milestones += n_crashed > 0;
}

static void
tick (SnakeState *self)
{
  for (guint i = 0; i < self->n_snakes && self->break_ticks == 1; i++)
    self->snakes[i].lives = 1;
  if (snake_pass_break (self))
    return;

  award_survivors (self);
  if (snake_count_living (self, self->n_snakes) <= 1 ||
      snake_count_living (self, self->n_people) == 0)
    snake_end_round (self, FALSE);
}

const SnakeRule snake_duel = {
  .start = start, .begin_round = begin_round, .tick = tick, .report = snake_report_match
};
