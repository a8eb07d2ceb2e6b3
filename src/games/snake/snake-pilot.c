#include "snake-pilot.h"

typedef struct
{
  guint player;
  /* The first of these that there is serves. */
  SnakeSearch *search;
  SnakePlanner *planner;
  SnakeCycle cycle;
} Pilot;

/* A person's autopilot plays as well as it can. */
static SnakeSearch *
start_search (const SnakeState *board, guint player)
{
  return snake_search_new (board, player, player < board->n_people ? SNAKE_HARD : board->strength);
}

static gpointer
create (const KraitState *state, guint player)
{
  const SnakeState *board = (const SnakeState *) state;
  Pilot *self = g_new0 (Pilot, 1);
  gboolean is_empty = board->n_reachable == board->n_cells && board->n_snakes == 1 &&
                      board->mode == KRAIT_MODE_PLAIN;

  self->player = player;
  self->planner = is_empty ? snake_planner_new (board) : NULL;
  if (!self->planner &&
      !(is_empty && snake_cycle_find (&self->cycle, board, &board->snakes[player])))
    self->search = start_search (board, player);
  return self;
}

static guint
choose (gpointer pilot, const KraitState *state, KraitInput *inputs)
{
  Pilot *self = pilot;
  const SnakeState *board = (const SnakeState *) state;
  const Snake *snake = &board->snakes[self->player];
  KraitDirection direction;

  if (snake->fate != SNAKE_ALIVE || snake->rest > 0)
    return 0;

  /* A turn left in the queue by a person may take the snake off the cycle. */
  if (snake->n_queued > 0)
    {
      if (!self->search)
        self->search = start_search (board, self->player);
      return 0;
    }

  if (self->search)
    direction = snake_search_choose (self->search, board, snake);
  else if (self->planner)
    direction = snake_planner_choose (self->planner, board);
  else
    direction = snake_cycle_choose (&self->cycle, board, snake);
  inputs[0].action = direction;
  inputs[0].value = 1;
  return direction != snake->heading;
}

static void
destroy (gpointer pilot)
{
  Pilot *self = pilot;

  g_clear_pointer (&self->search, snake_search_free);
  g_free (self->planner);
  g_free (self);
}

const KraitPilot snake_pilot = { create, choose, destroy };
