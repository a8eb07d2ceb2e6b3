#include "blocks.h"

#include "blocks-state.h"

#include <glib/gi18n.h>
#include <linux/input-event-codes.h>

#define HANDLING N_ ("Handling")
#define MAX_START_LEVEL 15

static const KraitAction actions[] = {
  [BLOCKS_LEFT] = { "left", N_ ("Left"), KRAIT_ACTION_HOLD, KRAIT_LEFT, KEY_A },
  [BLOCKS_RIGHT] = { "right", N_ ("Right"), KRAIT_ACTION_HOLD, KRAIT_RIGHT, KEY_D },
  [BLOCKS_SOFT_DROP] = { "soft-drop", N_ ("Soft Drop"), KRAIT_ACTION_HOLD, KRAIT_DOWN, KEY_S },
  [BLOCKS_HARD_DROP] = { "hard-drop", N_ ("Hard Drop"), KRAIT_ACTION_TAP, KRAIT_NO_DIRECTION,
                         KEY_SPACE, BTN_NORTH, .icon = "go-bottom-symbolic", .is_drastic = TRUE },
  [BLOCKS_ROTATE] = { "rotate", N_ ("Rotate Right"), KRAIT_ACTION_TAP, KRAIT_UP, KEY_X, BTN_EAST,
                      .icon = "object-rotate-right-symbolic" },
  [BLOCKS_ROTATE_BACK] = { "rotate-back", N_ ("Rotate Left"), KRAIT_ACTION_TAP, KRAIT_NO_DIRECTION,
                           KEY_Z, BTN_SOUTH, .icon = "object-rotate-left-symbolic" },
  [BLOCKS_HOLD] = { "hold", N_ ("Hold"), KRAIT_ACTION_TAP, KRAIT_NO_DIRECTION, KEY_C, BTN_TL,
                    .icon = "media-playlist-repeat-symbolic" },
};

static const KraitChoice modes[] = {
  [BLOCKS_MARATHON] = { "marathon", N_ ("Marathon"),
                        N_ ("Faster every ten lines, for as long as you last") },
  [BLOCKS_SPRINT] = { "sprint", N_ ("Sprint"), N_ ("Clear 40 lines against the clock") },
  [BLOCKS_ATTACK] = { "attack", N_ ("Score Attack"), N_ ("Score all you can in two minutes") },
};

/* Players know these times in milliseconds. Each is a whole number of ticks, rounded. */
static const KraitChoice shift_delays[] = {
  { "50", N_ ("50 ms") },   { "67", N_ ("67 ms") },   { "83", N_ ("83 ms") },
  { "100", N_ ("100 ms") }, { "117", N_ ("117 ms") }, { "133", N_ ("133 ms") },
  { "150", N_ ("150 ms") }, { "167", N_ ("167 ms") }, { "200", N_ ("200 ms") },
  { "267", N_ ("267 ms") },
};

static const KraitChoice shift_rates[] = {
  { "0", N_ ("0 ms") },   { "8", N_ ("8 ms") },   { "17", N_ ("17 ms") }, { "25", N_ ("25 ms") },
  { "33", N_ ("33 ms") }, { "50", N_ ("50 ms") }, { "83", N_ ("83 ms") },
};

static const KraitChoice soft_drops[] = {
  { "slow", N_ ("Slow Drop") },
  { "normal", N_ ("Normal Drop") },
  { "fast", N_ ("Fast Drop") },
  { "instant", N_ ("Instant Drop") },
};

static const KraitOption options[] = {
  [BLOCKS_OPTION_MODE] = { "mode", N_ ("Mode"), N_ ("Marathon"), G_N_ELEMENTS (modes), modes, NULL,
                           1 },
  [BLOCKS_OPTION_START_LEVEL] = { "start-level", N_ ("Starting Level"), "1", MAX_START_LEVEL, NULL,
                                  NULL, 1 },
  [BLOCKS_OPTION_SHIFT_DELAY] = { "shift-delay", N_ ("Auto-Shift Delay"), N_ ("167 ms"),
                                  G_N_ELEMENTS (shift_delays), shift_delays, HANDLING, 8,
                                  .is_preference = TRUE },
  [BLOCKS_OPTION_SHIFT_RATE] = { "shift-rate", N_ ("Auto-Shift Repeat"), N_ ("33 ms"),
                                 G_N_ELEMENTS (shift_rates), shift_rates, HANDLING, 5,
                                 .is_preference = TRUE },
  [BLOCKS_OPTION_SOFT_DROP] = { "soft-drop", N_ ("Soft Drop"), N_ ("Normal Drop"),
                                G_N_ELEMENTS (soft_drops), soft_drops, HANDLING, 2,
                                .is_preference = TRUE },
};

static gboolean
prepare (KraitSetup *setup, GError **error)
{
  setup->ranks_by_time = krait_setup_get_option (setup, BLOCKS_OPTION_MODE) - 1 == BLOCKS_SPRINT;
  return TRUE;
}

static gsize
get_state_size (const KraitSetup *setup)
{
  return sizeof (BlocksState);
}

static int
get_ticks (const KraitSetup *setup, guint option)
{
  const KraitChoice *choice = &options[option].choices[krait_setup_get_option (setup, option) - 1];

  return (int) (g_ascii_strtoll (choice->id, NULL, 10) * KRAIT_STEPS_PER_SECOND + 500) / 1000;
}

static void
start (KraitState *state, const KraitSetup *setup)
{
  static const int factors[G_N_ELEMENTS (soft_drops)] = { 10, 20, 40, BLOCKS_ROW_UNITS };
  BlocksRules rules = {
    .mode = krait_setup_get_option (setup, BLOCKS_OPTION_MODE) - 1,
    .start_level = krait_setup_get_option (setup, BLOCKS_OPTION_START_LEVEL),
    .shift_delay = get_ticks (setup, BLOCKS_OPTION_SHIFT_DELAY),
    .shift_rate = get_ticks (setup, BLOCKS_OPTION_SHIFT_RATE),
    .soft_drop = factors[krait_setup_get_option (setup, BLOCKS_OPTION_SOFT_DROP) - 1],
  };

  blocks_start ((BlocksState *) state, rules, setup->seed);
}

static void
report (const KraitState *state, KraitReport *out)
{
  static const char *const endings[] = {
    [BLOCKS_TOPPED_OUT] = N_ ("The stack reached the top"),
    [BLOCKS_SPRINT_DONE] = N_ ("You cleared 40 lines"),
    [BLOCKS_TIME_UP] = N_ ("The two minutes are up"),
  };
  const BlocksState *self = (const BlocksState *) state;
  BlocksMode mode = self->rules.mode;
  int lines = (int) state->milestones;

  *out = (KraitReport) {
    .fields = {
      { "mode", NULL, KRAIT_FIELD_WORD, .word = modes[mode].id },
      { "lines", mode == BLOCKS_MARATHON ? N_("Lines") : NULL, KRAIT_FIELD_NUMBER, .number = lines },
      { "stage", mode == BLOCKS_SPRINT ? NULL : N_("Level"), KRAIT_FIELD_NUMBER, .number = blocks_get_level (self) },
      { "pieces", NULL, KRAIT_FIELD_NUMBER, .number = (int) self->n_pieces },
    },
    .n_fields = 4,
    .ending = endings[self->ending],
    .n_waiting = self->n_waiting,
  };

  if (mode == BLOCKS_SPRINT)
    out->fields[out->n_fields++] =
        (KraitField){ "lines_left", N_ ("Lines Left"), KRAIT_FIELD_NUMBER,
                      .number = MAX (0, BLOCKS_SPRINT_LINES - lines) };
  else if (mode == BLOCKS_ATTACK)
    out->fields[out->n_fields++] =
        (KraitField){ "seconds_left", N_ ("Seconds Left"), KRAIT_FIELD_NUMBER,
                      .number = BLOCKS_ATTACK_TICKS / KRAIT_STEPS_PER_SECOND -
                                (int) state->ticks / KRAIT_STEPS_PER_SECOND };
}

const KraitGame blocks_game = {
  .id = "blocks",
  .name = N_ ("Blocks"),
  .hint = N_ ("Fill rows to clear them"),
  .tagline = N_ ("Fit the falling pieces into full rows"),
  .rules_version = 1,
  .checkpoint_ticks = 1200,
  .actions = actions,
  .n_actions = G_N_ELEMENTS (actions),
  .options = options,
  .n_options = G_N_ELEMENTS (options),
  .pilot = &blocks_pilot,
  .prepare = prepare,
  .get_state_size = get_state_size,
  .start = start,
  .input = blocks_input,
  .is_slip = blocks_is_slip,
  .tick = blocks_tick,
  .report = report,
  .measure = blocks_measure,
  .describe_cells = blocks_describe_cells,
  .describe_sprites = blocks_describe_sprites,
  .describe_ghost = blocks_describe_ghost,
};
