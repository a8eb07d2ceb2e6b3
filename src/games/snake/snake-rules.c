/* The turn queue and the tick. */

#include "snake-rule.h"

#define FOOD_SCORE 10

gboolean
snake_input (KraitState *state, const KraitInput *input)
{
  Snake *snake = &((SnakeState *) state)->snakes[input->player];
  guint8 last = snake->n_queued > 0 ? snake->queue[snake->n_queued - 1] : snake->heading;
  gboolean same_axis = (input->action ^ last) % 2 == 0;

  if (same_axis || snake->fate != SNAKE_ALIVE || snake->n_queued == SNAKE_QUEUE_LENGTH)
    return FALSE;
  snake->queue[snake->n_queued++] = input->action;
  return TRUE;
}

static inline void
take_turn (Snake *snake)
{
  if (snake->n_queued == 0)
    return;
  snake->heading = snake->queue[0];
  snake->queue[0] = snake->queue[1];
  snake->n_queued--;
}

static inline void
link_head (SnakeState *self, const Snake *snake, guint32 target)
{
  krait_digest_fold (&self->base.digest, target);
  self->cells[snake->head].link = target;
}

static inline void
move_tail (SnakeState *self, Snake *snake)
{
  guint32 tail = snake->tail;

  snake->vacated = tail;
  snake->tail = self->cells[tail].link;
  self->cells[tail].kind = SNAKE_CELL_FREE;
  snake_count_free (self, tail, +1);
}

static inline void
move_head (SnakeState *self, Snake *snake, guint32 target)
{
  SnakeCell *cell = &self->cells[target];

  cell->stamp = ++snake->moves;
  cell->kind = SNAKE_CELL_BODY;
  cell->owner = snake->player;
  cell->heading = snake->heading;
  snake->neck = snake->head;
  snake->head = target;
}

static inline void
glide (SnakeState *self, Snake *snake, guint32 target)
{
  link_head (self, snake, target);
  move_tail (self, snake);
  snake_count_free (self, target, -1);
  move_head (self, snake, target);
}

static void
crash (SnakeState *self, Snake *snake, SnakeFate fate)
{
  const SnakeRule *mode = snake_get_mode (self);

  if (mode->spare)
    mode->spare (self, snake);
  else
    snake_kill (self, snake, fate);
}

/* The first half of a move. Every tail leaves before any head arrives. */
static void
leave (SnakeState *self, Snake *snake, SnakeMove *move)
{
  snake_stand_still (snake);
  if (snake->rest > 0)
    snake->rest--;
  if (!move->is_made)
    return;

  if (move->fate != SNAKE_ALIVE)
    {
      crash (self, snake, move->fate);
      move->is_made = FALSE;
      return;
    }

  link_head (self, snake, move->target);
  if (move->grows)
    snake->length++;
  else
    move_tail (self, snake);
}

static void
arrive (SnakeState *self, Snake *snake, guint32 target)
{
  if (self->cells[target].kind != SNAKE_CELL_FREE)
    {
      snake->meal = self->cells[target].kind;
      snake->meal_cell = target;
      snake->meal_tick = self->base.ticks;
      snake_clear_cell (self, target);
    }
  snake_count_free (self, target, -1);
  move_head (self, snake, target);
}

static void
eat (SnakeState *self, Snake *snake)
{
  gint64 tick_ms = self->pace.start_ms - (gint64) self->pace.step_ms * ++self->meals;

  self->base.tick_ns = MAX (tick_ms, self->pace.floor_ms) * KRAIT_NS_PER_MS;
  self->base.milestones += snake->player < self->n_people;
  self->meal_ns = self->base.elapsed_ns;
  snake->full_length++;
  snake_award (self, snake, FOOD_SCORE);
  SNAKE_APPLY_RULES (self, meal, self, snake);
}

static void
eat_treat (SnakeState *self, Snake *snake)
{
  if (snake->player < self->n_people)
    krait_state_cue (&self->base, KRAIT_CUE_BONUS);
  SNAKE_APPLY_RULES (self, treat, self, snake);
}

static void
digest_meals (SnakeState *self)
{
  for (Snake *snake = self->snakes; snake < self->snakes + self->n_snakes; snake++)
    if (snake->meal_tick == self->base.ticks && snake_is_food (snake->meal))
      eat (self, snake);
    else if (snake->meal_tick == self->base.ticks)
      eat_treat (self, snake);

  if (self->treat != SNAKE_NO_CELL && self->base.elapsed_ns >= self->treat_ends_ns)
    snake_clear_cell (self, self->treat);
  snake_top_up_food (self);
  if (self->meal_ns == self->base.elapsed_ns || self->food_tick == self->base.ticks)
    SNAKE_APPLY_RULES (self, serve, self);
}

/* Any tick at all. It is kept out of line, so that the common one needs no stack. */
static G_GNUC_NO_INLINE void
move_all (SnakeState *self)
{
  SnakeMove moves[KRAIT_MAX_PLAYERS];
  guint n_snakes = self->n_snakes;

  snake_aim_all (self, moves);
  for (guint i = 0; i < n_snakes; i++)
    leave (self, &self->snakes[i], &moves[i]);
  for (guint i = 0; i < n_snakes; i++)
    if (moves[i].is_made)
      arrive (self, &self->snakes[i], moves[i].target);

  digest_meals (self);
  SNAKE_APPLY_RULES (self, tick, self);
}

static G_GNUC_NO_INLINE void
turn_and_move_all (SnakeState *self)
{
  for (Snake *snake = self->snakes; snake < self->snakes + self->n_snakes; snake++)
    if (snake->fate == SNAKE_ALIVE && snake->rest == 0)
      take_turn (snake);
  move_all (self);
}

void
snake_tick (KraitState *state)
{
  SnakeState *self = (SnakeState *) state;
  Snake *snake = &self->snakes[0];
  guint32 target;

  if (G_UNLIKELY (state->elapsed_ns >= self->plain_until_ns))
    {
      turn_and_move_all (self);
      return;
    }

  take_turn (snake);
  target = snake_get_neighbour (self, snake->head, snake->heading);
  if (G_LIKELY (target != SNAKE_NO_CELL && self->cells[target].kind == SNAKE_CELL_FREE &&
                snake->length == snake->full_length))
    glide (self, snake, target);
  else
    move_all (self);
}
