#include "krait-bindings.h"
#include "krait-effects.h"
#include "krait-games.h"
#include "krait-pad.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

static const KraitAction actions[] = {
  { "up", "Up", KRAIT_ACTION_TAP, KRAIT_UP, KEY_W },
  { "left", "Left", KRAIT_ACTION_HOLD, KRAIT_LEFT, KEY_A },
  { "fire", "Fire", KRAIT_ACTION_TAP, KRAIT_NO_DIRECTION, KEY_SPACE },
  { "aim", "Aim", KRAIT_ACTION_AXIS, KRAIT_NO_DIRECTION },
};
static const KraitOption people = { "people", .max = 4 };
static const KraitGame game = { "test", .actions = actions, .n_actions = G_N_ELEMENTS (actions),
                                .options = &people, .n_options = 1 };

static GSettings *
new_settings (void)
{
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (SCHEMA_FOLDER, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
      g_settings_schema_source_lookup (source, KRAIT_APP_ID, FALSE);
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();

  return g_settings_new_full (schema, backend, NULL);
}

/* As 100 × the player + the action, or -1. */
static int
route (const KraitBindings *bindings, guint n_people, guint key, guint keyval)
{
  KraitBinding found;

  if (!krait_bindings_find (bindings, n_people, key + KRAIT_KEYCODE_OFFSET, keyval, &found))
    return -1;
  return (int) (100 * krait_seat_get_player (found.seat) + found.action);
}

static void
test_keys_reach_players (void)
{
  static const int cases[][4] = {
    /* people, key, keyval, route */
    { 1, KEY_UP, 0, 0 },
    { 1, KEY_A, 0, 1 },
    { 1, KEY_SPACE, 0, 2 },
    { 1, KEY_I, 0, -1 },
    { 1, 0, 0, -1 },
    { 1, KEY_KP4, GDK_KEY_KP_Left, 1 },
    { 2, KEY_LEFT, 0, 1 },
    { 2, KEY_A, 0, 101 },
    { 2, KEY_Q, 0, 102 },
    { 2, KEY_I, 0, -1 },
    { 3, KEY_I, 0, 200 },
    { 4, KEY_F, 0, 301 },
    { 4, KEY_KP4, GDK_KEY_KP_Left, 301 },
    { 4, KEY_P, 0, KRAIT_COMMAND_PAUSE },
  };
  g_autoptr (GSettings) settings = new_settings ();
  KraitBindings bindings;

  krait_bindings_load (&bindings, &game, settings);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (route (&bindings, cases[i][0], cases[i][1], cases[i][2]), ==, cases[i][3]);
}

static void
test_defaults_are_whole_and_never_clash (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  KraitBindings bindings;
  KraitBinding other;

  for (const KraitGame *const *each = krait_games_get_all (); *each; each++)
    {
      krait_bindings_load (&bindings, *each, settings);
      for (guint seat = 0; seat < bindings.n_seats; seat++)
        for (guint action = 0; action < KRAIT_N_BINDABLE; action++)
          {
            g_assert_cmpint (bindings.keys[seat][action][0] != 0, ==,
                             krait_bindings_get_label (&bindings, seat, action) != NULL);
            for (guint slot = 0; slot < KRAIT_KEYS_PER_ACTION; slot++)
              g_assert_false (krait_bindings_find_clash (
                  &bindings, (KraitBinding){ seat, action, slot }, &other));
          }

      for (guint i = 0; i < (*each)->n_actions; i++)
        {
          const KraitAction *action = &(*each)->actions[i];

          g_assert_true (krait_action_for_direction (*each, action->direction) == (int) i ||
                         krait_action_for_button (*each, action->button) == (int) i ||
                         krait_action_for_axis (*each) == (int) i);
        }
    }
}

static void
test_changes_last_and_clash (void)
{
  const KraitBinding second_up = { 2, 0, 0 }, alone_up = { 0, 0, 0 },
                     pause = { 0, KRAIT_COMMAND_PAUSE, 0 };
  g_autoptr (GSettings) settings = new_settings ();
  KraitBindings bindings, again;
  KraitBinding other;

  krait_bindings_load (&bindings, &game, settings);
  krait_bindings_change (&bindings, settings, second_up, KEY_J);
  g_assert_true (krait_bindings_find_clash (&bindings, second_up, &other));
  g_assert_cmpuint (100 * other.seat + other.action, ==, 301);

  /* One who plays alone meets nobody's keys, but everybody meets Pause. */
  krait_bindings_change (&bindings, settings, alone_up, KEY_I);
  g_assert_false (krait_bindings_find_clash (&bindings, alone_up, &other));
  krait_bindings_change (&bindings, settings, pause, KEY_T);
  g_assert_true (krait_bindings_find_clash (&bindings, pause, &other));
  g_assert_true (krait_bindings_find_clash (&bindings, other, &other));
  g_assert_cmpuint (other.action, ==, KRAIT_COMMAND_PAUSE);

  krait_bindings_load (&again, krait_games_get_all ()[0], settings);
  g_assert_false (again.is_changed);
  krait_bindings_reset (&again, settings);

  krait_bindings_load (&again, &game, settings);
  g_assert_cmpint (route (&again, 2, KEY_J, 0), ==, 100);
  g_assert_cmpint (route (&again, 1, KEY_UP, GDK_KEY_Up), ==, -1);
  krait_bindings_reset (&again, settings);
  g_assert_cmpint (route (&again, 1, KEY_UP, GDK_KEY_Up), ==, 0);
}

/* A press is one of "^>v<", a release ".", and a move of the stick its tenth of the way across. */
static void
write_event (const KraitPadEvent *event, gpointer text)
{
  if (event->kind == KRAIT_PAD_STICK)
    g_string_append_c (text, '0' + (int) (event->position * 9.99));
  else
    g_string_append_c (text,
                       event->is_pressed ? "^>v<b"[krait_pad_event_get_direction (event)] : '.');
}

static void
test_pad_mapping (void)
{
  static const struct
  {
    const char *events;
    struct
    {
      guint16 axis;
      double value;
    } moves[5];
  } cases[] = {
    { "", { { ABS_X, 0.1 }, { ABS_X, -0.12 }, { ABS_Y, 0.3 }, { ABS_RX, 1 } } },
    { "v.", { { ABS_Y, 0.55 }, { ABS_Y, 0.45 }, { ABS_Y, 0.55 }, { ABS_Y, 0.2 } } },
    { "^.v", { { ABS_Y, -1 }, { ABS_Y, 1 } } },
    { "^8.>", { { ABS_Y, -0.7 }, { ABS_X, 0.75 }, { ABS_Y, -0.72 }, { ABS_Y, -0.4 } } },
    { "0<4.", { { ABS_X, -1 }, { ABS_X, -0.97 }, { ABS_X, 0.05 } } },
    { "<.>.^", { { ABS_HAT0X, -1 }, { ABS_HAT0X, 1 }, { ABS_HAT0X, 0 }, { ABS_HAT0Y, -1 } } },
  };
  g_autoptr (GString) events = g_string_new (NULL);
  KraitPad pad;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      krait_pad_init (&pad, 0, write_event, g_string_truncate (events, 0));
      for (guint move = 0; cases[i].moves[move].axis != 0 || cases[i].moves[move].value != 0;
           move++)
        krait_pad_feed_axis (&pad, cases[i].moves[move].axis, cases[i].moves[move].value);
      g_assert_cmpstr (events->str, ==, cases[i].events);
    }

  /* Some pads report the d-pad both as buttons and as a hat. */
  krait_pad_init (&pad, 0, write_event, g_string_truncate (events, 0));
  krait_pad_feed_button (&pad, BTN_DPAD_LEFT, TRUE);
  krait_pad_feed_axis (&pad, ABS_HAT0X, -1);
  krait_pad_feed_button (&pad, BTN_DPAD_LEFT, FALSE);
  krait_pad_feed_button (&pad, BTN_SOUTH, TRUE);
  g_assert_cmpstr (events->str, ==, "<.b");
}

static void
count_tilts (const KraitPadEvent *event, gpointer data)
{
  int *n_down = data;

  if (event->kind == KRAIT_PAD_TILT)
    *n_down += event->is_pressed ? 1 : -1;
  g_assert_true (*n_down == 0 || *n_down == 1);
  g_assert_true (event->position >= 0 && event->position <= 1);
}

static void
test_a_stick_holds_one_direction_at_most (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  int n_down = 0;
  KraitPad pad;

  krait_pad_init (&pad, 0, count_tilts, &n_down);
  for (int i = 0; i < 20000; i++)
    krait_pad_feed_axis (&pad, g_rand_boolean (random) ? ABS_X : ABS_Y,
                         g_rand_double_range (random, -1, 1));
  krait_pad_feed_axis (&pad, ABS_X, 0);
  krait_pad_feed_axis (&pad, ABS_Y, 0);
  g_assert_cmpint (n_down, ==, 0);
}

static void
test_effects_are_short_and_clean (void)
{
  for (guint effect = 0; effect < KRAIT_N_EFFECTS; effect++)
    {
      g_autoptr (GBytes) bytes = krait_effect_render (effect);
      const gint16 *samples = g_bytes_get_data (bytes, NULL);
      gsize n = g_bytes_get_size (bytes) / sizeof *samples;
      int peak = 0, steepest = 0;

      for (gsize i = 1; i < n; i++)
        {
          peak = MAX (peak, ABS (samples[i]));
          steepest = MAX (steepest, ABS (samples[i] - samples[i - 1]));
        }
      g_assert_cmpuint (n, <, KRAIT_SAMPLE_RATE);
      g_assert_cmpint (peak, >, G_MAXINT16 / 20);
      g_assert_cmpint (steepest, <, G_MAXINT16 / 8);
      g_assert_cmpint (ABS (samples[0]) + ABS (samples[n - 1]), <, 4);
    }
}

static void
test_only_a_step_forward_sounds (void)
{
  const KraitState before = { .ticks = 5 };

  g_assert_cmpint (krait_effect_between (&before, &(KraitState){ .ticks = 6 }), ==, -1);
  g_assert_cmpint (krait_effect_between (&before, &(KraitState){ .ticks = 6, .milestones = 1 }), ==,
                   KRAIT_CUE_SCORE);
  g_assert_cmpint (krait_effect_between (&before, &(KraitState){ .ticks = 9, .milestones = 1 }), ==,
                   -1);
  g_assert_cmpint (
      krait_effect_between (
          &before,
          &(KraitState){ .ticks = 6, .milestones = 1, .n_cues = 1, .cue = KRAIT_CUE_LAND }),
      ==, KRAIT_CUE_LAND);
  g_assert_cmpint (krait_effect_between (
                       &before, &(KraitState){ .ticks = 6, .milestones = 1, .outcome = KRAIT_WON }),
                   ==, KRAIT_EFFECT_WIN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keys/reach-players", test_keys_reach_players);
  g_test_add_func ("/keys/defaults-are-whole-and-never-clash",
                   test_defaults_are_whole_and_never_clash);
  g_test_add_func ("/keys/changes-last-and-clash", test_changes_last_and_clash);
  g_test_add_func ("/pad/mapping", test_pad_mapping);
  g_test_add_func ("/pad/a-stick-holds-one-direction-at-most",
                   test_a_stick_holds_one_direction_at_most);
  g_test_add_func ("/sound/effects-are-short-and-clean", test_effects_are_short_and_clean);
  g_test_add_func ("/sound/only-a-step-forward-sounds", test_only_a_step_forward_sounds);
  return g_test_run ();
}
