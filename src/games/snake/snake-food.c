/* Food and treats. Each lands on the k-th free cell in reading order, for a random k. */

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
snake_place (SnakeState *self, guint32 cell, SnakeCellKind kind)
{
  self->cells[cell].kind = kind;
  self->cells[cell].link = cell;
  self->cells[cell].stamp = 0;
  self->n_reachable -= kind == SNAKE_CELL_BUILT_WALL;
  snake_count_free (self, cell, -1);
  krait_digest_fold (&self->base.digest, cell);
}

static void
forget_food (SnakeState *self, guint32 cell)
{
  guint32 i = 0;

  while (self->food[i] != cell)
    i++;
  self->food[i] = self->food[--self->n_food];
}

void
snake_clear_cell (SnakeState *self, guint32 cell)
{
  if (self->cells[cell].kind == SNAKE_CELL_FOOD)
    forget_food (self, cell);
  if (self->cells[cell].kind == SNAKE_CELL_PLACED_FOOD)
    snake_count_placed (self, cell, -1);
  if (cell == self->treat)
    self->treat = SNAKE_NO_CELL;
  self->n_reachable += self->cells[cell].kind == SNAKE_CELL_BUILT_WALL;
  self->cells[cell].kind = SNAKE_CELL_FREE;
  snake_count_free (self, cell, +1);
}

void
snake_top_up_food (SnakeState *self)
{
  while (self->n_food < self->food_wanted && self->n_free > 0)
    {
      guint32 cell = snake_pick_free_cell (self);

      snake_place (self, cell, SNAKE_CELL_FOOD);
      self->food[self->n_food++] = cell;
      self->food_tick = self->base.ticks;
    }
}

void
snake_offer_treat (SnakeState *self, SnakeCellKind kind, int seconds)
{
  if (self->treat != SNAKE_NO_CELL)
    snake_clear_cell (self, self->treat);
  if (self->n_free == 0)
    return;

  self->treat = snake_pick_free_cell (self);
  self->treat_began_ns = self->base.elapsed_ns;
  self->treat_ends_ns = self->base.elapsed_ns + seconds * KRAIT_NS_PER_SECOND;
  snake_place (self, self->treat, kind);
}
