/* The tournament between the strengths, and how long a computer player thinks. Given level files,
 * it tries the hardest rival on each instead. */

#include "krait-levels.h"
#include "snake-pilot.h"
#include "snake-rule.h"
#include "support.h"

#include <locale.h>
#include <time.h>

#define GAMES 100
#define GAMES_PER_FILE 8
#define FRAME_MS (1000.0 / 60)
#define THINKING_TICKS 2000

static const char *const strength_names[] = { NULL, "easy", "medium", "hard" };

static const SnakeState *
get_board (KraitSession *session)
{
  return (const SnakeState *) krait_session_get_sim (session)->state;
}

/* Both are seated as people, so that the rules treat them alike. */
static gboolean
first_wins (KraitLevel *level, const char *match, const SnakeStrength strengths[2], guint seed)
{
  g_autofree char *options = g_strdup_printf ("people=2 match=%s", match);
  g_autoptr (KraitSession) session = support_snake_session (level, seed, options);
  const SnakeState *board = get_board (session);
  guint seat = seed % 2;
  SnakeSearch *players[] = { snake_search_new (board, 0, strengths[seat]),
                             snake_search_new (board, 1, strengths[!seat]) };

  while (!krait_session_is_over (session))
    {
      for (guint i = 0; i < 2; i++)
        if (board->snakes[i].fate == SNAKE_ALIVE && board->snakes[i].rest == 0)
          krait_session_input (session, (KraitInput){ .player = i,
                                                      .value = 1,
                                                      .action = snake_search_choose (
                                                          players[i], board, &board->snakes[i]) });
      krait_session_tick (session);
    }
  snake_search_free (players[0]);
  snake_search_free (players[1]);
  return snake_find_winner (board) == (int) seat;
}

static gboolean
hold_tournament (const char *match, SnakeStrength stronger)
{
  g_autoptr (KraitLevel) level = krait_levels_load ("arena", NULL);
  int wins = 0;

  for (guint seed = 0; seed < GAMES; seed++)
    wins += first_wins (level, match, (SnakeStrength[]){ stronger, stronger - 1 }, seed);
  g_print ("%s: %s beats %s in %d games of %d (target: three of four)\n", match,
           strength_names[stronger], strength_names[stronger - 1], wins, GAMES);
  return 4 * wins >= 3 * GAMES;
}

static double
get_cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static gboolean
time_thinking (KraitLevel *level, const char *options)
{
  g_autoptr (KraitSession) session = support_snake_session (level, 1, options);
  double total = 0, worst = 0;

  krait_session_set_autopilot (session, 0, TRUE);
  while (get_board (session)->base.ticks < THINKING_TICKS && !krait_session_is_over (session))
    {
      double before = get_cpu_ms (), spent;

      krait_session_tick (session);
      spent = get_cpu_ms () - before;
      total += spent;
      worst = MAX (worst, spent);
    }
  g_print (
      "%d×%d, %s: a tick with all thinking takes %.2f ms, at worst %.2f (target: half a frame)\n",
      level->width, level->height, options, total / get_board (session)->base.ticks, worst);
  return worst < FRAME_MS / 2;
}

/* Returns its wins. */
static int
try_on_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KraitLevel) level = krait_levels_load (path, &error);
  int wins = 0, crashes = 0;

  g_assert_no_error (error);
  for (int seed = 0; seed < GAMES_PER_FILE; seed++)
    {
      g_autoptr (KraitSession) session = support_snake_session (level, seed, "rivals=3 rounds=1");

      krait_session_set_autopilot (session, 0, TRUE);
      while (!krait_session_is_over (session))
        krait_session_tick (session);
      wins += get_board (session)->base.outcome == KRAIT_WON;
      crashes += get_board (session)->snakes[0].crash_tick > 0;
    }
  g_print ("%s: against three medium rivals, hard won %d of %d and crashed in %d\n", path, wins,
           GAMES_PER_FILE, crashes);
  return wins;
}

int
main (int argc, char **argv)
{
  g_autoptr (KraitLevel) stadium = krait_levels_load ("stadium", NULL);
  g_autoptr (KraitLevel) largest = krait_level_new (KRAIT_LEVEL_MAX_SIDE, KRAIT_LEVEL_MAX_SIDE);
  gboolean is_met = TRUE;
  int wins = 0;

  setlocale (LC_CTYPE, "");
  for (int i = 1; i < argc; i++)
    wins += try_on_file (argv[i]);
  /* Of four snakes, chance alone would win a quarter. */
  if (argc > 1)
    return 3 * wins > (argc - 1) * GAMES_PER_FILE ? 0 : 1;

  for (SnakeStrength strength = SNAKE_MEDIUM; strength <= SNAKE_HARD; strength++)
    {
      is_met &= hold_tournament ("race", strength);
      is_met &= hold_tournament ("duel", strength);
    }

  for (int i = 1; i <= KRAIT_MAX_PLAYERS; i++)
    largest->tiles[krait_level_index (largest, (KraitPoint){ 140 * i, 140 * i })] =
        KRAIT_TILE_START;
  for (int i = 0; i < 2; i++)
    {
      is_met &= time_thinking (i ? largest : stadium, "rivals=5 strength=hard");
      is_met &= time_thinking (i ? largest : stadium, "rivals=5 strength=hard match=duel");
    }
  return !is_met;
}
