#include "krait-clock.h"
#include "krait-recorder.h"
#include "krait-summary.h"

#define REFRESH_US 10000

typedef struct
{
  gint64 wall_us, cpu_us;
  KraitRecorder *recorder;
  KraitProbe *probe;
  KraitCapture *capture;
} Fixture;

static gint64
get_wall_us (gpointer data)
{
  return ((Fixture *) data)->wall_us;
}

static gint64
get_cpu_us (gpointer data)
{
  return ((Fixture *) data)->cpu_us;
}

static void
work (Fixture *f, gint64 ms)
{
  f->wall_us += ms * 1000;
  f->cpu_us += ms * 1000;
}

static void
rest (Fixture *f, gint64 ms)
{
  krait_recorder_sleep (f->recorder);
  f->wall_us += ms * 1000;
  krait_recorder_wake (f->recorder);
}

static void
report (Fixture *f, KraitWork kind, gint64 ms)
{
  f->probe->total_ns += ms * KRAIT_NS_PER_MS;
  f->probe->tally.work_ns[kind] += ms * KRAIT_NS_PER_MS;
  f->probe->tally.spans[kind]++;
}

/* Paints for 1 ms and renders for 1 ms. */
static void
draw (Fixture *f, gboolean animating)
{
  krait_recorder_begin_frame (f->recorder);
  f->probe->animating = animating;
  work (f, 2);
  report (f, KRAIT_WORK_PAINT, 1);
  g_assert_true (krait_recorder_end_frame (f->recorder, 0, TRUE));
}

static const KraitFrame *
present (Fixture *f, gint64 presented_us)
{
  krait_recorder_present (f->recorder, presented_us, REFRESH_US);
  return krait_capture_get (f->capture, f->capture->length - 1);
}

static void
animate (Fixture *f, int n_frames)
{
  for (int i = 0; i < n_frames; i++)
    {
      rest (f, 8);
      draw (f, TRUE);
      present (f, 0);
    }
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->wall_us = G_USEC_PER_SEC;
  f->recorder = krait_recorder_new (100, &(KraitStopwatch){ get_wall_us, get_cpu_us, f });
  f->probe = krait_probe_get ();
  f->capture = krait_recorder_get_capture (f->recorder);
  animate (f, 10);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  krait_recorder_free (f->recorder);
  g_assert_null (krait_probe_get ());
}

static void
test_stop_while_painting (Fixture *f, gconstpointer data)
{
  const KraitFrame *frame;

  rest (f, 8);
  krait_recorder_begin_frame (f->recorder);
  work (f, 2);
  f->wall_us += 200000;
  report (f, KRAIT_WORK_PAINT, 201);
  krait_recorder_end_frame (f->recorder, 0, TRUE);
  frame = present (f, 0);
  animate (f, 10);

  g_assert_cmpfloat (frame->phases[KRAIT_CAUSE_PAINT], ==, 1);
  g_assert_cmpfloat (frame->phases[KRAIT_CAUSE_RENDER], ==, 1);
  g_assert_cmpuint (krait_frame_get_dropped (frame), ==, 20);
  g_assert_cmpint (krait_frame_get_cause (frame), ==, KRAIT_CAUSE_NOT_RUN);
  g_assert_cmpfloat (krait_summarize (f->capture).values[KRAIT_FIGURE_STUTTERS], ==, 1);
}

static void
test_stop_between_frames (Fixture *f, gconstpointer data)
{
  rest (f, 208);
  draw (f, TRUE);
  g_assert_cmpfloat (present (f, 0)->interval, ==, 210);
}

static void
test_idle_time_drops_nothing (Fixture *f, gconstpointer data)
{
  const KraitFrame *frame;

  f->probe->animating = FALSE;
  f->probe->tally.input_us = f->wall_us; /* a key that changes nothing */
  for (int i = 0; i < 1000; i++)
    {
      rest (f, 4);
      work (f, 1);
    }
  rest (f, 98);
  draw (f, FALSE);
  frame = present (f, 0);
  g_assert_cmpfloat (frame->interval, ==, 10);
  g_assert_cmpfloat (frame->idle, ==, 5090);
  g_assert_true (isnan (frame->latency));
}

static void
test_slow_answer_after_idle (Fixture *f, gconstpointer data)
{
  const KraitFrame *frame;

  f->probe->animating = FALSE;
  rest (f, 1000);
  f->probe->tally.input_us = f->wall_us;
  work (f, 48);
  report (f, KRAIT_WORK_UPDATE, 48);
  draw (f, FALSE);
  frame = present (f, 0);
  g_assert_cmpfloat (frame->latency, ==, 50);
  g_assert_cmpuint (krait_frame_get_dropped (frame), ==, 4);
  g_assert_cmpint (krait_frame_get_cause (frame), ==, KRAIT_CAUSE_UPDATE);
}

static void
test_hidden_window_drops_nothing (Fixture *f, gconstpointer data)
{
  rest (f, 5000);
  f->probe->tally.timeouts = 50;
  draw (f, TRUE);
  g_assert_cmpuint (krait_frame_get_dropped (present (f, 0)), ==, 0);
}

static void
test_presentation_times (Fixture *f, gconstpointer data)
{
  gint64 shown_us = f->wall_us + 28000;
  const KraitFrame *frame;

  rest (f, 8);
  draw (f, TRUE);
  rest (f, 3);
  f->probe->tally.input_us = shown_us - 2000;
  draw (f, TRUE);

  g_assert_cmpuint (krait_frame_get_dropped (present (f, shown_us)), ==, 0);
  frame = present (f, shown_us + 20000);
  g_assert_cmpuint (krait_frame_get_dropped (frame), ==, 1);
  g_assert_cmpfloat (frame->latency, ==, 22);
  g_assert_cmpint (krait_recorder_get_waiting (f->recorder), ==, -1);
}

static void
test_panel_is_kept_apart (Fixture *f, gconstpointer data)
{
  const KraitFrame *frame;

  krait_recorder_begin_frame (f->recorder);
  work (f, 7);
  report (f, KRAIT_WORK_PAINT, 1);
  report (f, KRAIT_WORK_PANEL, 2);
  krait_recorder_end_frame (f->recorder, 0, TRUE);
  frame = present (f, 0);
  g_assert_cmpfloat (frame->phases[KRAIT_CAUSE_RENDER], ==, 1);
  g_assert_cmpfloat (frame->phases[KRAIT_CAUSE_PANEL], ==, 5);

  krait_recorder_begin_frame (f->recorder);
  report (f, KRAIT_WORK_PANEL, 0);
  g_assert_false (krait_recorder_end_frame (f->recorder, 1, TRUE));
}

static void
test_nested_spans_count_once (Fixture *f, gconstpointer data)
{
  gint64 start_us = g_get_monotonic_time ();
  const gint64 *work_ns = f->probe->tally.work_ns;
  KraitSpan outer = krait_span_begin (KRAIT_WORK_PAINT);
  KraitSpan inner = krait_span_begin (KRAIT_WORK_UPDATE);

  g_usleep (2000);
  krait_span_end (&inner);
  krait_span_end (&outer);
  g_assert_cmpint (work_ns[KRAIT_WORK_UPDATE], >=, 2000000);
  g_assert_cmpint (work_ns[KRAIT_WORK_UPDATE] + work_ns[KRAIT_WORK_PAINT], <=,
                   (g_get_monotonic_time () + 1 - start_us) * 1000);
}

static void
test_stall_after_a_tick_is_let_go (void)
{
  KraitClock clock = { .tick_ns = 100 * KRAIT_NS_PER_MS, .rate = 1 };

  for (gint64 now_us = 16000; now_us < 100000; now_us += 16000)
    krait_clock_advance (&clock, now_us, TRUE);
  krait_clock_advance (&clock, 100000, FALSE);
  g_assert_true (krait_clock_take_tick (&clock));

  krait_clock_advance (&clock, 300000, FALSE);
  g_assert_cmpfloat (krait_clock_get_progress (&clock), ==, 0.5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
#define ADD(path, test) g_test_add ("/recorder/" path, Fixture, NULL, set_up, test, tear_down)
  ADD ("stop-while-painting", test_stop_while_painting);
  ADD ("stop-between-frames", test_stop_between_frames);
  ADD ("idle-time-drops-nothing", test_idle_time_drops_nothing);
  ADD ("slow-answer-after-idle", test_slow_answer_after_idle);
  ADD ("hidden-window-drops-nothing", test_hidden_window_drops_nothing);
  ADD ("presentation-times", test_presentation_times);
  ADD ("panel-is-kept-apart", test_panel_is_kept_apart);
  ADD ("nested-spans-count-once", test_nested_spans_count_once);
  g_test_add_func ("/clock/stall-after-a-tick-is-let-go", test_stall_after_a_tick_is_let_go);
  return g_test_run ();
}
