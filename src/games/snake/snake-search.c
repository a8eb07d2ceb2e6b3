#include "snake-pilot.h"

/* One look from one cell visits at most this many, so that no board makes a choice slow. */
#define MAX_VISITS 3000

typedef struct
{
  guint32 cell, distance;
} Visit;

struct SnakeSearch
{
  guint32 *seen_in; /* for each cell, the last look that met it */
  guint32 look;
  guint32 milestones, hungry_ticks;
  Visit visits[MAX_VISITS + KRAIT_N_DIRECTIONS];
};

typedef struct
{
  gboolean is_safe; /* it has room for the whole snake, or leads to a part that will have left */
  guint32 room;
  guint32 to_food;
} Prospect;

SnakeSearch *
snake_search_new (const SnakeState *state)
{
  SnakeSearch *self = g_new0 (SnakeSearch, 1);

  self->seen_in = g_new0 (guint32, state->n_cells);
  return self;
}

void
snake_search_free (SnakeSearch *self)
{
  g_free (self->seen_in);
  g_free (self);
}

/* For food beyond the look: farther than any that was found, and less so the nearer it is. */
static guint32
guess_distance (const SnakeState *state, guint32 cell)
{
  KraitPoint at = snake_cell_point (state, cell);
  guint32 nearest = 2 * KRAIT_LEVEL_MAX_SIDE;

  for (guint32 i = 0; i < state->n_food; i++)
    {
      KraitPoint food = snake_cell_point (state, state->food[i]);

      nearest = MIN (nearest, (guint32) (ABS (food.x - at.x) + ABS (food.y - at.y)));
    }
  return MAX_VISITS + nearest;
}

static gboolean
will_have_left (const SnakeState *state, const SnakeCell *cell, guint32 ticks)
{
  const Snake *snake = &state->snakes[cell->owner];

  /* The margin allows for a meal on the way. */
  return cell->kind == SNAKE_CELL_BODY && snake->full_length - (snake->moves - cell->stamp) < ticks;
}

static Prospect
look_from (SnakeSearch *self, const SnakeState *state, const Snake *snake, guint32 start)
{
  Prospect prospect = { .to_food = G_MAXUINT32 };
  guint32 n_visits = 1;

  self->seen_in[start] = ++self->look;
  self->visits[0] = (Visit){ start, 1 };

  for (guint32 i = 0; i < n_visits && n_visits < MAX_VISITS; i++)
    {
      Visit visit = self->visits[i];
      guint8 kind = state->cells[visit.cell].kind;

      if (kind == SNAKE_CELL_FOOD || kind == SNAKE_CELL_PLACED_FOOD)
        prospect.to_food = MIN (prospect.to_food, visit.distance);
      if (prospect.to_food != G_MAXUINT32 &&
          (prospect.is_safe || n_visits > 2 * snake->full_length))
        break;

      for (KraitDirection direction = 0; direction < KRAIT_N_DIRECTIONS; direction++)
        {
          guint32 next = snake_look_ahead (state, visit.cell, direction);

          if (next == SNAKE_NO_CELL || next == snake->head || self->seen_in[next] == self->look)
            continue;
          if (will_have_left (state, &state->cells[next], visit.distance + 1))
            prospect.is_safe = TRUE;
          else if (state->cells[next].kind >= SNAKE_CELL_BODY)
            continue;
          self->seen_in[next] = self->look;
          self->visits[n_visits++] = (Visit){ next, visit.distance + 1 };
        }
    }

  prospect.room = n_visits;
  prospect.is_safe |= n_visits > MIN (2 * snake->full_length, MAX_VISITS - 1);
  if (prospect.to_food == G_MAXUINT32)
    prospect.to_food = guess_distance (state, start);
  return prospect;
}

static gboolean
is_better (Prospect a, Prospect b)
{
  if (a.is_safe != b.is_safe)
    return a.is_safe;
  return a.is_safe ? a.to_food < b.to_food : a.room > b.room;
}

KraitDirection
snake_search_choose (SnakeSearch *self, const SnakeState *state, const Snake *snake)
{
  static const int turns[] = { 0, 1, 3 };
  KraitDirection best = snake->heading;
  Prospect best_prospect = { 0 };

  self->hungry_ticks = self->milestones == state->base.milestones ? self->hungry_ticks + 1 : 0;
  self->milestones = state->base.milestones;

  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      KraitDirection direction = (snake->heading + turns[i]) % KRAIT_N_DIRECTIONS;
      guint32 cell = snake_look_ahead (state, snake->head, direction);
      Prospect prospect;

      if (cell == SNAKE_NO_CELL || !snake_can_enter (state, snake, cell))
        continue;

      prospect = look_from (self, state, snake, cell);
      /* Rather than circle for ever, take the risk. */
      prospect.is_safe |= cell == snake->tail || self->hungry_ticks > 2 * state->n_reachable;
      if (is_better (prospect, best_prospect))
        {
          best = direction;
          best_prospect = prospect;
        }
    }
  return best;
}
