#include "krait-swipe.h"

/* Moves in @steps equal steps over @ms, and appends each turn to @turns as one of "^>v<". */
static void
stroke (KraitSwipe *swipe, double place[3], double dx, double dy, double ms, int steps,
        GString *turns)
{
  for (int i = 0; i < steps; i++)
    {
      KraitDirection direction;

      place[0] += dx / steps;
      place[1] += dy / steps;
      place[2] += ms * 1000 / steps;
      direction = krait_swipe_move (swipe, place[0], place[1], (gint64) place[2]);
      if (direction != KRAIT_NO_DIRECTION)
        g_string_append_c (turns, "^>v<"[direction]);
    }
}

static void
test_swipes (void)
{
  static const struct
  {
    const char *turns;
    double legs[4][3]; /* dx, dy, ms */
  } cases[] = {
    { ">", { { 300, 20, 900 } } },
    { "", { { 15, 0, 400 } } },
    { "^", { { 0, -12, 16 } } },
    { "^", { { 0, 0, 2000 }, { 0, -14, 16 } } },
    { ">v<^", { { 200, 0, 400 }, { 0, 32, 150 }, { -32, 0, 150 }, { 0, -32, 150 } } },
    { "", { { 200, 190, 300 } } },
    { "", { { 5, 0, 5 }, { -5, 4, 5 }, { 2, -6, 5 } } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) turns = g_string_new (NULL);
      double place[3] = { 0 };
      KraitSwipe swipe;

      krait_swipe_begin (&swipe, 0, 0, 0);
      for (int leg = 0; leg < 4; leg++)
        stroke (&swipe, place, cases[i].legs[leg][0], cases[i].legs[leg][1], cases[i].legs[leg][2],
                16, turns);
      g_assert_cmpstr (turns->str, ==, cases[i].turns);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/input/swipes", test_swipes);
  return g_test_run ();
}
