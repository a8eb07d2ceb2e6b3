#include "krait-ghost.h"
#include "support.h"

#define TICK_NS ((gint64) 100 * KRAIT_NS_PER_MS)

/* The ghost eats on its third and fifth ticks, and then crashes. */
static void
test_the_lead_follows_the_meals (void)
{
  static const struct
  {
    guint32 meals;
    int lead; /* in ticks */
  } ticks[] = { { 0, 0 }, { 0, 0 },  { 1, 1 },  { 1, 1 }, { 1, 1 },
                { 1, 0 }, { 1, -1 }, { 2, -2 }, { 2, -2 } };
  g_autoptr (KraitLevel) level = support_level (">..*.*.. ........ ........ *.......", NULL);
  g_autoptr (KraitSession) session = NULL;
  g_autoptr (KraitGhost) ghost = NULL;
  KraitState player = { 0 };
  gint64 lead_ns;

  level->food = 0;
  session = support_snake_session (level, 0, "");
  while (!krait_session_is_over (session))
    krait_session_tick (session);
  ghost = krait_ghost_new (krait_session_get_replay (session));

  for (guint i = 0; i < G_N_ELEMENTS (ticks); i++, player.elapsed_ns += TICK_NS)
    {
      player.milestones = ticks[i].meals;
      g_assert_true (krait_ghost_follow_lead (ghost, &player, &lead_ns));
      g_assert_cmpint (lead_ns, ==, ticks[i].lead * TICK_NS);
    }
  player.milestones++;
  g_assert_false (krait_ghost_follow_lead (ghost, &player, &lead_ns));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ghost/the-lead-follows-the-meals", test_the_lead_follows_the_meals);
  return g_test_run ();
}
