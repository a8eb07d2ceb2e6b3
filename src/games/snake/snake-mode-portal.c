/* Portal: random food comes in pairs, and the head that eats one comes out at the other. */

#include "snake-rule.h"

static void
start (SnakeState *self)
{
  self->food_wanted *= 2;
}

static void
meal (SnakeState *self, Snake *snake)
{
  guint32 other = self->cells[snake->head].link;

  /* Another snake may have come out there on this very tick. */
  if (snake->meal == SNAKE_CELL_FOOD && self->cells[other].kind == SNAKE_CELL_FOOD)
    snake_clear_cell (self, other);
}

static guint32
get_rarest_look (const SnakeState *self)
{
  guint uses[KRAIT_N_PORTAL_INKS + 1] = { 0 };
  guint32 rarest = 1;

  for (guint32 i = 0; i < self->n_food; i++)
    uses[self->cells[self->food[i]].stamp]++;
  for (guint32 look = 2; look <= KRAIT_N_PORTAL_INKS; look++)
    if (uses[look] < uses[rarest])
      rarest = look;
  return rarest;
}

static void
serve (SnakeState *self)
{
  guint32 single = SNAKE_NO_CELL;

  for (guint32 i = 0; i < self->n_food; i++)
    {
      guint32 cell = self->food[i];

      if (self->cells[cell].link != cell)
        continue;
      if (single == SNAKE_NO_CELL)
        {
          single = cell;
          continue;
        }
      self->cells[cell].stamp = self->cells[single].stamp = get_rarest_look (self);
      self->cells[cell].link = single;
      self->cells[single].link = cell;
      single = SNAKE_NO_CELL;
    }
}

const SnakeRule snake_portal = { .start = start, .meal = meal, .serve = serve };
