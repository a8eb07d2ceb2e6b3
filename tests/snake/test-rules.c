#include "board.h"

#define OPEN_8 "........ ........ ........ ...>.... ........ ........ ........ ........"

static KraitSession *
start (const char *rows, const char *members)
{
  return start_with (rows, members, "");
}

static KraitPoint
head (KraitSession *session)
{
  return snake_cell_point (board (session), board (session)->snakes[0].head);
}

#define assert_snake(session, want_x, want_y, want_length, want_outcome)                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint (head (session).x, ==, want_x);                                                \
    g_assert_cmpint (head (session).y, ==, want_y);                                                \
    g_assert_cmpuint (board (session)->snakes[0].length, ==, want_length);                         \
    g_assert_cmpint (board (session)->base.outcome, ==, want_outcome);                             \
  }                                                                                                \
  G_STMT_END

static void
test_stories (void)
{
  static const struct
  {
    const char *story, *rows, *members, *moves;
    int x, y;
    guint length;
    KraitOutcome outcome;
    SnakeFate fate;
  } stories[] = {
    { "two presses in a tick make a U-turn", OPEN_8, NO_FOOD, "^<..", 2, 2, 3 },
    { "the opposite direction is dropped", OPEN_8, NO_FOOD, "<.", 4, 3, 3 },
    { "repeats do not delay a turn", OPEN_8, NO_FOOD, ">>>>>>^.", 3, 2, 3 },
    { "an edge kills", OPEN_8, NO_FOOD, ".....", 7, 3, 3, KRAIT_LOST, SNAKE_HIT_EDGE },
    { "wrap joins edges", OPEN_8, NO_FOOD ", \"wrap\": true", ".....^....", 0, 7, 3 },
    { "a wall kills", "..>#. ..... ..... .....", NO_FOOD, ".", 2, 0, 3, KRAIT_LOST,
      SNAKE_HIT_WALL },
    { "the body ends at the edge, even with wrap", ">.... ..... ..... .....",
      NO_FOOD ", \"wrap\": true", "", 0, 0, 1 },
    { "the body ends at food", ".*.>. ..... ..... .....", NO_FOOD, "", 3, 0, 2 },
    { "the body ends at another start", "..... .<.^. ..... .....", NO_FOOD, "", 1, 1, 2 },
    { "a short snake grows into its length", ">.... ..... ..... .....", NO_FOOD, "...", 3, 0, 3 },
    { "the tail's cell is free", OPEN_8, NO_FOOD ", \"start_length\": 4", "^.<.v.>.", 3, 3, 4 },
    { "a tail that stays is not", "..... ..... ..>.. .....", NO_FOOD ", \"start_length\": 9",
      "^.<.v.", 1, 1, 5, KRAIT_LOST, SNAKE_HIT_BODY },
    { "the last placed food wins", "..>** ..... ..... .....", "\"food\": 0", "..", 4, 0, 5,
      KRAIT_WON },
    { "a goal wins early", "..>** ..... ..... .....", "\"food\": 0, \"goal\": {\"eat\": 1}", ".", 3,
      0, 4, KRAIT_WON },
    { "surviving wins", OPEN_8, "\"food\": 0, \"wrap\": true, \"goal\": {\"survive\": 1}",
      "..........", 5, 3, 3, KRAIT_WON },
    { "filling what can be reached wins", "..>. #### .... ....", NULL, ".", 3, 0, 4, KRAIT_WON },
    { "a one-way portal lands on its exit", OPEN_8,
      NO_FOOD ", \"portals\": [{\"from\": [4, 3], \"to\": [1, 6]}]", "..", 2, 6, 3 },
    { "a two-way portal lands beyond", OPEN_8,
      NO_FOOD ", \"portals\": [{\"from\": [1, 6], \"to\": [4, 3], \"two_way\": true}]", ".", 2, 6,
      3 },
    { "a blocked portal kills", OPEN_8,
      NO_FOOD ", \"portals\": [{\"from\": [4, 3], \"to\": [7, 0], \"two_way\": true}]", ".", 3, 3,
      3, KRAIT_LOST, SNAKE_HIT_BLOCKED_PORTAL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (stories); i++)
    {
      g_autoptr (KraitSession) session = start (stories[i].rows, stories[i].members);

      g_test_message ("%s", stories[i].story);
      play (session, stories[i].moves);
      assert_snake (session, stories[i].x, stories[i].y, stories[i].length, stories[i].outcome);
      g_assert_cmpint (board (session)->snakes[0].fate, ==, stories[i].fate);
    }
}

static void
test_queue_holds_two (void)
{
  g_autoptr (KraitSession) session = start (OPEN_8, NO_FOOD);

  g_assert_cmpint (play (session, "^<v>^<v>^<v>^<v>^<v>"), ==, 2);
  play (session, "...");
  assert_snake (session, 1, 2, 3, KRAIT_UNFINISHED);
}

static void
test_speeds (void)
{
  static const struct
  {
    const char *options, *members;
    int ms;
  } speeds[] = {
    { "", "", 2500 },
    { "speed=slow", "", 4000 },
    { "speed=FAST", "", 1500 },
    { "speed=ramp", "", 21 * 150 + 4 * 50 },
    { "", ", \"speed\": {\"start\": 100, \"step\": 30, \"floor\": 30}", 100 + 70 + 40 + 22 * 30 },
    { "speed=normal", ", \"speed\": \"fast\"", 2500 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      g_autofree char *members = g_strconcat (NO_FOOD, speeds[i].members, NULL);
      g_autoptr (KraitLevel) level =
          support_level (">************************* .......................... "
                         ".......................... ..........................",
                         members);
      g_autoptr (KraitSession) session = support_snake_session (level, 0, speeds[i].options);

      play (session, ".........................");
      g_assert_cmpint (krait_session_get_replay (session)->result.duration_ms, ==, speeds[i].ms);
      g_assert_cmpint (krait_session_get_replay (session)->result.score, ==, 250);
    }
}

static void
test_food_is_fair (void)
{
  g_autoptr (KraitLevel) level = support_level ("..>.#... ....#... ....#..v ....#...", NULL);
  int landed[32] = { 0 };

  for (guint64 seed = 0; seed < 13000; seed++)
    {
      g_autoptr (KraitSession) session = support_snake_session (level, seed, "");

      landed[board (session)->food[0]]++;
    }

  for (int cell = 0; cell < 32; cell++)
    if (cell < 3 || cell % 8 >= 4)
      g_assert_cmpint (landed[cell], ==, 0);
    else
      g_assert_cmpint (ABS (landed[cell] - 1000), <, 120);
}

static void
test_food_on_the_largest_board (void)
{
  g_autoptr (KraitLevel) level = krait_level_new (1000, 1000);
  g_autoptr (KraitSession) session = NULL;
  KraitRandom random = { 7 };

  level->tiles[2] = KRAIT_TILE_START + KRAIT_RIGHT;
  session = support_snake_session (level, random.state, "");
  g_assert_cmpuint (board (session)->food[0], ==, 3 + krait_random_below (&random, 1000000 - 3));
}

static void
test_random_numbers (void)
{
  KraitRandom random = { 0 };

  g_assert_cmphex (krait_random_next (&random), ==, 0xe220a8397b1dcdafU);
  g_assert_cmphex (krait_random_next (&random), ==, 0x6e789e6aa1b965f4U);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snake/rules/stories", test_stories);
  g_test_add_func ("/snake/rules/queue-holds-two", test_queue_holds_two);
  g_test_add_func ("/snake/rules/speeds", test_speeds);
  g_test_add_func ("/snake/food/is-fair-and-never-sealed-in", test_food_is_fair);
  g_test_add_func ("/snake/food/on-the-largest-board", test_food_on_the_largest_board);
  g_test_add_func ("/snake/food/random-numbers-are-splitmix64", test_random_numbers);
  return g_test_run ();
}
