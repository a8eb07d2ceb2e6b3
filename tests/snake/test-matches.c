#include "board.h"
#include "krait-error.h"
#include "krait-games.h"

#define ROW "............ "
#define APART "...>........ " ROW ROW ROW ROW "........<..."

/* Without its random food, which would get in the way. */
static KraitSession *
start_race (const char *rows, const char *members)
{
  KraitSession *session = start_with (rows, members, "people=2");
  SnakeState *state = (SnakeState *) board (session);

  state->food_wanted = 0;
  while (state->n_food > 0)
    snake_clear_cell (state, state->food[0]);
  return session;
}

static void
test_meetings (void)
{
  static const struct
  {
    const char *story, *rows, *members, *moves;
    SnakeFate first, second;
  } stories[] = {
    { "one cell", "..>.<.. ....... ....... .......", NULL, ".", SNAKE_HIT_RIVAL, SNAKE_HIT_RIVAL },
    { "one food", "..>*<.. ....... ....... .......", NULL, ".", SNAKE_HIT_RIVAL, SNAKE_HIT_RIVAL },
    { "no passing through", "..><... ....... ....... .......", "\"start_length\": 1", ".",
      SNAKE_HIT_RIVAL, SNAKE_HIT_RIVAL },
    { "the first follows a tail", "..>..>. ....... ....... .......", NULL, "." },
    { "the second follows a tail", ".<..<.. ....... ....... .......", NULL, "." },
    { "a tail that stays for a meal", "..>..>* ....... ....... .......", NULL, ".", SNAKE_HIT_RIVAL,
      SNAKE_ALIVE },
    { "the same, mirrored", "*<..<.. ....... ....... .......", NULL, ".", SNAKE_ALIVE,
      SNAKE_HIT_RIVAL },
    { "a tail that stays for a crash", "..>..># ....... ....... .......", NULL, ".",
      SNAKE_HIT_RIVAL, SNAKE_HIT_WALL },
    { "the same, mirrored", "#<..<.. ....... ....... .......", NULL, ".", SNAKE_HIT_WALL,
      SNAKE_HIT_RIVAL },
    { "a flank", "..>.... ..>.... ....... .......", NULL, "2^.", SNAKE_ALIVE, SNAKE_HIT_RIVAL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (stories); i++)
    {
      g_autoptr (KraitSession) session = start_race (stories[i].rows, stories[i].members);

      g_test_message ("%s", stories[i].story);
      play (session, stories[i].moves);
      g_assert_cmpint (board (session)->snakes[0].fate, ==, stories[i].first);
      g_assert_cmpint (board (session)->snakes[1].fate, ==, stories[i].second);
    }
}

static void
test_lives (void)
{
  g_autoptr (KraitSession) session = start_race (APART, NULL);

  play (session, "^.");
  g_assert_cmpint (report (session).standings[0].lives, ==, 4);
  play (session, "........");
  assert_player (session, 0, 3, 0, 3, SNAKE_ALIVE);

  /* Both go on running into the edge, and the first is a life behind. */
  while (!krait_session_is_over (session))
    play (session, ".");
  g_assert_cmpint (report (session).standings[0].lives, ==, 0);
  g_assert_cmpstr (report (session).ending, ==, "Player 2 won the match");
}

static void
test_treats (void)
{
  g_autoptr (KraitSession) session = start_race (APART, "\"start_length\": 4");
  const Snake *snake = &board (session)->snakes[0];

  put (session, 4, 0, SNAKE_CELL_LIFE);
  put (session, 5, 0, SNAKE_CELL_DOUBLE);
  put (session, 10, 0, SNAKE_CELL_SHRINK);
  play (session, ".");
  g_assert_cmpuint (snake->lives, ==, 6);
  play (session, ".....");
  assert_player (session, 0, 9, 0, 8, SNAKE_ALIVE);
  play (session, ".");
  assert_player (session, 0, 10, 0, 4, SNAKE_ALIVE);
  g_assert_cmpint (snake->score, ==, 10 + 30 + 10);
}

static void
test_duel (void)
{
  g_autoptr (KraitSession) session = start_with (APART, NULL, "people=2 match=duel rounds=2");

  play (session, "....");
  assert_player (session, 0, 7, 0, 7, SNAKE_ALIVE);
  g_assert_cmpuint (count_cells (session, SNAKE_CELL_FOOD), ==, 0);
  play (session, "2v.");
  g_assert_cmpint (report (session).standings[0].score, ==, 10);

  while (board (session)->round == 1)
    play (session, ".");
  assert_player (session, 1, 8, 5, 3, SNAKE_ALIVE);
  play (session, "1^");
  while (!krait_session_is_over (session))
    play (session, ".");
  g_assert_cmpstr (report (session).ending, ==, "The match is a draw");
}

static void
test_refusals (void)
{
  static const char *const cases[][3] = {
    { NULL, "rivals=2", "3 snakes need a start each, but the level has 2 starts" },
    { NULL, "people=4 rivals=3", "at most 6" },
    { "\"mode\": \"daily\"", "rivals=1", "for one snake" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KraitLevel) level = support_level (APART, cases[i][0]);
      g_autoptr (GError) error = NULL;
      g_auto (KraitSetup) setup = { NULL };

      krait_setup_init (&setup, krait_games_find ("snake", NULL), level, 0);
      g_assert_true (krait_setup_set_options (&setup, cases[i][1], NULL));
      g_assert_false (krait_setup_prepare (&setup, &error));
      g_assert_error (error, KRAIT_ERROR, KRAIT_ERROR_UNPLAYABLE);
      g_assert_nonnull (strstr (error->message, cases[i][2]));
    }
}

static void
test_idle_options_share_a_table (void)
{
  g_autoptr (KraitSession) plain = start_with (APART, NULL, "");
  g_autoptr (KraitSession) idle =
      start_with (APART, NULL, "people=1 strength=hard match=duel rounds=5");

  g_assert_cmpstr (krait_session_get_replay (plain)->setup.table, ==,
                   krait_session_get_replay (idle)->setup.table);
}

static void
test_rivals_go_on_after_a_take_over (void)
{
  g_autoptr (KraitSession) session = start_with (APART, "\"wrap\": true", "rivals=1 strength=hard");
  g_autoptr (KraitSession) taken = NULL;

  play (session, "..");
  taken = krait_session_new_from (krait_session_get_replay (session), 2);
  for (int i = 0; i < 100 && !krait_session_is_over (taken); i++)
    play (taken, ".");
  g_assert_cmpint (board (taken)->snakes[1].score, >=, 30);
}

static void
test_hard_rival_uses_portals (void)
{
  static const char *const exits[] = { "[7, 4]", "\"random\"" };

  for (guint i = 0; i < G_N_ELEMENTS (exits); i++)
    {
      g_autofree char *members =
          g_strdup_printf ("\"wrap\": true, \"portals\": [{\"from\": [1, 5], \"to\": %s}, "
                           "{\"from\": [10, 6], \"to\": \"random\"}]",
                           exits[i]);
      g_autoptr (KraitSession) session =
          start_with ("..>......... ############ #...#......# #.v.#...*..# #...#......# "
                      "#...#......# #...#......# ############",
                      members, "rivals=1 strength=hard");
      const SnakeCell *pear = &board (session)->cells[3 * 12 + 8];
      SnakeState *state = (SnakeState *) board (session);

      state->food_wanted = 0;
      snake_clear_cell (state, state->food[0]);
      for (int tick = 0; tick < 100 && pear->kind == SNAKE_CELL_PLACED_FOOD; tick++)
        play (session, ".");
      g_assert_cmpint (state->snakes[1].score, ==, 10);
    }
}

static void
test_hard_rival_shuns_a_dead_end (void)
{
  g_autoptr (KraitSession) session =
      start_with ("..>................ ################### #.....############# #.>.......*......## "
                  "#.....############# #.....############# ###################",
                  "\"wrap\": true", "rivals=1 strength=hard");

  for (int tick = 0; tick < 100; tick++)
    play (session, ".");
  g_assert_cmpuint (board (session)->snakes[1].crash_tick, ==, 0);
  g_assert_cmpuint (count_cells (session, SNAKE_CELL_PLACED_FOOD), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snake/matches/meetings", test_meetings);
  g_test_add_func ("/snake/matches/lives", test_lives);
  g_test_add_func ("/snake/matches/treats", test_treats);
  g_test_add_func ("/snake/matches/duel", test_duel);
  g_test_add_func ("/snake/matches/refusals", test_refusals);
  g_test_add_func ("/snake/matches/idle-options-share-a-table", test_idle_options_share_a_table);
  g_test_add_func ("/snake/matches/rivals-go-on-after-a-take-over",
                   test_rivals_go_on_after_a_take_over);
  g_test_add_func ("/snake/matches/hard-rival-uses-portals", test_hard_rival_uses_portals);
  g_test_add_func ("/snake/matches/hard-rival-shuns-a-dead-end", test_hard_rival_shuns_a_dead_end);
  return g_test_run ();
}
