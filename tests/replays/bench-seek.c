/* Times opening a replay and seeking in it, and weighs the memory that seeking holds. */

#include "krait-document.h"
#include "krait-timeline.h"
#include "support.h"

#include <malloc.h>

#define N_OPENS 5
#define N_SEEKS 200

/* Sweeps a wrapping board row by row, eating what it meets: that never ends early, and it touches
 * all of the board's memory. */
static char *
record (int width, int height, int hours, int tick_ms, int food)
{
  g_autoptr (KraitLevel) level = krait_level_new (width, height);
  g_autoptr (KraitSession) session = NULL;
  guint32 ticks = hours * 3600000 / tick_ms;

  level->tiles[width / 2] = KRAIT_TILE_START + KRAIT_RIGHT;
  level->wrap = TRUE;
  level->food = food;
  level->pace = krait_pace_simplify ((KraitPace){ tick_ms, 0, tick_ms });
  session = support_snake_session (level, 11, "");

  for (guint32 tick = 0; tick < ticks; tick++)
    {
      if (tick % width == 0 || tick % width == width - 1U)
        krait_session_input (
            session, (KraitInput){ .action = tick % width ? KRAIT_DOWN : KRAIT_RIGHT, .value = 1 });
      krait_session_tick (session);
    }
  return krait_document_to_text (&(KraitDocument){ .replay = krait_session_get_replay (session) });
}

static double
get_heap_mb (void)
{
  struct mallinfo2 info = mallinfo2 ();

  return (double) (info.uordblks + info.hblkhd) / 1e6;
}

static double
get_ms_since (gint64 start_us)
{
  return (double) (g_get_monotonic_time () - start_us) / 1000;
}

static KraitTimeline *
open_text (const char *text, double *ms, double *mb)
{
  gint64 start_us = g_get_monotonic_time ();
  g_auto (KraitDocument) document = { NULL };
  KraitTimeline *timeline;

  if (!krait_document_parse (&document, text, NULL))
    g_error ("The replay cannot be read");
  *mb = get_heap_mb ();
  timeline = krait_timeline_new (document.replay);
  *mb = get_heap_mb () - *mb;
  *ms = get_ms_since (start_us);
  g_assert_no_error (krait_timeline_get_problem (timeline));
  return timeline;
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static gboolean
measure (int width, int height, int hours, int tick_ms, int food)
{
  g_autofree char *text = record (width, height, hours, tick_ms, food);
  g_autoptr (KraitTimeline) timeline = NULL;
  double open_ms[N_OPENS], worst_ms = 0, mb = 0;
  KraitRandom random = { 1 };

  for (int i = 0; i < N_OPENS; i++)
    {
      g_clear_pointer (&timeline, krait_timeline_free);
      timeline = open_text (text, &open_ms[i], &mb);
    }
  qsort (open_ms, N_OPENS, sizeof (double), compare_doubles);

  for (int i = 0; i < N_SEEKS; i++)
    {
      gint64 start_us = g_get_monotonic_time ();
      double ms;

      krait_timeline_seek (
          timeline, (gint64) (krait_random_next (&random) % krait_timeline_get_length (timeline)));
      ms = get_ms_since (start_us);
      worst_ms = MAX (worst_ms, ms);
    }

  g_print ("%4dx%-4d %2d h, %3d ms ticks: open %6.1f ms (median), worst seek %6.2f ms, %4.1f MB\n",
           width, height, hours, tick_ms, open_ms[N_OPENS / 2], worst_ms, mb);
  return mb <= 64;
}

int
main (void)
{
  gboolean bounded = measure (30, 30, 1, 100, 1);

  bounded &= measure (30, 30, 1, 60, 1);
  bounded &= measure (100, 100, 1, 20, 5);
  bounded &= measure (1000, 1000, 1, 100, 50);
  bounded &= measure (1000, 1000, 1, 20, 50);
  bounded &= measure (200, 200, 24, 20, 1);
  bounded &= measure (1000, 1000, 24, 20, 50);
  return bounded ? EXIT_SUCCESS : EXIT_FAILURE;
}
