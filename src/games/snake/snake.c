#include "snake.h"

#include "snake-rule.h"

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

static const KraitChoice strengths[] = {
  { "easy", N_ ("Easy"), N_ ("Heads for food, and is often careless") },
  { "medium", N_ ("Medium"), N_ ("Finds its way, but does not think of others") },
  { "hard", N_ ("Hard"), N_ ("Avoids traps, and sets them") },
};

static const KraitChoice matches[] = {
  { "race", N_ ("Score Race"), N_ ("Score the most, with five lives and special food") },
  { "duel", N_ ("Duel"), N_ ("Trails never shrink: be the last snake standing") },
};

#define MATCH_GROUP N_ ("Rivals and Friends")
#define MAX_ROUNDS 9

static const KraitOption options[] = {
  [SNAKE_OPTION_SPEED] = { "speed", N_ ("Speed"), N_ ("Level’s Own"), G_N_ELEMENTS (speeds),
                           speeds },
  [SNAKE_OPTION_FOOD] = { "food", N_ ("Food"), N_ ("Level’s Own"), KRAIT_LEVEL_MAX_FOOD },
  [SNAKE_OPTION_MODE] = { "mode", N_ ("Mode"), N_ ("Level’s Own"), KRAIT_MODE_TIME_ATTACK,
                          &krait_modes[KRAIT_MODE_WALLS] },
  [SNAKE_OPTION_RIVALS] = { "rivals", N_ ("Rivals"), N_ ("None"), KRAIT_MAX_PLAYERS - 1, NULL,
                            MATCH_GROUP },
  [SNAKE_OPTION_STRENGTH] = { "strength", N_ ("Strength"), N_ ("Medium"), G_N_ELEMENTS (strengths),
                              strengths, MATCH_GROUP, SNAKE_MEDIUM },
  [SNAKE_OPTION_PEOPLE] = { "people", N_ ("People"), "1", SNAKE_MAX_PEOPLE, NULL, MATCH_GROUP, 1 },
  [SNAKE_OPTION_MATCH] = { "match", N_ ("Match"), N_ ("Score Race"), G_N_ELEMENTS (matches),
                           matches, MATCH_GROUP, SNAKE_RACE },
  [SNAKE_OPTION_ROUNDS] = { "rounds", N_ ("Rounds"), "3", MAX_ROUNDS, NULL, MATCH_GROUP, 3 },
};

static void
report (const KraitState *state, KraitReport *out)
{
  const SnakeState *self = (const SnakeState *) state;
  const Snake *snake = &self->snakes[0];

  *out = (KraitReport) {
    .fields = {
      { "speed", NULL, KRAIT_FIELD_WORD, .word = krait_speed_get_id (krait_pace_get_speed (self->pace)) },
      [SNAKE_LENGTH_FIELD] = { "length", N_("Length"), KRAIT_FIELD_NUMBER, .number = (int) snake->length },
      { "head", NULL, KRAIT_FIELD_POINT, .point = snake_cell_point (self, snake->head) },
    },
    .n_fields = 3,
    .n_waiting = snake->n_queued,
  };

  snake_get_match (self)->report (self, out);
  if (snake_get_mode (self)->report)
    snake_get_mode (self)->report (self, out);
}

const KraitGame snake_game = {
  .id = "snake",
  .name = N_ ("Snake"),
  .hint = N_ ("Steer with the arrow keys, W A S D or swipes"),
  .tagline = N_ ("Eat, grow, and keep out of your own way"),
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
