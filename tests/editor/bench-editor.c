/* What each edit costs below the window, on a small board and on the largest. */

#include "bench.h"
#include "drawing.h"
#include "krait-checks.h"

static void
stroke (KraitSketch *sketch)
{
  drawing_drag (sketch, KRAIT_TOOL_PENCIL, AT (1, 1), AT (25, 20));
}

static void
rotate (KraitSketch *sketch)
{
  krait_sketch_select (sketch, krait_level_get_bounds (sketch->history.level));
  krait_sketch_turn (sketch, KRAIT_TURN_CLOCKWISE);
}

static void
check (KraitSketch *sketch)
{
  krait_checks_free (krait_checks_new (sketch->history.level));
}

static void
measure (KraitLevel *level, const char *name, void (*edit) (KraitSketch *))
{
  g_auto (KraitSketch) sketch = { 0 };
  gint64 doing[BENCH_ROUNDS], undoing[BENCH_ROUNDS];
  gsize size = 0;

  krait_sketch_init (&sketch, level);
  for (int i = 0; i < BENCH_ROUNDS; i++)
    {
      gint64 began = g_get_monotonic_time ();

      edit (&sketch);
      doing[i] = g_get_monotonic_time () - began;
      size = krait_history_get_size (&sketch.history);
      krait_sketch_undo (&sketch);
      undoing[i] = g_get_monotonic_time () - began - doing[i];
    }
  g_print ("  %-7s %7.3f ms, undo %7.3f ms, history %7" G_GSIZE_FORMAT " bytes\n", name,
           bench_get_median_ms (doing, BENCH_ROUNDS), bench_get_median_ms (undoing, BENCH_ROUNDS),
           size);
}

int
main (void)
{
  for (int i = 0; i < BENCH_N_LEVELS; i++)
    {
      g_autoptr (KraitLevel) level = bench_begin_level (i);

      measure (level, "stroke", stroke);
      measure (level, "fill", bench_fill);
      measure (level, "resize", bench_resize);
      measure (level, "rotate", rotate);
      measure (level, "checks", check);
    }
  return 0;
}
