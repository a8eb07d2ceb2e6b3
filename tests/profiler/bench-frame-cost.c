/* What recording and the open panel add to a frame of the real game. Each is switched on and off
 * many times in one process, since separate runs differ by far more than recording costs. */

#include "krait-frame-watch.h"
#include "krait-game-page.h"
#include "krait-levels.h"

#include <time.h>

static void
draw_frames (GtkWidget *window, int count)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  gint64 last = gdk_frame_clock_get_frame_counter (clock) + count;

  while (gdk_frame_clock_get_frame_counter (clock) < last)
    g_main_context_iteration (NULL, TRUE);
}

/* Milliseconds of CPU time a frame, once things have settled. */
static double
time_frames (GtkWidget *window, int to_settle, int count)
{
  clock_t start;

  draw_frames (window, to_settle);
  start = clock ();
  draw_frames (window, count);
  return (double) (clock () - start) * 1000 / CLOCKS_PER_SEC / count;
}

static void
time_recording (GtkWidget *window, double *off, double *on)
{
  KraitFrameWatch *watch;

  *off = time_frames (window, 1, 6);
  watch = krait_frame_watch_acquire (window, KRAIT_CAPTURE_LIVE_FRAMES);
  *on = time_frames (window, 1, 6);
  krait_frame_watch_release (watch);
}

static void
time_panel (GtkWidget *window, double *off, double *on)
{
  *off = time_frames (window, 15, 68);
  gtk_widget_activate_action (window, "win.profiler", NULL);
  *on = time_frames (window, 170, 68);
  gtk_widget_activate_action (window, "win.profiler", NULL);
}

static void
compare (const char *name, GtkWidget *window, void (*time_pair) (GtkWidget *, double *, double *),
         int pairs)
{
  double plain = 0, sum = 0, squares = 0, added, error;

  for (int i = 0; i < pairs; i++)
    {
      double off, on;

      time_pair (window, &off, &on);
      plain += off / pairs;
      sum += on - off;
      squares += (on - off) * (on - off);
    }
  added = sum / pairs;
  error = sqrt ((squares / pairs - added * added) / (pairs - 1));
  g_print ("%s: %+.3f ms on a frame of %.3f ms: %+.1f%%, standard error %.1f%%\n", name, added,
           plain, 100 * added / plain, 100 * error / plain);
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
      adw_application_new (KRAIT_APP_ID, G_APPLICATION_NON_UNIQUE);
  g_autoptr (GSettings) settings = g_settings_new (KRAIT_APP_ID);
  g_autoptr (KraitLevel) level = krait_levels_load ("classic", NULL);
  g_auto (KraitSetup) setup = { NULL };
  KraitWindow *window;

  krait_setup_init (&setup, krait_levels_get_game (), level, 1);
  if (argc != 2 || !krait_setup_prepare (&setup, NULL) ||
      !g_application_register (G_APPLICATION (application), NULL, NULL))
    return EXIT_FAILURE;

  window = krait_window_new (GTK_APPLICATION (application), settings);
  gtk_window_set_default_size (GTK_WINDOW (window), 1280, 900);
  krait_game_page_open (window, &(KraitPlayRequest){ &setup, KRAIT_MARK_AUTOPILOT });
  krait_window_present (window);
  draw_frames (GTK_WIDGET (window), 60);

  if (g_str_equal (argv[1], "recording"))
    compare ("recording", GTK_WIDGET (window), time_recording, 250);
  else
    compare ("open panel", GTK_WIDGET (window), time_panel, 6);
  return EXIT_SUCCESS;
}
