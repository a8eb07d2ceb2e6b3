#include "snake.h"

#include "snake-state.h"

#include <glib/gi18n.h>
#include <linux/input-event-codes.h>

/* An action's number is its KraitDirection. */
static const KraitAction actions[] = {
  { "up", N_ ("Up"), KRAIT_ACTION_TAP, KRAIT_UP, KEY_W },
  { "right", N_ ("Right"), KRAIT_ACTION_TAP, KRAIT_RIGHT, KEY_D },
  { "down", N_ ("Down"), KRAIT_ACTION_TAP, KRAIT_DOWN, KEY_S },
  { "left", N_ ("Left"), KRAIT_ACTION_TAP, KRAIT_LEFT, KEY_A },
};

static const KraitChoice speeds[] = {
  [KRAIT_SPEED_SLOW] = { "slow", N_ ("Slow") },
  [KRAIT_SPEED_NORMAL] = { "normal", N_ ("Normal") },
  [KRAIT_SPEED_FAST] = { "fast", N_ ("Fast") },
  [KRAIT_SPEED_RAMP] = { "ramp", N_ ("Speeding Up") },
};

static const KraitOption options[] = {
  [SNAKE_OPTION_SPEED] = { "speed", N_ ("Speed"), N_ ("Level’s Own"), G_N_ELEMENTS (speeds),
                           speeds },
  [SNAKE_OPTION_FOOD] = { "food", N_ ("Food"), N_ ("Level’s Own"), KRAIT_LEVEL_MAX_FOOD },
};

static const char *
get_ending (const SnakeState *self)
{
  static const char *const deaths[] = {
    [SNAKE_HIT_EDGE] = N_ ("You ran into the edge"),
    [SNAKE_HIT_WALL] = N_ ("You ran into a wall"),
    [SNAKE_HIT_BODY] = N_ ("You bit yourself"),
    [SNAKE_HIT_BLOCKED_PORTAL] = N_ ("The far side of the portal was blocked"),
  };

  if (self->base.outcome != KRAIT_WON)
    return deaths[self->snakes[0].fate];
  return self->snakes[0].length == self->n_reachable ? N_ ("You filled the board")
                                                     : N_ ("You reached the goal");
}

static void
report (const KraitState *state, KraitReport *out)
{
  const SnakeState *self = (const SnakeState *) state;
  const Snake *snake = &self->snakes[0];

  *out = (KraitReport) {
    .fields = {
      { "speed", NULL, KRAIT_FIELD_WORD, .word = krait_speed_get_id (krait_pace_get_speed (self->pace)) },
      { "length", N_("Length"), KRAIT_FIELD_NUMBER, .number = (int) snake->length },
      { "head", NULL, KRAIT_FIELD_POINT, .point = snake_cell_point (self, snake->head) },
    },
    .n_fields = 3,
    .ending = get_ending (self),
    .n_waiting = snake->n_queued,
  };

  if (self->goal_meals != G_MAXUINT32)
    out->fields[out->n_fields++] =
        (KraitField){ "food_left", N_ ("To Eat"), KRAIT_FIELD_NUMBER,
                      .number = (int) (self->goal_meals - state->milestones) };
  else if (self->goal_ns != G_MAXINT64)
    out->fields[out->n_fields++] =
        (KraitField){ "seconds_left", N_ ("Seconds Left"), KRAIT_FIELD_NUMBER,
                      .number = (int) MAX (0, self->goal_ns / KRAIT_NS_PER_SECOND -
                                                  state->elapsed_ns / KRAIT_NS_PER_SECOND) };
}

const KraitGame snake_game = {
  .id = "snake",
  .name = N_ ("Snake"),
  .hint = N_ ("Steer with the arrow keys, W A S D or swipes"),
  .default_level = "classic",
  .rules_version = 1,
  .checkpoint_ticks = 256,
  .actions = actions,
  .n_actions = G_N_ELEMENTS (actions),
  .options = options,
  .n_options = G_N_ELEMENTS (options),
  .pilot = &snake_pilot,
  .prepare = snake_prepare,
  .get_state_size = snake_get_state_size,
  .start = snake_start,
  .input = snake_input,
  .tick = snake_tick,
  .report = report,
  .measure = snake_measure,
  .describe_cells = snake_describe_cells,
  .describe_sprites = snake_describe_sprites,
};
