#include "krait-summary.h"

#define assert_figure(summary, figure, value)                                                      \
  g_assert_cmpfloat_with_epsilon ((summary).values[KRAIT_FIGURE_##figure], value, 0.005)

static void
add_frames (KraitCapture *capture, guint count, float interval)
{
  KraitFrame frame = krait_frame_blank ();

  frame.interval = interval;
  frame.refresh = 10;
  for (guint i = 0; i < count; i++)
    krait_capture_add (capture, &frame);
}

static void
test_rate_is_frames_over_time (void)
{
  g_autoptr (KraitCapture) capture = krait_capture_new (100);
  KraitSummary summary;

  add_frames (capture, 99, 10);
  add_frames (capture, 1, 1000);
  summary = krait_summarize (capture);
  assert_figure (summary, FPS, 50.25);
  assert_figure (summary, MEDIAN, 10);
  assert_figure (summary, P99, 10);
  assert_figure (summary, WORST, 1000);
  assert_figure (summary, LOW_1, 1);
  assert_figure (summary, DROPPED, 99);
  assert_figure (summary, OWN_DROPPED, 0);
  assert_figure (summary, STUTTERS, 1);
}

static void
test_shuffled_ramp (void)
{
  g_autoptr (KraitCapture) capture = krait_capture_new (2000);
  KraitSummary summary;
  guint worst[3];

  for (guint i = 0; i < 2000; i++)
    add_frames (capture, 1, (float) (i * 617 % 2000 + 1) / 100);
  summary = krait_summarize (capture);
  assert_figure (summary, MEDIAN, 10);
  assert_figure (summary, P95, 19);
  assert_figure (summary, P99, 19.8);
  assert_figure (summary, FPS, 1000 / 10.005);
  assert_figure (summary, LOW_1, 1000 / 19.905);
  assert_figure (summary, LOW_01, 1000 / 19.995);
  assert_figure (summary, STUTTERS, 501);

  g_assert_cmpuint (krait_capture_find_stutters (capture, worst, 3), ==, 3);
  for (guint i = 0; i < 3; i++)
    g_assert_cmpfloat (krait_capture_get (capture, worst[i])->interval, ==,
                       (float) (2000 - i) / 100);
}

static void
test_only_measured_values_count (void)
{
  g_autoptr (KraitCapture) capture = krait_capture_new (10);
  KraitSummary summary = krait_summarize (capture);

  assert_figure (summary, FRAMES, 0);
  g_assert_true (isnan (summary.values[KRAIT_FIGURE_FPS]));

  add_frames (capture, 10, 10);
  capture->ring[2].latency = 7;
  capture->ring[3].ticks = 3;
  capture->ring[3].per_tick = 0.001F;
  capture->ring[4].ticks = 1;
  capture->ring[4].per_tick = 0.005F;
  capture->ring[4].phases[KRAIT_CAUSE_PAINT] = 2;
  summary = krait_summarize (capture);
  assert_figure (summary, LATENCY_MEDIAN, 7);
  assert_figure (summary, PER_TICK, 2);
  assert_figure (summary, PAINT, 0.2);
  g_assert_true (isnan (summary.values[KRAIT_FIGURE_LATE_P99]));
}

static void
test_history_has_a_fixed_size (void)
{
  g_autoptr (KraitCapture) capture = krait_capture_new (8);

  for (int i = 0; i < 21; i++)
    add_frames (capture, 1, (float) i);
  g_assert_cmpuint (capture->length, ==, 8);
  for (guint i = 0; i < 8; i++)
    g_assert_cmpfloat (krait_capture_get (capture, i)->interval, ==, 13 + i);
}

static void
test_causes (void)
{
  static const struct
  {
    float interval, update, paint, render, cpu;
    KraitCause cause;
  } cases[] = {
    { 50, 40, 1, 1, 42, KRAIT_CAUSE_UPDATE },   { 50, 1, 40, 1, 42, KRAIT_CAUSE_PAINT },
    { 33, 1, 1, 16, 18, KRAIT_CAUSE_RENDER },   { 50, 1, 1, 1, 45, KRAIT_CAUSE_OTHER_WORK },
    { 217, 0, 1, 1, 2, KRAIT_CAUSE_NOT_RUN },   { 217, 0, 201, 1, 2, KRAIT_CAUSE_NOT_RUN },
    { 217, 0, 20, 1, 21, KRAIT_CAUSE_NOT_RUN }, { 50, 1, 40, 1, NAN, KRAIT_CAUSE_PAINT },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      KraitFrame frame = { .interval = cases[i].interval,
                           .refresh = 16.667F,
                           .cpu = cases[i].cpu,
                           .phases = { cases[i].update, cases[i].paint, cases[i].render } };

      g_assert_cmpint (krait_frame_get_cause (&frame), ==, cases[i].cause);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/summary/rate-is-frames-over-time", test_rate_is_frames_over_time);
  g_test_add_func ("/summary/shuffled-ramp", test_shuffled_ramp);
  g_test_add_func ("/summary/only-measured-values-count", test_only_measured_values_count);
  g_test_add_func ("/summary/history-has-a-fixed-size", test_history_has_a_fixed_size);
  g_test_add_func ("/summary/causes", test_causes);
  return g_test_run ();
}
