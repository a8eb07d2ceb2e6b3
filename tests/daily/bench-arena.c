#include "krait-arena.h"

#define N_DAYS 3653
#define FRAME_US 16667

int
main (void)
{
  KraitDay first = krait_day_from_number (20270101);
  gint64 total = 0, worst = 0;

  for (KraitDay day = first; day < first + N_DAYS; day++)
    {
      gint64 start = g_get_monotonic_time (), spent;

      krait_level_unref (krait_arena_new (day));
      spent = g_get_monotonic_time () - start;
      total += spent;
      worst = MAX (worst, spent);
    }

  g_print ("making an arena: mean %d µs, worst %d µs (at most %d)\n", (int) (total / N_DAYS),
           (int) worst, FRAME_US);
  return worst > FRAME_US;
}
