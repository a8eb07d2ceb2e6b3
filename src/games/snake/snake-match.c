/* Rounds, and who wins a match. */

#include "snake-rule.h"

#include <glib/gi18n.h>

#define BREAK_TICKS 15

guint
snake_count_living (const SnakeState *self, guint n_players)
{
  guint count = 0;

  for (guint i = 0; i < n_players; i++)
    count += self->snakes[i].lives > 0;
  return count;
}

/* In a race, any snake with a life left is ahead of any without. */
static gint64
get_standing (const SnakeState *self, const Snake *snake)
{
  return snake->score + (self->match == SNAKE_RACE && snake->lives > 0 ? (gint64) G_MAXINT32 : 0);
}

int
snake_find_winner (const SnakeState *self)
{
  gint64 best = -1;
  int winner = -1;

  for (guint i = 0; i < self->n_snakes; i++)
    {
      gint64 standing = get_standing (self, &self->snakes[i]);

      if (standing >= best)
        winner = standing > best ? (int) i : -1;
      best = MAX (best, standing);
    }
  return winner;
}

void
snake_end_round (SnakeState *self, gboolean is_last)
{
  int winner = snake_find_winner (self);

  if (is_last || self->round == self->n_rounds)
    {
      self->base.outcome = winner >= 0 && winner < (int) self->n_people ? KRAIT_WON : KRAIT_LOST;
      return;
    }

  self->break_ticks = BREAK_TICKS;
  for (guint i = 0; i < self->n_snakes; i++)
    self->snakes[i].rest = BREAK_TICKS;
}

static void
clear_board (SnakeState *self)
{
  for (guint i = 0; i < self->n_snakes; i++)
    snake_shed_to (self, &self->snakes[i], 0);

  for (guint32 cell = 0; cell < self->n_cells; cell++)
    {
      SnakeCellKind kind = self->cells[cell].kind;

      if (kind == SNAKE_CELL_FOOD || snake_is_treat (kind) || kind == SNAKE_CELL_POISON ||
          kind == SNAKE_CELL_BUILT_WALL)
        snake_clear_cell (self, cell);
    }
  self->n_poison = 0;
}

gboolean
snake_pass_break (SnakeState *self)
{
  if (self->break_ticks == 0)
    return FALSE;
  if (--self->break_ticks > 0)
    return TRUE;

  clear_board (self);
  snake_begin_round (self);
  for (guint i = 0; i < self->n_snakes; i++)
    self->snakes[i].rest = SNAKE_READY_TICKS;
  return TRUE;
}

static const char *
get_ending (const SnakeState *self)
{
  static const char *const wins[SNAKE_MAX_PEOPLE] = {
    N_ ("Player 1 won the match"),
    N_ ("Player 2 won the match"),
    N_ ("Player 3 won the match"),
    N_ ("Player 4 won the match"),
  };
  int winner = snake_find_winner (self);

  if (self->base.outcome == KRAIT_UNFINISHED)
    return NULL;
  if (winner < 0)
    return N_ ("The match is a draw");
  if (winner >= (int) self->n_people)
    return N_ ("A rival won the match");
  return self->n_people > 1 ? wins[winner] : N_ ("You won the match");
}

void
snake_report_match (const SnakeState *self, KraitReport *out)
{
  snake_hide_length (out);
  snake_report_number (out, "round", N_ ("Round"), self->round);
  snake_report_goal (self, out);
  out->ending = get_ending (self);

  out->n_standings = self->n_snakes;
  for (guint i = 0; i < self->n_snakes; i++)
    {
      const Snake *snake = &self->snakes[i];
      gboolean hides_lives = self->match == SNAKE_DUEL && snake->lives > 0;

      out->standings[i] =
          (KraitStanding){ snake->score, hides_lives ? -1 : snake->lives, i < self->n_people };
    }
}
