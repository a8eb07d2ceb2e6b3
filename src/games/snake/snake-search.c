/* The three strengths of rival. Each gives every move that does not kill at once a worth, and makes
 * the best. A lone snake's autopilot is the hard one. */

#include "snake-pilot.h"
#include "snake-survey.h"

/* A worth is one of these classes, plus or minus a number of cells that is far smaller. */
#define CLASS_STEP (1 << 24)
enum
{
  WORTH_CRAMPED = 1 * CLASS_STEP,
  WORTH_ROOMY = 2 * CLASS_STEP,
  WORTH_PORTAL = 3 * CLASS_STEP,
  WORTH_FOOD = 4 * CLASS_STEP,
};

/* One tick in so many, a rival drifts straight on or takes no notice of another's head. */
#define EASY_LAPSE 3
#define MEDIUM_LAPSE 4
#define EASY_WHIM 6

#define STALEMATE_NS (30 * KRAIT_NS_PER_SECOND) /* in which nobody has eaten */

struct SnakeSearch
{
  SnakeStrength strength;
  SnakeSurvey *survey;
  KraitRandom random;
  gboolean has_lapsed;
  gint32 score;
  guint32 hungry_ticks;
};

SnakeSearch *
snake_search_new (const SnakeState *state, guint player, SnakeStrength strength)
{
  SnakeSearch *self = g_new0 (SnakeSearch, 1);

  self->strength = strength;
  self->survey = strength == SNAKE_EASY ? NULL : snake_survey_new (state);
  self->random.state = state->base.digest + player;
  return self;
}

void
snake_search_free (SnakeSearch *self)
{
  g_clear_pointer (&self->survey, snake_survey_free);
  g_free (self);
}

static int
count_ways_on (const SnakeState *state, guint32 cell)
{
  int count = 0;

  for (KraitDirection direction = 0; direction < KRAIT_N_DIRECTIONS; direction++)
    {
      guint32 next = snake_look_ahead (state, cell, direction);

      count += next != SNAKE_NO_CELL && state->cells[next].kind < SNAKE_CELL_BODY;
    }
  return count;
}

/* Whether another head could be on @cell after this tick. */
static gboolean
is_contested (const SnakeState *state, const Snake *snake, guint32 cell)
{
  for (const Snake *other = state->snakes; other < state->snakes + state->n_snakes; other++)
    for (KraitDirection direction = 0; direction < KRAIT_N_DIRECTIONS; direction++)
      if (other != snake && other->fate == SNAKE_ALIVE && other->rest == 0 &&
          snake_look_ahead (state, other->head, direction) == cell)
        return TRUE;
  return FALSE;
}

/* It sees one cell past the move, and the food as the crow flies. */
static int
weigh_at_a_glance (SnakeSearch *self, const SnakeState *state, guint32 cell)
{
  guint32 food = snake_find_nearest_food (state, cell);

  if (count_ways_on (state, cell) == 0)
    return WORTH_CRAMPED;
  if (food == SNAKE_NO_CELL || self->hungry_ticks % 128 > 96)
    return WORTH_ROOMY + (krait_random_below (&self->random, EASY_WHIM) == 0);
  return WORTH_FOOD - (int) snake_get_distance (state, cell, food);
}

/* Too small to be safe, but wide enough to turn round in. Worth it when there is no other food. */
static gboolean
is_worth_a_squeeze (SnakeSearch *self, const SnakeState *state, const Snake *snake,
                    SnakeProspect prospect)
{
  return self->hungry_ticks > (guint32) (state->width + state->height) &&
         MIN (prospect.room, prospect.n_meetings + 2) > snake->full_length;
}

/* A lone snake gets out of one in two modes, and need not after the meal that wins. */
static gboolean
fears_dead_ends (const SnakeState *state)
{
  return state->match != SNAKE_SOLO ||
         (state->mode != KRAIT_MODE_TWIN && state->mode != KRAIT_MODE_PEACEFUL &&
          state->meals + 1 < state->goal_meals);
}

static int
weigh_by_survey (SnakeSearch *self, const SnakeState *state, const Snake *snake, guint32 cell)
{
  /* Rather than circle for ever, take a risk. */
  gboolean is_desperate =
      self->hungry_ticks > 2 * state->n_reachable ||
      (state->match == SNAKE_RACE && state->base.elapsed_ns - state->meal_ns > STALEMATE_NS);
  gboolean is_wary = self->strength == SNAKE_HARD && !is_desperate && fears_dead_ends (state);
  SnakeProspect prospect = snake_survey_look (self->survey, state, snake, cell, is_wary);
  /* Of equal room, keeping to the sides wastes the least. */
  int room =
      4 * (int) prospect.room - (self->strength == SNAKE_HARD ? count_ways_on (state, cell) : 0);

  prospect.is_safe |=
      cell == snake->tail || is_desperate || is_worth_a_squeeze (self, state, snake, prospect);
  if (!self->has_lapsed && is_contested (state, snake, cell))
    return WORTH_CRAMPED + MIN (room / 4, 4 * (int) MIN (snake->length, 64));
  if (state->match == SNAKE_DUEL || !prospect.is_safe)
    return WORTH_CRAMPED + room;
  if (prospect.to_food != SNAKE_OUT_OF_REACH)
    return WORTH_FOOD - (int) prospect.to_food;
  if (prospect.to_random_portal != SNAKE_OUT_OF_REACH)
    return WORTH_PORTAL - (int) prospect.to_random_portal;
  return WORTH_ROOMY + room;
}

static int
weigh (SnakeSearch *self, const SnakeState *state, const Snake *snake, KraitDirection direction)
{
  guint32 cell = snake_look_ahead (state, snake->head, direction);

  if (snake_faces_random_portal (state, snake->head, direction))
    return state->match == SNAKE_DUEL ? WORTH_CRAMPED + 64 : WORTH_PORTAL - 1;
  if (cell == SNAKE_NO_CELL || !snake_can_enter (state, snake, cell))
    return 0;
  return self->survey ? weigh_by_survey (self, state, snake, cell)
                      : weigh_at_a_glance (self, state, cell);
}

KraitDirection
snake_search_choose (SnakeSearch *self, const SnakeState *state, const Snake *snake)
{
  static const int turns[] = { 0, 1, 3 };
  KraitDirection best = snake->heading;
  int best_worth = 0;

  self->hungry_ticks = self->score == snake->score ? self->hungry_ticks + 1 : 0;
  self->score = snake->score;
  self->has_lapsed =
      state->n_snakes > 1 && self->strength != SNAKE_HARD &&
      krait_random_below (&self->random, self->survey ? MEDIUM_LAPSE : EASY_LAPSE) == 0;

  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      KraitDirection direction = (snake->heading + turns[i]) % KRAIT_N_DIRECTIONS;
      int worth = weigh (self, state, snake, direction);

      if (i == 0 && self->has_lapsed && worth >= WORTH_ROOMY)
        return direction;
      if (worth > best_worth)
        {
          best = direction;
          best_worth = worth;
        }
    }
  return best;
}
