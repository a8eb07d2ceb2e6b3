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
follow_portal (const SnakeState *self, const SnakeCell *portal, KraitDirection direction)
{
  if (portal->stamp == KRAIT_PORTAL_RANDOM)
    return SNAKE_NO_CELL;
  return portal->stamp == KRAIT_PORTAL_ONE_WAY
             ? portal->link
             : snake_get_neighbour (self, portal->link, direction);
}

guint32
snake_look_ahead (const SnakeState *self, guint32 cell, KraitDirection direction)
{
  cell = snake_get_neighbour (self, cell, direction);
  if (cell != SNAKE_NO_CELL && self->cells[cell].kind == SNAKE_CELL_PORTAL)
    return follow_portal (self, &self->cells[cell], direction);
  return cell;
}

static gboolean
has_room_ahead (const SnakeState *self, guint32 cell, KraitDirection direction)
{
  for (int i = 0; i < RANDOM_PORTAL_ROOM; i++)
    {
      cell = snake_get_neighbour (self, cell, direction);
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

static void
die (SnakeState *self, Snake *snake, SnakeFate fate)
{
  snake->fate = fate;
  snake->neck = snake->head;
  snake->vacated = SNAKE_NO_CELL;
  self->base.outcome = KRAIT_LOST;
  krait_digest_fold (&self->base.digest, SNAKE_NO_CELL);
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

/* Moves *@target through any portal there, and says whether the head survives it. */
static SnakeFate
meet (SnakeState *self, const Snake *snake, guint32 *target)
{
  const SnakeCell *cell = *target == SNAKE_NO_CELL ? NULL : &self->cells[*target];

  if (!cell)
    return SNAKE_HIT_EDGE;
  if (snake_can_enter (self, snake, *target))
    return SNAKE_ALIVE;
  if (cell->kind != SNAKE_CELL_PORTAL)
    return cell->kind == SNAKE_CELL_BODY ? SNAKE_HIT_BODY : SNAKE_HIT_WALL;

  *target = cell->stamp == KRAIT_PORTAL_RANDOM ? pick_landing (self, snake->heading)
                                               : follow_portal (self, cell, snake->heading);
  return *target != SNAKE_NO_CELL && snake_can_enter (self, snake, *target)
             ? SNAKE_ALIVE
             : SNAKE_HIT_BLOCKED_PORTAL;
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
static void
grow (SnakeState *self, Snake *snake, guint32 target)
{
  link_head (self, snake, target);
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

/* Any move at all. It is kept out of line, so that the common one needs no stack. */
static G_GNUC_NO_INLINE void
move (SnakeState *self, Snake *snake, guint32 target)
{
  SnakeFate fate = meet (self, snake, &target);

  if (fate != SNAKE_ALIVE)
    die (self, snake, fate);
  else if (snake->length < snake->full_length || is_food (&self->cells[target]))
    grow (self, snake, target);
  else
    glide (self, snake, target);

  if (fate == SNAKE_ALIVE && self->base.elapsed_ns >= self->goal_ns)
    self->base.outcome = KRAIT_WON;
}

void
snake_tick (KraitState *state)
{
  SnakeState *self = (SnakeState *) state;
  Snake *snake = &self->snakes[0];
  guint32 target;

  take_turn (snake);
  target = snake_get_neighbour (self, snake->head, snake->heading);

  if (G_LIKELY (target != SNAKE_NO_CELL && self->cells[target].kind == SNAKE_CELL_FREE &&
                snake->length == snake->full_length && state->elapsed_ns < self->goal_ns))
    glide (self, snake, target);
  else
    move (self, snake, target);
}
