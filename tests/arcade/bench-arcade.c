/* Times opening and seeking in an hour of each game, and measures the codes of slow sprints. */

#include "krait-share-code.h"
#include "krait-timeline.h"
#include "runs.h"

#define HOUR_TICKS (3600 * KRAIT_STEPS_PER_SECOND)
#define FRAME_US (G_USEC_PER_SEC / 60)
#define N_OPENS 5
#define N_SEEKS 500
#define MAX_CODE_LENGTH 2000

static gboolean
time_seeks (const char *game)
{
  g_autoptr (KraitSession) session = runs_new_piloted (game, 11, "", HOUR_TICKS);
  g_autoptr (KraitTimeline) timeline = NULL;
  gint64 open_us = 0, worst_us = 0;
  KraitRandom random = { 1 };

  for (int i = 0; i < N_OPENS; i++)
    {
      gint64 start_us;

      g_clear_pointer (&timeline, krait_timeline_free);
      start_us = g_get_monotonic_time ();
      timeline = krait_timeline_new (krait_session_get_replay (session));
      open_us += (g_get_monotonic_time () - start_us) / N_OPENS;
    }
  g_assert_cmpuint (krait_timeline_get_result (timeline)->ticks, ==, (guint) HOUR_TICKS);
  for (int i = 0; i < N_SEEKS; i++)
    {
      gint64 took_us = -g_get_monotonic_time ();

      krait_timeline_seek (
          timeline, (gint64) (krait_random_next (&random) % krait_timeline_get_length (timeline)));
      took_us += g_get_monotonic_time ();
      worst_us = MAX (worst_us, took_us);
    }

  g_print ("%s, one hour: open %.1f ms (mean), worst seek %.2f ms\n", game, (double) open_us / 1000,
           (double) worst_us / 1000);
  return worst_us <= FRAME_US;
}

static gboolean
measure_code (guint64 seed)
{
  g_autoptr (KraitSession) session = runs_new_slow_sprint (seed);
  KraitReplay *replay = krait_session_get_replay (session);
  g_autofree char *code = krait_share_code_write (&(KraitDocument){ .replay = replay }, NULL);

  g_print ("sprint of %u s with %u inputs: %zu characters\n", replay->result.duration_ms / 1000,
           replay->inputs->len, strlen (code));
  return strlen (code) <= MAX_CODE_LENGTH;
}

int
main (void)
{
  gboolean met = time_seeks ("blocks");

  met &= time_seeks ("paddle");
  for (guint64 seed = 1; seed <= 5; seed++)
    met &= measure_code (seed);
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
