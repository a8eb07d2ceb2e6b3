#include "snake-survey.h"

/* So that no board makes a choice slow, a look is cut short; sooner where the board is too large
 * for the cache and could not be seen whole anyway. */
#define MAX_VISITS 6400
#define LARGE_BOARD_CELLS (4 * MAX_VISITS)
#define LARGE_BOARD_VISITS 2000

typedef struct
{
  guint32 cell;
  guint16 distance;
  guint16 is_mine;
} Visit;

struct SnakeSurvey
{
  guint32 *seen_in; /* for each cell, the last look that met it */
  guint32 look;
  guint32 n_visits, max_visits;
  Visit visits[MAX_VISITS + KRAIT_N_DIRECTIONS];
};

SnakeSurvey *
snake_survey_new (const SnakeState *state)
{
  SnakeSurvey *self = g_new0 (SnakeSurvey, 1);

  self->seen_in = g_new0 (guint32, state->n_cells);
  self->max_visits = state->n_cells > LARGE_BOARD_CELLS ? LARGE_BOARD_VISITS : MAX_VISITS;
  return self;
}

void
snake_survey_free (SnakeSurvey *self)
{
  g_free (self->seen_in);
  g_free (self);
}

gboolean
snake_faces_random_portal (const SnakeState *state, guint32 cell, KraitDirection direction)
{
  cell = snake_get_neighbour (state, cell, direction);
  return cell != SNAKE_NO_CELL && state->cells[cell].kind == SNAKE_CELL_PORTAL &&
         state->cells[cell].stamp == KRAIT_PORTAL_RANDOM;
}

static gboolean
will_have_left (const SnakeState *state, const SnakeCell *cell, guint32 ticks)
{
  const Snake *snake = &state->snakes[cell->owner];

  /* The margin allows for a meal on the way. */
  return cell->kind == SNAKE_CELL_BODY && snake->fate == SNAKE_ALIVE &&
         snake->full_length + snake->rest - (snake->moves - cell->stamp) < ticks;
}

static inline void
add_visit (SnakeSurvey *self, guint32 cell, guint32 distance, gboolean is_mine)
{
  self->seen_in[cell] = self->look;
  self->visits[self->n_visits++] = (Visit){ cell, distance, is_mine };
}

static inline void
spread (SnakeSurvey *self, const SnakeState *state, Visit from, SnakeProspect *prospect)
{
  guint n_met = 0;

  for (KraitDirection direction = 0; direction < KRAIT_N_DIRECTIONS; direction++)
    {
      guint32 next = snake_get_neighbour (state, from.cell, direction);

      if (next != SNAKE_NO_CELL && state->cells[next].kind != SNAKE_CELL_FREE)
        next = snake_look_ahead (state, from.cell, direction);
      if (next == SNAKE_NO_CELL && from.is_mine &&
          snake_faces_random_portal (state, from.cell, direction))
        prospect->to_random_portal = MIN (prospect->to_random_portal, from.distance + 1U);
      if (next == SNAKE_NO_CELL)
        continue;
      if (self->seen_in[next] == self->look)
        {
          n_met += from.is_mine;
          continue;
        }

      if (state->cells[next].kind >= SNAKE_CELL_BODY)
        {
          if (!will_have_left (state, &state->cells[next], from.distance + 1))
            continue;
          prospect->is_safe |= from.is_mine;
        }
      add_visit (self, next, from.distance + 1, from.is_mine);
      prospect->room += from.is_mine;
    }
  prospect->n_meetings += MAX (n_met, 1) - 1;
}

/* Most visits have free cells all round. This spreads from one with no branch to mispredict, and
 * returns FALSE for any other. */
static inline gboolean
spread_in_the_open (SnakeSurvey *self, const SnakeState *state, Visit from, SnakeProspect *prospect)
{
  const SnakeCell *cell = &state->cells[from.cell];
  const int width = state->width;
  const guint32 around[] = { from.cell - width, from.cell + 1, from.cell + width, from.cell - 1 };
  guint32 *seen_in = self->seen_in, look = self->look, n_new = 0;
  Visit *visits = &self->visits[self->n_visits];

  if (cell->edges || (cell[-width].kind | cell[1].kind | cell[width].kind | cell[-1].kind))
    return FALSE;

#pragma GCC unroll 4
  for (int i = 0; i < KRAIT_N_DIRECTIONS; i++)
    {
      visits[n_new] = (Visit){ around[i], from.distance + 1, from.is_mine };
      n_new += seen_in[around[i]] != look;
      seen_in[around[i]] = look;
    }
  self->n_visits += n_new;
  prospect->room += from.is_mine * n_new;
  prospect->n_meetings += from.is_mine * (MAX (KRAIT_N_DIRECTIONS - n_new, 1) - 1);
  return TRUE;
}

/* Farther than any food that was seen, and less so the nearer the edge of the look comes to it. */
static guint32
guess_distance (const SnakeSurvey *self, const SnakeState *state, guint32 food, guint32 edge)
{
  guint32 least = SNAKE_OUT_OF_REACH;

  for (guint32 i = edge; i < self->n_visits && food != SNAKE_NO_CELL; i++)
    if (self->visits[i].is_mine)
      least = MIN (least, MAX_VISITS + self->visits[i].distance +
                              snake_get_distance (state, self->visits[i].cell, food));
  return least;
}

/* A wary snake knows that no length of dead-end passage lets it turn round. */
static gboolean
is_ample (const SnakeProspect *prospect, const Snake *snake, gboolean is_wary)
{
  return prospect->room > 2 * snake->full_length &&
         (!is_wary || prospect->n_meetings >= snake->full_length);
}

SnakeProspect
snake_survey_look (SnakeSurvey *self, const SnakeState *state, const Snake *snake, guint32 start,
                   gboolean is_wary)
{
  SnakeProspect prospect = { FALSE, 1, SNAKE_OUT_OF_REACH, SNAKE_OUT_OF_REACH };
  guint32 n_mine_done = 0, i;

  self->seen_in[snake->head] = ++self->look;
  self->n_visits = 0;
  for (i = 0; i < state->n_snakes && is_wary; i++)
    if (i != snake->player && state->snakes[i].fate == SNAKE_ALIVE)
      add_visit (self, state->snakes[i].head, 0, FALSE);
  add_visit (self, start, 1, TRUE);

  for (i = 0; n_mine_done < prospect.room && self->n_visits < self->max_visits; i++)
    {
      Visit visit = self->visits[i];
      SnakeCellKind kind = state->cells[visit.cell].kind;

      if (visit.is_mine && (snake_is_food (kind) || snake_is_treat (kind)) &&
          !(is_wary && snake_is_in_dead_end (state, visit.cell)))
        prospect.to_food = MIN (prospect.to_food, visit.distance);
      if (prospect.to_food != SNAKE_OUT_OF_REACH &&
          (prospect.is_safe || is_ample (&prospect, snake, is_wary)))
        break;
      if (!spread_in_the_open (self, state, visit, &prospect))
        spread (self, state, visit, &prospect);
      n_mine_done += visit.is_mine;
    }

  prospect.is_safe |= is_ample (&prospect, snake, is_wary) ||
                      prospect.to_random_portal != SNAKE_OUT_OF_REACH ||
                      (n_mine_done < prospect.room && self->n_visits >= self->max_visits);
  if (prospect.to_food == SNAKE_OUT_OF_REACH)
    prospect.to_food =
        guess_distance (self, state, snake_find_nearest_food (state, snake->head), i);
  return prospect;
}
