/* What each edit costs in the real window, from the edit to the end of the frame that shows it,
 * less the wait for that frame to begin. It needs a display. */

#include "bench.h"
#include "drawing.h"
#include "krait-canvas-private.h"
#include "krait-editor.h"

#define STROKE_STEPS 60

typedef struct
{
  KraitCanvas *canvas;
  KraitSketch *sketch;
  gint64 frame_began, frame_ended;
} Bench;

static void
on_before_paint (Bench *bench)
{
  bench->frame_began = g_get_monotonic_time ();
}

static void
on_after_paint (Bench *bench)
{
  bench->frame_ended = g_get_monotonic_time ();
}

/* Returns the microseconds of work since @began. The next frame must show the edit. */
static gint64
show (Bench *bench, gint64 began)
{
  gint64 edit_time;

  krait_draft_touch (bench->canvas->draft);
  edit_time = g_get_monotonic_time () - began;
  for (bench->frame_ended = 0; bench->frame_ended == 0;)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (bench->canvas->shown == krait_sketch_get_level (bench->sketch));
  return edit_time + bench->frame_ended - bench->frame_began;
}

static void
report (const char *name, gint64 *times, int count)
{
  double median = bench_get_median_ms (times, count);

  g_print ("  %-14s median %6.2f ms, worst %6.2f ms\n", name, median,
           (double) times[count - 1] / 1000);
}

/* The checks of the stroke before it are running meanwhile. */
static void
measure_stroke (Bench *bench, const char *name)
{
  KraitPoint middle = krait_viewport_get_cell (&bench->canvas->viewport, AT (400, 300));
  gint64 times[STROKE_STEPS];

  for (int i = 0; i < STROKE_STEPS; i++)
    {
      gint64 began = g_get_monotonic_time ();
      KraitPoint at = krait_point_add (middle, AT (i % 20 - 10, i / 10));

      bench->sketch->kit.tool = KRAIT_TOOL_PENCIL;
      krait_sketch_press (bench->sketch, at, FALSE);
      if (i % 10 == 9)
        krait_sketch_release (bench->sketch);
      times[i] = show (bench, began);
    }
  report (name, times, STROKE_STEPS);
  while (bench->sketch->history.past->len > 0)
    krait_sketch_undo (bench->sketch);
  show (bench, 0);
}

static void
measure_step (Bench *bench, const char *name, void (*edit) (KraitSketch *))
{
  g_autofree char *undo_name = g_strconcat ("undo ", name, NULL);
  gint64 doing[BENCH_ROUNDS], undoing[BENCH_ROUNDS];

  for (int i = 0; i < BENCH_ROUNDS; i++)
    {
      gint64 began = g_get_monotonic_time ();

      edit (bench->sketch);
      doing[i] = show (bench, began);
      began = g_get_monotonic_time ();
      krait_sketch_undo (bench->sketch);
      undoing[i] = show (bench, began);
    }
  report (name, doing, BENCH_ROUNDS);
  report (undo_name, undoing, BENCH_ROUNDS);
}

static void
measure_zoomed (Bench *bench, int cell)
{
  g_autofree char *stroke_name = g_strdup_printf ("stroke, %d px", cell);
  g_autofree char *pan_name = g_strdup_printf ("pan, %d px", cell);
  gint64 times[BENCH_ROUNDS];

  krait_viewport_zoom (&bench->canvas->viewport, cell, AT (400, 300));
  for (int i = 0; i < BENCH_ROUNDS; i++)
    {
      krait_viewport_pan (&bench->canvas->viewport, 3, 2);
      times[i] = show (bench, g_get_monotonic_time ());
    }
  report (pan_name, times, BENCH_ROUNDS);
  measure_stroke (bench, stroke_name);
}

static void
measure_level (KraitWindow *window, Bench *bench, KraitLevel *level)
{
  gint64 began = g_get_monotonic_time ();

  krait_editor_open (window, level, NULL);
  bench->canvas = KRAIT_CANVAS (gtk_root_get_focus (GTK_ROOT (window)));
  bench->sketch = krait_draft_get_sketch (bench->canvas->draft);
  report ("open", (gint64[]){ show (bench, began) }, 1);

  measure_stroke (bench, "stroke");
  measure_step (bench, "fill", bench_fill);
  measure_step (bench, "resize", bench_resize);
  for (int cell = 1; cell <= 16 && level->width == KRAIT_LEVEL_MAX_SIDE; cell *= cell == 1 ? 8 : 2)
    measure_zoomed (bench, cell);
  krait_window_pop (window);
}

int
main (void)
{
  g_autoptr (AdwApplication) application =
      adw_application_new (KRAIT_APP_ID, G_APPLICATION_NON_UNIQUE);
  g_autoptr (GSettings) settings = g_settings_new (KRAIT_APP_ID);
  Bench bench = { NULL };
  KraitWindow *window;
  GdkFrameClock *clock;

  g_application_register (G_APPLICATION (application), NULL, NULL);
  window = krait_window_new (GTK_APPLICATION (application), settings);
  gtk_window_set_default_size (GTK_WINDOW (window), 1280, 900);
  krait_window_present (window);

  clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (on_before_paint), &bench);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_after_paint), &bench);
  while (bench.frame_ended == 0)
    g_main_context_iteration (NULL, TRUE);

  for (int i = 0; i < BENCH_N_LEVELS; i++)
    {
      g_autoptr (KraitLevel) level = bench_begin_level (i);

      measure_level (window, &bench, level);
    }
  gtk_window_close (GTK_WINDOW (window));
  return 0;
}
