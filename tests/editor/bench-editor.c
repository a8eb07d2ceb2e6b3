/* What each edit costs below the window, on a small board and on the largest. */

#include "drawing.h"
#include "krait-checks.h"
#include "krait-generate.h"
#include "krait-resize.h"

#define ROUNDS 21

static void
stroke (KraitSketch *sketch)
{
  drawing_drag (sketch, KRAIT_TOOL_PENCIL, AT (1, 1), AT (25, 20));
}

static void
fill (KraitSketch *sketch)
{
  drawing_drag (sketch, KRAIT_TOOL_FILL, AT (0, 0), AT (0, 0));
}

static void
resize (KraitSketch *sketch)
{
  const KraitLevel *level = sketch->history.level;

  krait_sketch_resize (sketch, krait_resize_get_frame (level, level->width * 9 / 10,
                                                       level->height * 9 / 10, AT (1, 1)));
}

static void
rotate (KraitSketch *sketch)
{
  krait_sketch_turn (sketch, KRAIT_TURN_CLOCKWISE);
}

static void
check (KraitSketch *sketch)
{
  krait_checks_free (krait_checks_new (sketch->history.level));
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (int) (*(const gint64 *) a - *(const gint64 *) b);
}

static double
get_median_ms (gint64 *times)
{
  qsort (times, ROUNDS, sizeof *times, compare_times);
  return (double) times[(ROUNDS - 1) >> 1] / 1000;
}

static void
measure (KraitLevel *level, const char *name, void (*edit) (KraitSketch *))
{
  g_auto (KraitSketch) sketch = { 0 };
  gint64 doing[ROUNDS], undoing[ROUNDS];
  gsize size = 0;

  krait_sketch_init (&sketch, level);
  for (int i = 0; i < ROUNDS; i++)
    {
      gint64 began = g_get_monotonic_time ();

      edit (&sketch);
      doing[i] = g_get_monotonic_time () - began;
      size = krait_history_get_size (&sketch.history);
      krait_sketch_undo (&sketch);
      undoing[i] = g_get_monotonic_time () - began - doing[i];
    }
  g_print ("  %-7s %7.3f ms, undo %7.3f ms, history %7" G_GSIZE_FORMAT " bytes\n", name,
           get_median_ms (doing), get_median_ms (undoing), size);
}

int
main (void)
{
  static const KraitPoint sizes[] = { { 30, 25 }, { 1000, 1000 } };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (KraitLevel) level = krait_level_new (sizes[i / 2].x, sizes[i / 2].y);

      if (i % 2 == 1)
        krait_generate (level, KRAIT_GENERATOR_MAZE, KRAIT_MAX_DENSITY, 1);
      else
        krait_pieces_put_start (level, (KraitStart){ { 10, 2 }, KRAIT_RIGHT });

      g_print ("%dx%d, %s\n", level->width, level->height, i % 2 == 1 ? "densest maze" : "empty");
      measure (level, "stroke", stroke);
      measure (level, "fill", fill);
      measure (level, "resize", resize);
      measure (level, "rotate", rotate);
      measure (level, "checks", check);
    }
  return 0;
}
