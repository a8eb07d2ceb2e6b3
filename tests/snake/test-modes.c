#include "board.h"
#include "krait-document.h"
#include "krait-error.h"

#define ROW "............ "
#define OPEN ROW ROW ROW ROW ROW "...>........ " ROW ROW ROW ROW ROW "............"
#define LANE "........ ...>*... ........ ........"

static void
test_walls (void)
{
  g_autoptr (KraitSession) session = start_with (OPEN, NULL, "mode=walls");

  for (guint meals = 0; meals <= 10; meals++)
    {
      fly_until (session, meals);
      g_assert_cmpuint (count_cells (session, SNAKE_CELL_BUILT_WALL), ==, meals);
    }
}

static void
test_walls_leave_a_corridor_open (void)
{
  g_autoptr (KraitSession) session =
      start_with ("..>*........ .##########. .##########. ............", NO_FOOD, "mode=walls");

  play (session, ".");
  g_assert_cmpint (board (session)->base.score, ==, 10);
  g_assert_cmpuint (count_cells (session, SNAKE_CELL_BUILT_WALL), ==, 0);
}

static void
test_poison (void)
{
  g_autoptr (KraitSession) session = start_with (OPEN, NULL, "mode=poison");
  g_autoptr (KraitSession) careless = start_with (OPEN, NO_FOOD, "mode=poison");

  g_assert_cmpuint (count_cells (session, SNAKE_CELL_POISON), ==, 3);
  fly_until (session, 4);
  g_assert_cmpuint (count_cells (session, SNAKE_CELL_POISON), ==, 5);

  put (careless, 4, 5, SNAKE_CELL_POISON);
  play (careless, ".");
  assert_player (careless, 0, 3, 5, 3, SNAKE_POISONED);
  g_assert_cmpstr (report (careless).ending, ==, "You ate a toadstool");
}

static void
test_portal (void)
{
  g_autoptr (KraitSession) session = start_with (OPEN, NULL, "mode=portal");
  const SnakeState *state = board (session);
  guint32 first = state->food[0], second = state->food[1], entered;

  g_assert_cmpuint (state->n_food, ==, 2);
  fly_until (session, 1);
  entered = snake_get_neighbour (state, state->snakes[0].neck, state->snakes[0].heading);
  g_assert_true (entered == first || entered == second);
  g_assert_cmpuint (state->snakes[0].head, ==, entered == first ? second : first);
  g_assert_cmpint (state->base.score, ==, 10);
  g_assert_cmpuint (count_cells (session, SNAKE_CELL_FOOD), ==, 2);
}

static void
test_twin (void)
{
  g_autoptr (KraitSession) session = start_with (LANE, NO_FOOD, "mode=twin");

  play (session, ".");
  assert_player (session, 0, 4, 1, 4, SNAKE_ALIVE);
  play (session, "....");
  assert_player (session, 0, 1, 1, 4, SNAKE_ALIVE);
  g_assert_cmpint (play (session, ">.v."), ==, 1);
  assert_player (session, 0, 0, 2, 4, SNAKE_ALIVE);
}

static void
test_peaceful_waits (void)
{
  g_autoptr (KraitSession) session =
      start_with ("...>. ..... ..... .....", NO_FOOD, "mode=peaceful");

  play (session, "....^.");
  assert_player (session, 0, 4, 0, 3, SNAKE_ALIVE);
  play (session, "v.");
  assert_player (session, 0, 4, 1, 3, SNAKE_ALIVE);
}

static void
test_peaceful_backs_out (void)
{
  g_autoptr (KraitSession) session =
      start_with ("##### ...># ##### #####", NO_FOOD, "mode=peaceful");

  play (session, ".....");
  assert_player (session, 0, 1, 1, 3, SNAKE_ALIVE);
}

static void
test_peaceful_ends (void)
{
  g_autoptr (KraitSession) session =
      start_with ("...... ..>... ...... ......", NULL, "mode=peaceful");

  fly_until (session, G_MAXUINT32);
  g_assert_cmpint (board (session)->base.outcome, ==, KRAIT_WON);
  g_assert_cmpint (board (session)->base.score, ==, 10 * (24 - 3));
}

static void
test_time_attack (void)
{
  g_autoptr (KraitSession) session =
      start_with (OPEN, "\"goal\": {\"eat\": 2}, \"speed\": {\"start\": 1000}", "mode=time-attack");

  g_assert_false (krait_session_get_replay (session)->setup.ranks_by_time);
  fly_until (session, G_MAXUINT32);
  g_assert_cmpuint (krait_session_get_replay (session)->result.duration_ms, ==, 120000);
  g_assert_cmpint (board (session)->base.score, >, 20);
  g_assert_cmpstr (report (session).ending, ==, "Time is up");
}

static void
test_daily_bonus (void)
{
  g_autoptr (KraitSession) session =
      start_with ("..>*****.... ............ ............ ............",
                  NO_FOOD ", \"wrap\": true, \"mode\": \"daily\"", "");
  const SnakeState *state = board (session);

  play (session, "....");
  g_assert_cmpuint (count_cells (session, SNAKE_CELL_BONUS), ==, 0);
  play (session, ".");
  g_assert_cmpuint (count_cells (session, SNAKE_CELL_BONUS), ==, 1);
  g_assert_cmpuint (state->base.tick_ns, ==, 155 * KRAIT_NS_PER_MS);

  /* Seven ticks take just over a second. */
  snake_clear_cell ((SnakeState *) state, state->treat);
  play (session, "...");
  put (session, 2, 0, SNAKE_CELL_BONUS);
  play (session, "....");
  g_assert_cmpint (state->base.score, ==, 50 + 70);
  g_assert_cmpuint (state->snakes[0].length, ==, 8);
}

static void
test_daily_hunger (void)
{
  g_autoptr (KraitSession) session =
      start_with ("..>......... ############ ############ ############",
                  NO_FOOD ", \"wrap\": true, \"mode\": \"daily\"", "");

  while (!krait_session_is_over (session))
    play (session, ".");
  g_assert_cmpint (board (session)->snakes[0].fate, ==, SNAKE_STARVED);
  g_assert_cmpuint (board (session)->base.ticks, ==, 30000 / 170 + 1);
}

static void
test_scores_of_their_own (void)
{
  g_autoptr (GHashTable) tables = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (KraitMode mode = 0; mode < KRAIT_N_MODES; mode++)
    {
      g_autofree char *member = g_strdup_printf ("\"mode\": \"%s\"", krait_modes[mode].id);
      g_autoptr (KraitSession) session = start_with (LANE, member, "");

      g_assert_cmpint (board (session)->mode, ==, mode);
      g_assert_true (
          g_hash_table_add (tables, g_strdup (krait_session_get_replay (session)->setup.table)));
    }
}

static void
test_unknown_mode (void)
{
  g_autoptr (GError) error = NULL;
  KraitDocument document;

  g_assert_false (
      krait_document_parse (&document,
                            "{\"format\": \"krait-level\", \"version\": 1, \"mode\": \"jelly\", "
                            "\"rows\": [\"..>.\", \"....\", \"....\", \"....\"]}",
                            &error));
  g_assert_error (error, KRAIT_ERROR, KRAIT_ERROR_INVALID);
  g_assert_nonnull (strstr (error->message, "walls, poison"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snake/modes/walls", test_walls);
  g_test_add_func ("/snake/modes/walls-leave-a-corridor-open", test_walls_leave_a_corridor_open);
  g_test_add_func ("/snake/modes/poison", test_poison);
  g_test_add_func ("/snake/modes/portal", test_portal);
  g_test_add_func ("/snake/modes/twin", test_twin);
  g_test_add_func ("/snake/modes/peaceful-waits", test_peaceful_waits);
  g_test_add_func ("/snake/modes/peaceful-backs-out", test_peaceful_backs_out);
  g_test_add_func ("/snake/modes/peaceful-ends", test_peaceful_ends);
  g_test_add_func ("/snake/modes/time-attack", test_time_attack);
  g_test_add_func ("/snake/modes/daily-bonus", test_daily_bonus);
  g_test_add_func ("/snake/modes/daily-hunger", test_daily_hunger);
  g_test_add_func ("/snake/modes/scores-of-their-own", test_scores_of_their_own);
  g_test_add_func ("/snake/modes/unknown-mode", test_unknown_mode);
  return g_test_run ();
}
