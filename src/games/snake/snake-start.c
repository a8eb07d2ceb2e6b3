/* From a setup to the state before the first tick. */

#include "krait-error.h"
#include "krait-level-reach.h"
#include "snake-rule.h"

#include <glib/gi18n.h>

static KraitPace
get_pace (const KraitSetup *setup)
{
  int speed = setup->options[SNAKE_OPTION_SPEED];

  return speed > 0 ? krait_speed_get_pace (speed - 1) : setup->level->pace;
}

static int
get_food (const KraitSetup *setup)
{
  int food = setup->options[SNAKE_OPTION_FOOD];

  return food > 0 ? food : setup->level->food;
}

static SnakeMatch
get_match (const KraitSetup *setup)
{
  return setup->n_players > 1 ? krait_setup_get_option (setup, SNAKE_OPTION_MATCH) : SNAKE_SOLO;
}

/* A duel has no food, and so nothing for a mode to change. */
static KraitMode
get_mode (const KraitSetup *setup)
{
  KraitMode mode = setup->options[SNAKE_OPTION_MODE];

  if (get_match (setup) == SNAKE_DUEL)
    return KRAIT_MODE_PLAIN;
  return mode != KRAIT_MODE_PLAIN ? mode : setup->level->mode;
}

/* Runs that are played alike share a score table. */
static void
reset_idle_options (KraitSetup *setup)
{
  const KraitLevel *level = setup->level;
  int *options = setup->options;
  SnakeMatch match = get_match (setup);
  KraitMode mode = get_mode (setup);

  if (krait_pace_get_speed (get_pace (setup)) == krait_pace_get_speed (level->pace) ||
      mode == KRAIT_MODE_DAILY)
    options[SNAKE_OPTION_SPEED] = 0;
  if (get_food (setup) == level->food || match == SNAKE_DUEL)
    options[SNAKE_OPTION_FOOD] = 0;
  if (mode == level->mode || match == SNAKE_DUEL)
    options[SNAKE_OPTION_MODE] = 0;
  if (options[SNAKE_OPTION_RIVALS] == 0)
    options[SNAKE_OPTION_STRENGTH] = 0;
  if (match == SNAKE_SOLO)
    options[SNAKE_OPTION_MATCH] = 0;
  if (match == SNAKE_SOLO || mode == KRAIT_MODE_TIME_ATTACK)
    options[SNAKE_OPTION_ROUNDS] = 0;
}

static gboolean
check_players (const KraitSetup *setup, GError **error)
{
  guint n_starts = setup->n_players > 1 ? krait_level_count_starts (setup->level) : 1;

  if (setup->n_players > KRAIT_MAX_PLAYERS)
    return krait_fail (error, KRAIT_ERROR_UNPLAYABLE,
                       _ ("People and rivals come to %u, but a board holds at most %d snakes"),
                       setup->n_players, KRAIT_MAX_PLAYERS);
  if (setup->n_players > n_starts)
    return krait_fail (
        error, KRAIT_ERROR_UNPLAYABLE,
        ngettext ("%u snakes need a start each, but the level has %u start; try Arena",
                  "%u snakes need a start each, but the level has %u starts; try Arena", n_starts),
        setup->n_players, n_starts);
  if (setup->n_players > 1 && get_mode (setup) == KRAIT_MODE_DAILY)
    return krait_fail (error, KRAIT_ERROR_UNPLAYABLE, _ ("The daily challenge is for one snake"));
  return TRUE;
}

gboolean
snake_prepare (KraitSetup *setup, GError **error)
{
  setup->n_people = krait_setup_get_option (setup, SNAKE_OPTION_PEOPLE);
  setup->n_players = setup->n_people + setup->options[SNAKE_OPTION_RIVALS];
  reset_idle_options (setup);

  setup->ranks_by_time =
      krait_level_get_goal (setup->level, get_food (setup)).kind == KRAIT_GOAL_EAT &&
      setup->n_players == 1 && get_mode (setup) != KRAIT_MODE_TIME_ATTACK;
  return krait_level_check_playable (setup->level, error) && check_players (setup, error);
}

gsize
snake_get_state_size (const KraitSetup *setup)
{
  return sizeof (SnakeState) + krait_level_get_area (setup->level) * sizeof (SnakeCell);
}

static void
mark_edges (SnakeState *self)
{
  for (int side = 0; side < KRAIT_N_DIRECTIONS; side++)
    {
      KraitPoint offset = krait_direction_offset (side);

      self->steps[side] = offset.y * self->width + offset.x;
      self->wraps[side] = self->steps[side] * (1 - (offset.x != 0 ? self->width : self->height));
    }

  for (int x = 0; x < self->width; x++)
    {
      self->cells[x].edges |= 1 << KRAIT_UP;
      self->cells[self->n_cells - 1 - x].edges |= 1 << KRAIT_DOWN;
    }
  for (guint32 row = 0; row < self->n_cells; row += self->width)
    {
      self->cells[row].edges |= 1 << KRAIT_LEFT;
      self->cells[row + self->width - 1].edges |= 1 << KRAIT_RIGHT;
    }
}

/* Any cell but open floor. */
static void
lay_cell (SnakeState *self, guint32 cell, KraitReach reach, gboolean has_food)
{
  static const guint8 kinds[][2] = {
    [KRAIT_REACH_CUT_OFF] = { SNAKE_CELL_CUT_OFF, SNAKE_CELL_CUT_OFF_FOOD },
    [KRAIT_REACH_OPEN] = { SNAKE_CELL_FREE, SNAKE_CELL_PLACED_FOOD },
    [KRAIT_REACH_WALL] = { SNAKE_CELL_WALL, SNAKE_CELL_WALL },
    [KRAIT_REACH_PORTAL] = { SNAKE_CELL_PORTAL, SNAKE_CELL_PORTAL },
  };

  self->cells[cell].kind = kinds[reach][has_food];
  snake_count_free (self, cell, -1);
  if (reach == KRAIT_REACH_OPEN)
    snake_count_placed (self, cell, +1);
  else
    self->n_reachable--;
}

/* A zeroed cell is free, so open floor need only be counted. */
static void
lay_board (SnakeState *self, const KraitLevel *level)
{
  g_autofree guint8 *reach = krait_level_map_reach (level, self->n_snakes);
  const guint8 *tiles = level->tiles;
  guint32 n_cells = self->n_reachable = self->n_cells;

  for (guint32 first = 0; first < n_cells; first += SNAKE_GROUP_CELLS)
    snake_count_free (self, first, (int) MIN (SNAKE_GROUP_CELLS, n_cells - first));
  for (guint32 i = 0; i < n_cells; i++)
    if (reach[i] != KRAIT_REACH_OPEN || tiles[i] == KRAIT_TILE_FOOD)
      lay_cell (self, i, reach[i], tiles[i] == KRAIT_TILE_FOOD);
}

static void
link_entrance (SnakeCell *entrance, guint32 other_end, KraitPortalKind kind, guint index)
{
  entrance->link = other_end;
  entrance->stamp = kind;
  entrance->portal = 1 + index % KRAIT_N_PORTAL_INKS;
}

static void
link_portals (SnakeState *self, const KraitLevel *level)
{
  for (guint i = 0; i < level->portals->len; i++)
    {
      const KraitPortal *portal = &g_array_index (level->portals, KraitPortal, i);
      guint32 from = snake_cell_index (self, portal->from);
      guint32 to = portal->kind == KRAIT_PORTAL_RANDOM ? from : snake_cell_index (self, portal->to);

      link_entrance (&self->cells[from], to, portal->kind, i);
      if (portal->kind == KRAIT_PORTAL_TWO_WAY)
        link_entrance (&self->cells[to], from, portal->kind, i);
      else if (self->cells[to].portal == 0)
        self->cells[to].portal = self->cells[from].portal;
    }
}

static void
note_start (SnakeState *self, const KraitLevel *level, guint player, KraitStart start)
{
  Snake *snake = &self->snakes[player];
  KraitDirection back = krait_direction_opposite (start.heading);

  *snake = (Snake){ .player = player,
                    .start = snake_cell_index (self, start.at),
                    .start_heading = start.heading,
                    .start_cells = 1,
                    .lives = 1 };
  while (snake->start_cells < self->start_length &&
         krait_point_step (&start.at, back, level->width, level->height, FALSE) &&
         level->tiles[krait_level_index (level, start.at)] == KRAIT_TILE_FLOOR)
    snake->start_cells++;
}

void
snake_begin_round (SnakeState *self)
{
  self->round++;
  self->meals = 0;
  self->round_began_ns = self->base.elapsed_ns;
  for (Snake *snake = self->snakes; snake < self->snakes + self->n_snakes; snake++)
    if (snake->lives > 0)
      snake_lay (self, snake, snake->start);

  SNAKE_APPLY_RULES (self, begin_round, self);
  self->base.tick_ns = self->pace.start_ms * KRAIT_NS_PER_MS;
  snake_top_up_food (self);
  SNAKE_APPLY_RULES (self, serve, self);
}

static void
read_setup (SnakeState *self, const KraitSetup *setup)
{
  const KraitLevel *level = setup->level;
  KraitGoal goal = krait_level_get_goal (level, get_food (setup));

  self->random.state = setup->seed;
  self->width = level->width;
  self->height = level->height;
  self->n_cells = krait_level_get_area (level);
  self->wrap = level->wrap;
  self->pace = get_pace (setup);
  self->food_wanted = get_food (setup);
  self->goal_meals = goal.kind == KRAIT_GOAL_EAT ? (guint32) goal.amount : G_MAXUINT32;
  self->goal_ns = goal.kind == KRAIT_GOAL_SURVIVE ? goal.amount * KRAIT_NS_PER_SECOND : G_MAXINT64;
  self->n_snakes = setup->n_players;
  self->n_people = setup->n_people;
  self->start_length = level->start_length;
  self->mode = get_mode (setup);
  self->match = get_match (setup);
  self->strength = krait_setup_get_option (setup, SNAKE_OPTION_STRENGTH);
  self->n_rounds = krait_setup_get_option (setup, SNAKE_OPTION_ROUNDS);
  self->treat = SNAKE_NO_CELL;
}

void
snake_start (KraitState *state, const KraitSetup *setup)
{
  SnakeState *self = (SnakeState *) state;
  KraitStart starts[KRAIT_LEVEL_MAX_STARTS];

  read_setup (self, setup);
  mark_edges (self);
  lay_board (self, setup->level);
  link_portals (self, setup->level);
  krait_level_find_starts (setup->level, starts);
  for (guint player = 0; player < self->n_snakes; player++)
    note_start (self, setup->level, player, starts[player]);

  /* The mode comes last here, since it may change what the kind of match has set. */
  if (snake_get_match (self)->start)
    snake_get_match (self)->start (self);
  if (snake_get_mode (self)->start)
    snake_get_mode (self)->start (self);
  if (self->match == SNAKE_SOLO && self->mode == KRAIT_MODE_PLAIN)
    self->plain_until_ns = self->goal_ns;
  snake_begin_round (self);
}
