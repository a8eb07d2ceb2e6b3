/* Fills an even board in few moves. Every few moves it drafts routes to the food along the streets,
 * each of which leaves the body sound at the meal. It keeps the one that is shortest together with
 * the mean way on to wherever the next food may land. */

#include "snake-pilot.h"
#include "snake-streets.h"

#define UNREACHED G_MAXUINT32
#define MOVES_PER_PLAN 8
#define LEEWAY_PERCENT 90

typedef struct
{
  guint32 time, sound_at;
  guint16 contact; /* how many sides of the way there lie against the body or the border */
  guint16 from;
  const SnakeStreet *way;
} Arrival;

typedef struct
{
  const SnakeStreet *steps[SNAKE_STREETS_MAX_CELLS];
  guint32 next, end;
  double way_on;
} Route;

struct SnakePlanner
{
  const SnakeState *state;
  SnakeCrossing crossings[SNAKE_STREETS_MAX_CELLS];
  SnakeTrail trail, trial;
  Route route, draft;
  Arrival arrivals[SNAKE_STREETS_MAX_CELLS];
};

static gboolean
has_food (const SnakePlanner *self, guint32 cell)
{
  return snake_is_food (self->state->cells[cell].kind);
}

static int
count_contact (const SnakeState *state, guint32 cell)
{
  int count = 0;

  for (KraitDirection side = 0; side < KRAIT_N_DIRECTIONS; side++)
    count += snake_is_at_edge (state, cell, side) ||
             state->cells[cell + state->steps[side]].kind == SNAKE_CELL_BODY;
  return count;
}

/* Finds when the head can first be at each cell. The body may be unsound for the first @leeway
 * moves. With @seeks_food it stops at the first food and returns it, and of equal ways it takes
 * the snuggest. It overlooks a way's faults with itself, which are rare. */
static guint32
explore (SnakePlanner *self, const SnakeTrail *trail, gboolean seeks_food, guint32 leeway)
{
  guint16 queue[SNAKE_STREETS_MAX_CELLS];
  guint n_queued = 0;

  for (guint32 cell = 0; cell < self->state->n_cells; cell++)
    self->arrivals[cell].time = UNREACHED;
  self->arrivals[trail->head] = (Arrival){ trail->now, trail->sound_at };
  queue[n_queued++] = trail->head;

  for (guint i = 0; i < n_queued; i++)
    {
      const SnakeCrossing *from = &self->crossings[queue[i]];
      Arrival here = self->arrivals[queue[i]];

      if (seeks_food && has_food (self, queue[i]))
        return queue[i];
      here.contact += seeks_food ? count_contact (self->state, queue[i]) : 0;

      for (const SnakeStreet *way = from->ways; way < from->ways + from->n_ways; way++)
        {
          Arrival *there = &self->arrivals[way->to];
          guint32 time = here.time + 1;
          guint32 sound_at = MAX (here.sound_at, snake_trail_get_sound_time (trail, from, way));
          /* The tail stays put for a meal, so that has to be sound a move sooner. */
          guint32 deadline =
              seeks_food && has_food (self, way->to) ? here.time : MAX (time, trail->now + leeway);

          if (there->time < time || (there->time == time && there->contact >= here.contact) ||
              snake_trail_get_free_time (trail, way) > time || sound_at > deadline)
            continue;
          if (there->time == UNREACHED)
            queue[n_queued++] = way->to;
          *there = (Arrival){ time, sound_at, here.contact, queue[i], way };
        }
    }
  return SNAKE_NO_CELL;
}

static double
get_mean_way (SnakePlanner *self, const SnakeTrail *trail)
{
  guint32 n_free = 0, total = 0;

  explore (self, trail, FALSE, 0);
  for (guint32 cell = 0; cell < self->state->n_cells; cell++)
    if (trail->cell_time[cell] + trail->length <= trail->now)
      {
        n_free++;
        total += MIN (self->arrivals[cell].time - trail->now, self->state->n_cells);
      }
  return (double) total / MAX (n_free, 1);
}

static double
get_cost (const Route *route)
{
  return route->next == route->end ? G_MAXDOUBLE : route->end - route->next + route->way_on;
}

/* Plays the draft through, and takes it if it is sound and the best so far. */
static void
try_draft (SnakePlanner *self)
{
  self->trial = self->trail;
  for (guint32 i = 0; i < self->draft.end; i++)
    if (!snake_trail_step (&self->trial, self->crossings, self->draft.steps[i]))
      return;
  if (self->trial.sound_at >= self->trial.now)
    return;

  self->trial.length++;
  self->draft.way_on = get_mean_way (self, &self->trial);
  if (get_cost (&self->draft) < get_cost (&self->route))
    self->route = self->draft;
}

/* Returns its length, or 0 if there is none. */
static guint32
draft_shortest (SnakePlanner *self, guint32 leeway)
{
  guint32 cell = explore (self, &self->trail, TRUE, leeway);

  if (cell == SNAKE_NO_CELL)
    return 0;
  self->draft.end = self->arrivals[cell].time - self->trail.now;
  for (guint32 i = self->draft.end; i > 0; i--, cell = self->arrivals[cell].from)
    self->draft.steps[i - 1] = self->arrivals[cell].way;
  try_draft (self);
  return self->draft.end;
}

/* From a sound body this cannot fail: sound moves that never count on the tail's leaving pass every
 * free cell. */
static void
draft_round_trip (SnakePlanner *self)
{
  SnakeTrail *trial = &self->trial;

  *trial = self->trail;
  for (self->draft.end = 0; !has_food (self, trial->head); trial->length++)
    {
      const SnakeCrossing *from = &self->crossings[trial->head];
      const SnakeStreet *way = &from->ways[0];

      if (snake_trail_get_sound_time (trial, from, way) > trial->now)
        way++;
      snake_trail_step (trial, self->crossings, way);
      self->draft.steps[self->draft.end++] = way;
    }
  try_draft (self);
}

/* Returns whether there is a route. */
static gboolean
plan (SnakePlanner *self, const SnakeState *state)
{
  guint32 length;

  self->state = state;
  if (!snake_trail_read (&self->trail, self->crossings, state))
    return FALSE;

  length = draft_shortest (self, 0);
  draft_shortest (self, length > 0 ? length * LEEWAY_PERCENT / 100 : state->n_cells);
  if (self->route.next == self->route.end && self->trail.sound_at <= self->trail.now)
    draft_round_trip (self);
  return self->route.next < self->route.end;
}

SnakePlanner *
snake_planner_new (const SnakeState *state)
{
  g_autofree SnakePlanner *self = NULL;

  if (state->width % 2 || state->height % 2 || state->n_cells > SNAKE_STREETS_MAX_CELLS ||
      state->n_food == 0)
    return NULL;

  self = g_new0 (SnakePlanner, 1);
  for (int reversed = 0; reversed < 2; reversed++)
    {
      snake_streets_lay (self->crossings, state, reversed);
      if (plan (self, state))
        return g_steal_pointer (&self);
    }
  return NULL;
}

KraitDirection
snake_planner_choose (SnakePlanner *self, const SnakeState *state)
{
  if (self->route.next == self->route.end || self->route.next % MOVES_PER_PLAN == 0)
    plan (self, state);
  return self->route.steps[self->route.next++]->direction;
}
