#include "krait-levels.h"
#include "support.h"

static KraitResult
fly (KraitLevel *level, guint64 seed, const char *options)
{
  g_autoptr (KraitSession) session = support_snake_session (level, seed, options);

  krait_session_set_autopilot (session, 0, TRUE);
  while (!krait_session_is_over (session))
    krait_session_tick (session);
  return krait_session_get_replay (session)->result;
}

static void
test_fills_classic (void)
{
  g_autoptr (KraitLevel) level = krait_levels_load ("classic", NULL);

  for (guint64 seed = 0; seed < 6; seed++)
    {
      KraitResult result = fly (level, seed, seed % 2 ? "food=50" : "");

      g_assert_cmpint (result.outcome, ==, KRAIT_WON);
      g_assert_cmpint (result.score, ==, 10 * (30 * 25 - 3));
    }
}

static void
test_fills_any_even_board (void)
{
  KraitRandom random = { 3 };

  for (int i = 0; i < 300; i++)
    {
      int even = 4 + 2 * (int) krait_random_below (&random, 4),
          any = 4 + (int) krait_random_below (&random, 7);
      g_autoptr (KraitLevel) level =
          i % 2 ? krait_level_new (even, any) : krait_level_new (any, even);

      level->tiles[krait_random_below (&random, even * any)] = KRAIT_TILE_START + i / 2 % 4;
      level->wrap = i % 3 == 0;
      g_test_message ("board %d: %d×%d", i, level->width, level->height);
      g_assert_cmpint (fly (level, i, "").outcome, ==, KRAIT_WON);
    }
}

static void
test_fills_30_by_30_quickly (void)
{
  g_autoptr (KraitLevel) level = krait_level_new (30, 30);
  KraitResult result;

  level->tiles[465] = KRAIT_TILE_START;
  result = fly (level, 1, "");
  g_assert_cmpint (result.outcome, ==, KRAIT_WON);
  g_assert_cmpuint (result.ticks, <, 52000);
}

static void
test_plays_round_walls (void)
{
  g_autoptr (KraitLevel) level = krait_levels_load ("courtyard", NULL);

  g_assert_cmpint (fly (level, 5, "").score, >, 1000);
}

static void
test_eats_in_a_tight_corner (void)
{
  g_autoptr (KraitLevel) level =
      support_level ("..*.#... ....#... ###..... ........ ....>... ........",
                     "\"food\": 0, \"start_length\": 4, \"goal\": {\"survive\": 8}");
  KraitResult result = fly (level, 0, "");

  g_assert_cmpint (result.score, ==, 10);
  g_assert_cmpint (result.outcome, ==, KRAIT_WON);
}

/* The nearest food is in a closed passage, so that has to be the last meal. */
static void
test_leaves_a_dead_end_for_last (void)
{
  g_autoptr (KraitLevel) level =
      support_level ("###########..... .........*...... ###########..... ................ "
                     "..........>..... ................ ................ *..............*",
                     "\"food\": 0");

  g_assert_cmpint (fly (level, 0, "").outcome, ==, KRAIT_WON);
  g_assert_cmpuint (fly (level, 0, "").ticks, <, 80);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snake/pilot/fills-classic", test_fills_classic);
  g_test_add_func ("/snake/pilot/fills-any-even-board", test_fills_any_even_board);
  g_test_add_func ("/snake/pilot/fills-30-by-30-quickly", test_fills_30_by_30_quickly);
  g_test_add_func ("/snake/pilot/plays-round-walls", test_plays_round_walls);
  g_test_add_func ("/snake/pilot/eats-in-a-tight-corner", test_eats_in_a_tight_corner);
  g_test_add_func ("/snake/pilot/leaves-a-dead-end-for-last", test_leaves_a_dead_end_for_last);
  return g_test_run ();
}
