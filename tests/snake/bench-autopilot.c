/* How many moves the autopilot takes to fill an empty 30×30 board. */

#include "support.h"

#include <math.h>

#define SIDE 30
#define GAMES 100
#define TARGET_MOVES 47900

int
main (void)
{
  g_autoptr (KraitLevel) level = krait_level_new (SIDE, SIDE);
  double sum = 0, squares = 0, mean;
  int wins = 0;

  level->tiles[SIDE / 2 * SIDE + SIDE / 2] = KRAIT_TILE_START + KRAIT_RIGHT;
  level->start_length = 1;

  for (int seed = 0; seed < GAMES; seed++)
    {
      g_autoptr (KraitSession) session = support_snake_session (level, seed, "");
      const KraitState *state = krait_session_get_sim (session)->state;

      krait_session_set_autopilot (session, 0, TRUE);
      while (!krait_session_is_over (session))
        krait_session_tick (session);
      wins += state->outcome == KRAIT_WON;
      sum += state->ticks;
      squares += pow (state->ticks, 2);
    }

  mean = sum / GAMES;
  g_print (
      "won %d of %d, in a mean of %.0f moves, standard deviation %.0f (target: all, under %d)\n",
      wins, GAMES, mean, sqrt (squares / GAMES - mean * mean), TARGET_MOVES);
  return wins == GAMES && mean < TARGET_MOVES ? 0 : 1;
}
