/* What can happen to a snake besides a move. */

#include "snake-state.h"

/* Puts one more cell behind the tail. */
static void
lay_body_cell (SnakeState *self, Snake *snake, guint32 index)
{
  SnakeCell *cell = &self->cells[index];

  cell->kind = SNAKE_CELL_BODY;
  cell->owner = snake->player;
  cell->heading = snake->heading;
  cell->link = snake->tail;
  cell->stamp = snake->moves - snake->length;
  snake_count_free (self, index, -1);
  snake->tail = index;
  snake->length++;
}

void
snake_lay (SnakeState *self, Snake *snake, guint32 cell)
{
  KraitDirection back = krait_direction_opposite (snake->start_heading);

  snake->heading = snake->start_heading;
  snake->full_length = self->start_length;
  snake->fate = SNAKE_ALIVE;
  snake->n_queued = snake->rest = snake->meal_tick = 0;
  snake->head = cell;
  snake_stand_still (snake);
  lay_body_cell (self, snake, cell);

  while (snake->length < snake->start_cells && !snake_is_at_edge (self, snake->tail, back))
    {
      cell = snake_get_neighbour (self, snake->tail, back);
      if (self->cells[cell].kind != SNAKE_CELL_FREE)
        break;
      lay_body_cell (self, snake, cell);
    }
}

void
snake_shed_to (SnakeState *self, Snake *snake, guint32 length)
{
  for (; snake->length > length; snake->length--)
    {
      snake_clear_cell (self, snake->tail);
      snake->tail = self->cells[snake->tail].link;
      snake->vacated = SNAKE_NO_CELL;
    }
}

void
snake_reverse (SnakeState *self, Snake *snake)
{
  guint32 cell = snake->tail, before = cell;

  for (guint32 behind = 0; behind < snake->length; behind++)
    {
      SnakeCell *part = &self->cells[cell];
      guint32 next = cell == snake->head ? cell : part->link;

      part->heading = krait_direction_opposite (self->cells[next].heading);
      part->stamp = snake->moves - behind;
      part->link = before;
      before = cell;
      cell = next;
    }

  snake->head = snake->tail;
  snake->tail = cell;
  snake->heading = self->cells[snake->head].heading;
  snake->n_queued = 0;
  snake_stand_still (snake);
}

void
snake_kill (SnakeState *self, Snake *snake, SnakeFate fate)
{
  snake->fate = fate;
  snake->lives--;
  if (self->n_snakes > 1 && snake->player < self->n_people)
    krait_state_cue (&self->base, KRAIT_CUE_MISS);
  snake->crash_tick = self->base.ticks;
  snake_stand_still (snake);
  krait_digest_fold (&self->base.digest, SNAKE_NO_CELL);
}

void
snake_award (SnakeState *self, Snake *snake, int points)
{
  snake->score += points;
  if (snake->player < self->n_people)
    self->base.score = MAX (self->base.score, snake->score);
}
