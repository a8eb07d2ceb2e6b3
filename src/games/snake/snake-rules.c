/* The turn queue and the tick. */

#include "snake-state.h"

#define FOOD_SCORE 10
#define RANDOM_PORTAL_TRIES 16
#define RANDOM_PORTAL_ROOM 3

gboolean
snake_input (KraitState *state, const KraitInput *input)
{
  Snake *snake = &((SnakeState *) state)->snakes[input->player];
  guint8 last = snake->n_queued > 0 ? snake->queue[snake->n_queued - 1] : snake->heading;
  gboolean same_axis = (input->action ^ last) % 2 == 0;

  if (same_axis || snake->n_queued == SNAKE_QUEUE_LENGTH)
    return FALSE;
  snake->queue[snake->n_queued++] = input->action;
  return TRUE;
}

static guint32
neighbour (const SnakeState *self, guint32 cell, KraitDirection direction)
{
  KraitPoint at = snake_cell_point (self, cell);

  return snake_step (self, &at, direction) ? snake_cell_index (self, at) : SNAKE_NO_CELL;
}

static guint32
follow_portal (const SnakeState *self, const SnakeCell *portal, KraitDirection direction)
{
  if (portal->stamp == KRAIT_PORTAL_RANDOM)
    return SNAKE_NO_CELL;
  return portal->stamp == KRAIT_PORTAL_ONE_WAY ? portal->link
                                               : neighbour (self, portal->link, direction);
}

guint32
snake_look_ahead (const SnakeState *self, guint32 cell, KraitDirection direction)
{
  cell = neighbour (self, cell, direction);
  if (cell != SNAKE_NO_CELL && self->cells[cell].kind == SNAKE_CELL_PORTAL)
    return follow_portal (self, &self->cells[cell], direction);
  return cell;
}

static gboolean
has_room_ahead (const SnakeState *self, guint32 cell, KraitDirection direction)
{
  for (int i = 0; i < RANDOM_PORTAL_ROOM; i++)
    {
      cell = neighbour (self, cell, direction);
      if (cell == SNAKE_NO_CELL || self->cells[cell].kind >= SNAKE_CELL_BODY)
        return FALSE;
    }
  return TRUE;
}

/* Nobody can see a random landing coming, so it leaves time to react where it can. */
static guint32
pick_landing (SnakeState *self, KraitDirection direction)
{
  guint32 cell = SNAKE_NO_CELL;

  for (int i = 0; i < RANDOM_PORTAL_TRIES && self->n_free > 0; i++)
    {
      cell = snake_pick_free_cell (self);
      if (has_room_ahead (self, cell, direction))
        break;
    }
  return cell;
}

static guint32
die (SnakeState *self, Snake *snake, SnakeFate fate)
{
  snake->fate = fate;
  snake->neck = snake->head;
  snake->vacated = SNAKE_NO_CELL;
  self->base.outcome = KRAIT_LOST;
  krait_digest_fold (&self->base.digest, SNAKE_NO_CELL);
  return SNAKE_NO_CELL;
}

static G_GNUC_NO_INLINE guint32
enter_portal (SnakeState *self, Snake *snake, const SnakeCell *portal)
{
  guint32 landing = portal->stamp == KRAIT_PORTAL_RANDOM
                        ? pick_landing (self, snake->heading)
                        : follow_portal (self, portal, snake->heading);

  if (landing == SNAKE_NO_CELL || !snake_can_enter (self, snake, landing))
    return die (self, snake, SNAKE_HIT_BLOCKED_PORTAL);
  snake->at = snake_cell_point (self, landing);
  return landing;
}

/* Returns the cell that the head moves to, or SNAKE_NO_CELL if the snake has died. */
static guint32
aim (SnakeState *self, Snake *snake)
{
  KraitPoint at = snake->at;
  guint32 target;

  if (snake->n_queued > 0)
    {
      snake->heading = snake->queue[0];
      snake->queue[0] = snake->queue[1];
      snake->n_queued--;
    }

  if (!snake_step (self, &at, snake->heading))
    return die (self, snake, SNAKE_HIT_EDGE);

  target = snake_cell_index (self, at);
  if (G_LIKELY (snake_can_enter (self, snake, target)))
    {
      snake->at = at;
      return target;
    }

  if (self->cells[target].kind == SNAKE_CELL_PORTAL)
    return enter_portal (self, snake, &self->cells[target]);
  return die (self, snake,
              self->cells[target].kind == SNAKE_CELL_BODY ? SNAKE_HIT_BODY : SNAKE_HIT_WALL);
}

static void
move_tail (SnakeState *self, Snake *snake)
{
  SnakeCell *tail = &self->cells[snake->tail];

  tail->kind = SNAKE_CELL_FREE;
  snake_count_free (self, snake->tail, +1);
  snake->vacated = snake->tail;
  snake->tail = tail->link;
}

static void
move_head (SnakeState *self, Snake *snake, guint32 target)
{
  SnakeCell *cell = &self->cells[target];

  cell->kind = SNAKE_CELL_BODY;
  cell->owner = snake->player;
  cell->heading = snake->heading;
  cell->stamp = ++snake->moves;
  snake->neck = snake->head;
  snake->head = target;
}

static void
eat (SnakeState *self, Snake *snake, guint32 cell)
{
  KraitState *base = &self->base;
  gint64 tick_ms;

  snake->full_length++;
  snake->meal = self->cells[cell].kind;
  snake->meal_cell = cell;
  snake->meal_tick = base->ticks;
  base->score += FOOD_SCORE;
  base->milestones++;

  tick_ms = self->pace.start_ms - (gint64) self->pace.step_ms * base->milestones;
  base->tick_ns = MAX (tick_ms, self->pace.floor_ms) * KRAIT_NS_PER_MS;

  if (snake->meal == SNAKE_CELL_FOOD)
    {
      snake_forget_food (self, cell);
      snake_top_up_food (self);
    }
}

/* A move on which the tail stays put. */
static G_GNUC_NO_INLINE void
grow (SnakeState *self, Snake *snake, guint32 target)
{
  if (self->cells[target].kind == SNAKE_CELL_FREE)
    snake_count_free (self, target, -1);
  else
    eat (self, snake, target);

  move_head (self, snake, target);
  snake->vacated = SNAKE_NO_CELL;
  if (++snake->length == self->n_reachable || self->base.milestones >= self->goal_meals)
    self->base.outcome = KRAIT_WON;
}

static gboolean
is_food (const SnakeCell *cell)
{
  return cell->kind == SNAKE_CELL_FOOD || cell->kind == SNAKE_CELL_PLACED_FOOD;
}

void
snake_tick (KraitState *state)
{
  SnakeState *self = (SnakeState *) state;
  Snake *snake = &self->snakes[0];
  guint32 target = aim (self, snake);

  if (target == SNAKE_NO_CELL)
    return;

  krait_digest_fold (&state->digest, target);
  self->cells[snake->head].link = target;

  if (G_UNLIKELY (snake->length < snake->full_length || is_food (&self->cells[target])))
    grow (self, snake, target);
  else
    {
      move_tail (self, snake);
      snake_count_free (self, target, -1);
      move_head (self, snake, target);
    }

  if (state->elapsed_ns >= self->goal_ns)
    state->outcome = KRAIT_WON;
}
