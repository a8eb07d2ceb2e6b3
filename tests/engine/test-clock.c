#include "krait-clock.h"
#include "krait-game.h"

#define SECOND G_USEC_PER_SEC
#define TICK_NS (100 * KRAIT_NS_PER_MS)

static guint
advance (KraitClock *clock, gint64 now_us, gboolean for_frame)
{
  guint ticks = 0;

  krait_clock_advance (clock, now_us, for_frame);
  while (krait_clock_take_tick (clock))
    ticks++;
  return ticks;
}

static void
test_any_refresh_rate (void)
{
  static const int rates[] = { 30, 60, 144 };

  for (guint i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      KraitClock moves = { .tick_ns = TICK_NS, .rate = 1 };
      KraitClock fine = { .tick_ns = KRAIT_NS_PER_SECOND / 120, .rate = 1 };
      guint n_moves = 0, n_fine = 0;

      for (gint64 frame = 1; frame <= 10 * rates[i]; frame++)
        {
          n_moves += advance (&moves, frame * SECOND / rates[i], TRUE);
          n_fine += advance (&fine, frame * SECOND / rates[i], TRUE);
        }
      g_assert_cmpuint (n_moves, ==, 100);
      g_assert_cmpuint (n_fine, ==, 1200);
    }
}

static void
test_late_timeouts_do_not_drift (void)
{
  KraitClock clock = { .tick_ns = TICK_NS, .rate = 1 };

  for (int i = 0; i < 1000; i++)
    g_assert_cmpuint (advance (&clock, krait_clock_get_deadline (&clock) + i % 7 * 1000, FALSE), ==,
                      1);
  g_assert_cmpint (krait_clock_get_deadline (&clock), ==, 100 * SECOND + SECOND / 10);
}

static void
test_a_stall_never_jumps (void)
{
  KraitClock clock = { .tick_ns = TICK_NS, .rate = 1 };

  advance (&clock, 10000, TRUE);
  g_assert_cmpuint (advance (&clock, 5 * SECOND, FALSE), ==, 0);
  g_assert_cmpfloat_with_epsilon (krait_clock_get_progress (&clock), 0.6, 1e-9);

  /* With no frames, as in a hidden window, only the time past the deadline is a stall. */
  g_assert_cmpuint (advance (&clock, 9 * SECOND, FALSE), ==, 1);
  g_assert_cmpfloat_with_epsilon (krait_clock_get_progress (&clock), 0.5, 1e-9);
}

static void
test_an_early_frame_never_goes_back (void)
{
  KraitClock clock = { .tick_ns = TICK_NS, .rate = 1 };

  g_assert_cmpuint (advance (&clock, 100000, FALSE), ==, 1);
  g_assert_cmpuint (advance (&clock, 98000, TRUE), ==, 0);
  g_assert_cmpfloat (krait_clock_get_progress (&clock), ==, 0);
  g_assert_cmpint (krait_clock_get_deadline (&clock), ==, 200000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clock/any-refresh-rate", test_any_refresh_rate);
  g_test_add_func ("/clock/late-timeouts-do-not-drift", test_late_timeouts_do_not_drift);
  g_test_add_func ("/clock/a-stall-never-jumps", test_a_stall_never_jumps);
  g_test_add_func ("/clock/an-early-frame-never-goes-back", test_an_early_frame_never_goes_back);
  return g_test_run ();
}
