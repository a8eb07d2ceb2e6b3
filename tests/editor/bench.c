#include "bench.h"

#include "drawing.h"
#include "krait-generate.h"
#include "krait-resize.h"

KraitLevel *
bench_begin_level (int index)
{
  KraitLevel *level = index < 2 ? krait_level_new (30, 25) : krait_level_new (1000, 1000);

  if (index % 2 == 1)
    krait_generate (level, KRAIT_GENERATOR_MAZE, KRAIT_MAX_DENSITY, 1);
  else
    krait_pieces_put_start (level, (KraitStart){ { 10, 2 }, KRAIT_RIGHT });

  g_print ("%dx%d, %s\n", level->width, level->height, index % 2 == 1 ? "densest maze" : "empty");
  return level;
}

void
bench_fill (KraitSketch *sketch)
{
  drawing_drag (sketch, KRAIT_TOOL_FILL, AT (0, 0), AT (0, 0));
}

void
bench_resize (KraitSketch *sketch)
{
  const KraitLevel *level = sketch->history.level;

  krait_sketch_resize (sketch, krait_resize_get_frame (level, level->width * 9 / 10,
                                                       level->height * 9 / 10, AT (1, 1)));
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (int) (*(const gint64 *) a - *(const gint64 *) b);
}

double
bench_get_median_ms (gint64 *times, int count)
{
  gint64 *middle = times + count / 2;

  qsort (times, count, sizeof *times, compare_times);
  return (double) *middle / 1000;
}
