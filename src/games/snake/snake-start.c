/* From a setup to the state before the first tick. */

#include "krait-level-reach.h"
#include "snake-state.h"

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

gboolean
snake_prepare (KraitSetup *setup, GError **error)
{
  const KraitLevel *level = setup->level;

  if (krait_pace_get_speed (get_pace (setup)) == krait_pace_get_speed (level->pace))
    setup->options[SNAKE_OPTION_SPEED] = 0;
  if (get_food (setup) == level->food)
    setup->options[SNAKE_OPTION_FOOD] = 0;

  setup->ranks_by_time = krait_level_get_goal (level, get_food (setup)).kind == KRAIT_GOAL_EAT;
  return krait_level_check_playable (level, error);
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

static void
lay_board (SnakeState *self, const KraitLevel *level)
{
  g_autofree guint8 *reach = krait_level_map_reach (level, self->n_snakes);

  for (guint32 i = 0; i < self->n_cells; i++)
    {
      gboolean food = level->tiles[i] == KRAIT_TILE_FOOD;

      if (reach[i] == KRAIT_REACH_OPEN)
        {
          self->cells[i].kind = food ? SNAKE_CELL_PLACED_FOOD : SNAKE_CELL_FREE;
          self->n_reachable++;
          snake_count_free (self, i, !food);
        }
      else if (reach[i] == KRAIT_REACH_CUT_OFF)
        self->cells[i].kind = food ? SNAKE_CELL_CUT_OFF_FOOD : SNAKE_CELL_CUT_OFF;
      else
        self->cells[i].kind = reach[i] == KRAIT_REACH_WALL ? SNAKE_CELL_WALL : SNAKE_CELL_PORTAL;
    }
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

static void
lay_snake (SnakeState *self, const KraitLevel *level, guint player, KraitStart start)
{
  Snake *snake = &self->snakes[player];
  KraitDirection back = krait_direction_opposite (start.heading);

  snake->player = player;
  snake->heading = start.heading;
  snake->full_length = level->start_length;
  snake->head = snake->neck = snake_cell_index (self, start.at);
  snake->vacated = SNAKE_NO_CELL;
  lay_body_cell (self, snake, snake->head);

  while (snake->length < snake->full_length && !snake_is_at_edge (self, snake->tail, back))
    {
      guint32 index = snake_get_neighbour (self, snake->tail, back);

      if (level->tiles[index] != KRAIT_TILE_FLOOR || self->cells[index].kind != SNAKE_CELL_FREE)
        break;
      lay_body_cell (self, snake, index);
    }
}

void
snake_start (KraitState *state, const KraitSetup *setup)
{
  SnakeState *self = (SnakeState *) state;
  const KraitLevel *level = setup->level;
  KraitGoal goal = krait_level_get_goal (level, get_food (setup));
  KraitStart starts[KRAIT_LEVEL_MAX_STARTS];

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
  state->tick_ns = self->pace.start_ms * KRAIT_NS_PER_MS;

  mark_edges (self);
  lay_board (self, level);
  link_portals (self, level);
  krait_level_find_starts (level, starts);
  for (guint player = 0; player < self->n_snakes; player++)
    lay_snake (self, level, player, starts[player]);
  snake_top_up_food (self);
}
