#include "paddle.h"

#include "paddle-state.h"

#include <glib/gi18n.h>
#include <linux/input-event-codes.h>

static const KraitAction actions[] = {
  [PADDLE_LEFT] = { "left", N_ ("Left"), KRAIT_ACTION_HOLD, KRAIT_LEFT, KEY_A },
  [PADDLE_RIGHT] = { "right", N_ ("Right"), KRAIT_ACTION_HOLD, KRAIT_RIGHT, KEY_D },
  [PADDLE_SERVE] = { "serve", N_ ("Serve"), KRAIT_ACTION_TAP, KRAIT_UP, KEY_SPACE, BTN_SOUTH },
  [PADDLE_POINT] = { "point", N_ ("Pointer"), KRAIT_ACTION_AXIS, KRAIT_NO_DIRECTION },
};

static const KraitChoice ball_speeds[] = {
  { "slow", N_ ("Slow Ball") },
  { "normal", N_ ("Normal Ball") },
  { "fast", N_ ("Fast Ball") },
};

static const KraitChoice paddle_speeds[] = {
  { "slow", N_ ("Slow Paddle") },
  { "normal", N_ ("Normal Paddle") },
  { "fast", N_ ("Fast Paddle") },
};

static const KraitChoice power_ups[] = {
  { "on", N_ ("With Power-Ups"), N_ ("Catch the round ones and dodge the square ones") },
  { "off", N_ ("No Power-Ups") },
};

static const KraitOption options[] = {
  [PADDLE_OPTION_BALL_SPEED] = { "ball-speed", N_ ("Ball Speed"), N_ ("Normal Ball"),
                                 G_N_ELEMENTS (ball_speeds), ball_speeds, NULL, 2 },
  [PADDLE_OPTION_PADDLE_SPEED] = { "paddle-speed", N_ ("Paddle Speed"), N_ ("Normal Paddle"),
                                   G_N_ELEMENTS (paddle_speeds), paddle_speeds, NULL, 2 },
  [PADDLE_OPTION_POWER_UPS] = { "power-ups", N_ ("Power-Ups"), N_ ("With Power-Ups"),
                                G_N_ELEMENTS (power_ups), power_ups, NULL, 1 },
};

static gboolean
prepare (KraitSetup *setup, GError **error)
{
  return TRUE;
}

static gsize
get_state_size (const KraitSetup *setup)
{
  return sizeof (PaddleState);
}

static void
start (KraitState *state, const KraitSetup *setup)
{
  static const int ball_paces[G_N_ELEMENTS (ball_speeds)] = { 12, 17, 24 };
  static const int paddle_paces[G_N_ELEMENTS (paddle_speeds)] = { 16, 22, 30 };
  PaddleRules rules = {
    ball_paces[krait_setup_get_option (setup, PADDLE_OPTION_BALL_SPEED) - 1] * PADDLE_PACE,
    paddle_paces[krait_setup_get_option (setup, PADDLE_OPTION_PADDLE_SPEED) - 1] * PADDLE_PACE,
    krait_setup_get_option (setup, PADDLE_OPTION_POWER_UPS) == 1,
  };

  paddle_start ((PaddleState *) state, rules, setup->seed);
}

static void
report (const KraitState *state, KraitReport *out)
{
  int pace = paddle_get_ball_speed ((const PaddleState *) state) / PADDLE_PACE;

  *out = (KraitReport) {
    .fields = {
      { "returns", NULL, KRAIT_FIELD_NUMBER, .number = (int) state->milestones },
      { "ball_speed", N_("Speed"), KRAIT_FIELD_NUMBER, .number = pace },
    },
    .n_fields = 2,
    .ending = state->outcome == KRAIT_LOST ? N_("You missed the ball") : NULL,
  };
}

const KraitGame paddle_game = {
  .id = "paddle",
  .name = N_ ("Paddle"),
  .hint = N_ ("Move with the keys, the pointer or a finger"),
  .tagline = N_ ("Keep the ball up as it gets faster"),
  .rules_version = 1,
  .checkpoint_ticks = 1200,
  .actions = actions,
  .n_actions = G_N_ELEMENTS (actions),
  .options = options,
  .n_options = G_N_ELEMENTS (options),
  .pilot = &paddle_pilot,
  .prepare = prepare,
  .get_state_size = get_state_size,
  .start = start,
  .input = paddle_input,
  .tick = paddle_tick,
  .report = report,
  .measure = paddle_measure,
  .describe_cells = paddle_describe_cells,
  .describe_sprites = paddle_describe_sprites,
};
