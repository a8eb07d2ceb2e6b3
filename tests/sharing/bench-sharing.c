/* The lengths of share codes, and the speed and size of exports. */

#include "krait-encoder.h"
#include "krait-share-code.h"
#include "runs.h"

#include <glib/gstdio.h>

#define N_SEEDS 50
#define MINUTE_NS (60 * KRAIT_NS_PER_SECOND)

static KraitReplay *
new_held (guint64 seed)
{
  return runs_new_held (seed, 800);
}

static void
measure_codes (const char *name, KraitReplay *(*play) (guint64 seed))
{
  gsize longest = 0, sum = 0, inputs = 0;

  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      g_auto (KraitDocument) document = { .replay = play (seed) };
      g_autofree char *code = krait_share_code_write (&document, NULL);

      longest = MAX (longest, strlen (code));
      sum += strlen (code);
      inputs += document.replay->inputs->len;
    }
  g_print ("code, %s, %zu inputs: mean %zu, longest %zu characters (target: under 2000)\n", name,
           inputs / N_SEEDS, sum / N_SEEDS, longest);
}

static void
measure_export (const char *name, KraitReplay *replay, KraitExportFormat format, int minute)
{
  g_autofree char *path = NULL;
  g_autoptr (GError) error = NULL;
  KraitEncoding encoding = {
    { .replay = replay }, KRAIT_EXPORT_OPTIONS (format), NULL, g_file_open_tmp (NULL, &path, NULL)
  };
  gint64 began = g_get_monotonic_time ();
  double seconds;
  GStatBuf file;

  encoding.options.from_ns = (minute - 1) * MINUTE_NS;
  encoding.options.to_ns = minute * MINUTE_NS;
  g_assert_cmpint ((gint64) replay->result.duration_ms * KRAIT_NS_PER_MS, >=, minute * MINUTE_NS);
  krait_encode (&encoding, &error);
  g_assert_no_error (error);
  seconds = (double) (g_get_monotonic_time () - began) / G_USEC_PER_SEC;

  g_assert_no_errno (g_stat (path, &file));
  g_print ("%s, minute %d of %s: %.1f times real time (target: 10), %.2f MB\n",
           krait_export_format_get_ending (format), minute, name, 60 / seconds,
           (double) file.st_size / 1e6);
  g_close (encoding.fd, NULL);
  g_unlink (path);
}

int
main (void)
{
  g_autoptr (KraitReplay) wandering = runs_new_wandering (1);
  g_autoptr (KraitReplay) piloted = runs_new_piloted ("classic", "", 6000);
  g_autoptr (KraitReplay) fast = runs_new_piloted ("classic", "speed=fast", 10000);

  measure_codes ("five minutes of Snake", runs_new_wandering);
  measure_codes ("five minutes of held keys", new_held);

  for (KraitExportFormat format = KRAIT_EXPORT_GIF; format <= KRAIT_EXPORT_WEBM; format++)
    {
      measure_export ("wandering", wandering, format, 1);
      measure_export ("the autopilot", piloted, format, 1);
      measure_export ("the autopilot", piloted, format, 10);
      measure_export ("the autopilot, fast", fast, format, 10);
    }
  return 0;
}
