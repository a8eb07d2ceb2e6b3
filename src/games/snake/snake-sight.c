/* What matters on a board too large to take in: where the people are, and the nearest food. */

#include "snake-state.h"

#define CRASH_TICKS 8 /* for which a last crash stays in sight */

typedef struct
{
  guint32 cell, distance;
} Nearest;

static void
consider (const SnakeState *self, guint32 from, guint32 food, Nearest *nearest)
{
  guint32 distance = snake_get_distance (self, from, food);

  if (distance < nearest->distance)
    *nearest = (Nearest){ food, distance };
}

/* No cell of a plot is nearer than its middle by more than its side. */
static void
search_plot (const SnakeState *self, guint32 from, KraitPoint corner, Nearest *nearest)
{
  KraitPoint end = { MIN (corner.x + SNAKE_PLOT_SIDE, self->width),
                     MIN (corner.y + SNAKE_PLOT_SIDE, self->height) };
  guint32 middle =
      snake_cell_index (self, (KraitPoint){ (corner.x + end.x) / 2, (corner.y + end.y) / 2 });

  if ((gint64) snake_get_distance (self, from, middle) - SNAKE_PLOT_SIDE >= nearest->distance)
    return;
  for (KraitPoint at = corner; at.y < end.y; at.y++)
    for (at.x = corner.x; at.x < end.x; at.x++)
      if (self->cells[snake_cell_index (self, at)].kind == SNAKE_CELL_PLACED_FOOD)
        consider (self, from, snake_cell_index (self, at), nearest);
}

/* Plots are taken from that of @cell onwards, so that on a full board the first rules out most. */
guint32
snake_find_nearest_food (const SnakeState *self, guint32 cell)
{
  int across = (self->width - 1) / SNAKE_PLOT_SIDE + 1,
      down = (self->height - 1) / SNAKE_PLOT_SIDE + 1;
  KraitPoint at = snake_cell_point (self, cell),
             plot = { at.x / SNAKE_PLOT_SIDE, at.y / SNAKE_PLOT_SIDE };
  Nearest nearest = { SNAKE_NO_CELL, G_MAXUINT32 };

  for (guint32 i = 0; i < self->n_food; i++)
    consider (self, cell, self->food[i], &nearest);

  for (int row = 0; row < down; row++, plot.y = plot.y + 1 < down ? plot.y + 1 : 0)
    for (int column = 0; column < across; column++, plot.x = plot.x + 1 < across ? plot.x + 1 : 0)
      if (self->placed_in_plot[plot.y][plot.x] > 0)
        search_plot (self, cell, (KraitPoint){ plot.x * SNAKE_PLOT_SIDE, plot.y * SNAKE_PLOT_SIDE },
                     &nearest);
  return nearest.cell;
}

static int
take_shorter_way (int from, int to, int side)
{
  return 2 * ABS (to - from) <= side ? to : to + (to > from ? -side : side);
}

KraitPoint
snake_get_bearing (const SnakeState *self, guint32 from, guint32 to)
{
  KraitPoint a = snake_cell_point (self, from), b = snake_cell_point (self, to);

  if (!self->wrap)
    return b;
  return (KraitPoint){ take_shorter_way (a.x, b.x, self->width),
                       take_shorter_way (a.y, b.y, self->height) };
}

/* The view holds each person who is still in the game; once none is, those who left it last. */
void
snake_measure (const KraitState *state, KraitExtent *extent)
{
  const SnakeState *self = (const SnakeState *) state;
  const Snake *people_end = self->snakes + self->n_people;
  KraitPoint low = { G_MAXINT, G_MAXINT }, high = { 0, 0 };
  guint32 last_out = 0;

  for (const Snake *snake = self->snakes; snake < people_end; snake++)
    last_out = MAX (last_out, snake->lives > 0 ? state->ticks : snake->crash_tick);

  for (const Snake *snake = self->snakes; snake < people_end; snake++)
    if (snake->lives > 0 || snake->crash_tick + CRASH_TICKS > last_out)
      {
        KraitPoint at = snake_cell_point (self, snake->head);

        low = (KraitPoint){ MIN (low.x, at.x), MIN (low.y, at.y) };
        high = (KraitPoint){ MAX (high.x, at.x), MAX (high.y, at.y) };
      }

  *extent = (KraitExtent){ self->width,
                           self->height,
                           { (low.x + high.x) / 2, (low.y + high.y) / 2 },
                           self->wrap,
                           { (high.x - low.x + 1) / 2, (high.y - low.y + 1) / 2 } };
}
