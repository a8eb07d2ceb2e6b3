/* Where each head goes on a tick, and who crashes. Nothing moves here, so that no snake has the
 * advantage of being first. */

#include "snake-state.h"

#define LANDING_TRIES 16
#define LANDING_ROOM 3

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
    cell = follow_portal (self, &self->cells[cell], direction);
  if (cell != SNAKE_NO_CELL && self->cells[cell].kind == SNAKE_CELL_FOOD)
    return self->cells[cell].link;
  return cell;
}

gboolean
snake_has_room_ahead (const SnakeState *self, guint32 cell, KraitDirection direction)
{
  for (int i = 0; i < LANDING_ROOM; i++)
    {
      cell = snake_get_neighbour (self, cell, direction);
      if (cell == SNAKE_NO_CELL || self->cells[cell].kind >= SNAKE_CELL_BODY)
        return FALSE;
    }
  return TRUE;
}

/* Nobody can see a random landing coming, so it leaves time to react where it can. */
guint32
snake_pick_landing (SnakeState *self, KraitDirection direction)
{
  guint32 cell = SNAKE_NO_CELL;

  for (int i = 0; i < LANDING_TRIES && self->n_free > 0; i++)
    {
      cell = snake_pick_free_cell (self);
      if (snake_has_room_ahead (self, cell, direction))
        break;
    }
  return cell;
}

static SnakeFate
aim (SnakeState *self, const Snake *snake, SnakeMove *move)
{
  guint32 next = snake_get_neighbour (self, snake->head, snake->heading);
  SnakeCellKind kind;

  if (next == SNAKE_NO_CELL)
    return SNAKE_HIT_EDGE;

  move->through_portal = self->cells[next].kind == SNAKE_CELL_PORTAL;
  move->target = move->through_portal && self->cells[next].stamp == KRAIT_PORTAL_RANDOM
                     ? snake_pick_landing (self, snake->heading)
                     : snake_look_ahead (self, snake->head, snake->heading);
  kind = move->target == SNAKE_NO_CELL ? SNAKE_CELL_WALL : self->cells[move->target].kind;
  move->grows = snake->length < snake->full_length || snake_is_food (kind);

  if (kind <= SNAKE_CELL_BODY)
    return SNAKE_ALIVE;
  if (move->through_portal)
    return SNAKE_HIT_BLOCKED_PORTAL;
  return kind == SNAKE_CELL_POISON ? SNAKE_POISONED : SNAKE_HIT_WALL;
}

static gboolean
meet_head_on (const SnakeState *self, const SnakeMove *moves, guint a, guint b)
{
  return moves[a].target == moves[b].target ||
         (moves[a].target == self->snakes[b].head && moves[b].target == self->snakes[a].head);
}

static gboolean
is_under_way (const SnakeMove *move)
{
  return move->is_made && move->fate == SNAKE_ALIVE;
}

/* Returns whether the move of @player has turned out to end in a body. */
static gboolean
check_body (const SnakeState *self, SnakeMove *moves, guint player)
{
  SnakeMove *move = &moves[player];
  guint owner;

  if (!is_under_way (move) || self->cells[move->target].kind != SNAKE_CELL_BODY)
    return FALSE;

  owner = self->cells[move->target].owner;
  if (move->target == self->snakes[owner].tail && is_under_way (&moves[owner]) &&
      !moves[owner].grows)
    return FALSE;

  if (move->through_portal)
    move->fate = SNAKE_HIT_BLOCKED_PORTAL;
  else
    move->fate = owner == player ? SNAKE_HIT_BODY : SNAKE_HIT_RIVAL;
  return TRUE;
}

void
snake_aim_all (SnakeState *self, SnakeMove *moves)
{
  gboolean has_changed = TRUE;

  for (guint i = 0; i < self->n_snakes; i++)
    {
      const Snake *snake = &self->snakes[i];

      moves[i] = (SnakeMove){ .is_made = snake->fate == SNAKE_ALIVE && snake->rest == 0,
                              .target = SNAKE_NO_CELL };
      if (moves[i].is_made)
        moves[i].fate = aim (self, snake, &moves[i]);
    }

  for (guint a = 0; a < self->n_snakes; a++)
    for (guint b = 0; b < self->n_snakes; b++)
      if (a != b && is_under_way (&moves[a]) && meet_head_on (self, moves, a, b))
        moves[a].fate = SNAKE_HIT_RIVAL;

  /* A snake that crashes leaves its tail where it is, and another may have been following that. */
  while (has_changed)
    {
      has_changed = FALSE;
      for (guint i = 0; i < self->n_snakes; i++)
        has_changed |= check_body (self, moves, i);
    }
}
