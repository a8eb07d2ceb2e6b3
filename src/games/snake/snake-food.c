/* Random food. It lands on the k-th free cell in reading order, for a random k. */

#include "snake-state.h"

guint32
snake_pick_free_cell (SnakeState *self)
{
  guint32 skip = krait_random_below (&self->random, self->n_free);
  guint32 block = 0, group, cell;

  while (skip >= self->free_in_block[block])
    skip -= self->free_in_block[block++];

  group = block * (SNAKE_BLOCK_CELLS / SNAKE_GROUP_CELLS);
  while (skip >= self->free_in_group[group])
    skip -= self->free_in_group[group++];

  cell = group * SNAKE_GROUP_CELLS;
  while (self->cells[cell].kind != SNAKE_CELL_FREE || skip-- > 0)
    cell++;
  return cell;
}

void
snake_top_up_food (SnakeState *self)
{
  while (self->n_food < self->food_wanted && self->n_free > 0)
    {
      guint32 cell = snake_pick_free_cell (self);

      self->cells[cell].kind = SNAKE_CELL_FOOD;
      snake_count_free (self, cell, -1);
      self->food[self->n_food++] = cell;
      self->food_tick = self->base.ticks;
      krait_digest_fold (&self->base.digest, cell);
    }
}

void
snake_forget_food (SnakeState *self, guint32 cell)
{
  guint32 i = 0;

  while (self->food[i] != cell)
    i++;
  self->food[i] = self->food[--self->n_food];
}
