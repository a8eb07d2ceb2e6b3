#include "krait-summary.h"

#define OF_FRAME(member) offsetof (KraitFrame, member)

typedef struct
{
  const KraitCapture *capture;
  float *values;
  guint length;
} Series;

static int
compare_floats (const void *a, const void *b)
{
  float left = *(const float *) a;
  float right = *(const float *) b;

  return (left > right) - (left < right);
}

/* Takes a float member of each frame that has it. */
static void
gather (Series *self, gsize offset)
{
  self->length = 0;
  for (guint i = 0; i < self->capture->length; i++)
    {
      float value = G_STRUCT_MEMBER (float, krait_capture_get (self->capture, i), offset);

      if (!isnan (value))
        self->values[self->length++] = value;
    }
}

static void
gather_sorted (Series *self, gsize offset)
{
  gather (self, offset);
  qsort (self->values, self->length, sizeof (float), compare_floats);
}

/* How many values make up @permille of them, rounded up. */
static guint
count_share (const Series *self, guint permille)
{
  return (guint) (((guint64) self->length * permille + 999) / 1000);
}

/* By nearest rank, so always a value that was measured. */
static double
get_percentile (const Series *self, guint percent)
{
  return self->length ? self->values[count_share (self, percent * 10) - 1] : NAN;
}

static double
get_mean_of_last (const Series *self, guint permille)
{
  guint count = count_share (self, permille);
  double sum = 0;

  for (guint i = self->length - count; i < self->length; i++)
    sum += self->values[i];
  return count ? sum / count : NAN;
}

/* Frames over the time that they took; a mean of rates would hide the slow ones. */
static double
get_rate_of_slowest (const Series *self, guint permille)
{
  double mean = get_mean_of_last (self, permille);

  return mean > 0 ? 1000 / mean : NAN;
}

static void
add_distributions (double *values, Series *series)
{
  gather_sorted (series, OF_FRAME (interval));
  values[KRAIT_FIGURE_FPS] = get_rate_of_slowest (series, 1000);
  values[KRAIT_FIGURE_LOW_1] = get_rate_of_slowest (series, 10);
  values[KRAIT_FIGURE_LOW_01] = get_rate_of_slowest (series, 1);
  values[KRAIT_FIGURE_MEDIAN] = get_percentile (series, 50);
  values[KRAIT_FIGURE_P95] = get_percentile (series, 95);
  values[KRAIT_FIGURE_P99] = get_percentile (series, 99);
  values[KRAIT_FIGURE_WORST] = get_percentile (series, 100);

  gather_sorted (series, OF_FRAME (late));
  values[KRAIT_FIGURE_LATE_MEDIAN] = get_percentile (series, 50);
  values[KRAIT_FIGURE_LATE_P99] = get_percentile (series, 99);

  gather_sorted (series, OF_FRAME (latency));
  values[KRAIT_FIGURE_LATENCY_MEDIAN] = get_percentile (series, 50);
  values[KRAIT_FIGURE_LATENCY_P99] = get_percentile (series, 99);

  gather (series, OF_FRAME (cpu));
  values[KRAIT_FIGURE_CPU] = get_mean_of_last (series, 1000);
}

static void
add_totals (KraitSummary *self, const KraitCapture *capture)
{
  double *values = self->values;
  double n_frames = capture->length;
  double ticks = 0;
  guint n_presented = 0;

  values[KRAIT_FIGURE_RESIDENT] = NAN;
  for (guint i = 0; i < capture->length; i++)
    {
      const KraitFrame *frame = krait_capture_get (capture, i);
      guint dropped = krait_frame_get_dropped (frame);

      values[KRAIT_FIGURE_DROPPED] += dropped;
      values[KRAIT_FIGURE_STUTTERS] += dropped > 0;
      if (dropped && krait_frame_get_cause (frame) != KRAIT_CAUSE_NOT_RUN)
        values[KRAIT_FIGURE_OWN_DROPPED] += dropped;
      for (int phase = 0; phase < KRAIT_N_PHASES; phase++)
        values[KRAIT_FIGURE_UPDATE + phase] += frame->phases[phase];
      values[KRAIT_FIGURE_PIXELS] += frame->pixels;
      values[KRAIT_FIGURE_RESIDENT] = fmax (values[KRAIT_FIGURE_RESIDENT], frame->resident_mb);
      if (!isnan (frame->per_tick))
        {
          values[KRAIT_FIGURE_PER_TICK] += 1000.0 * frame->per_tick * frame->ticks;
          ticks += frame->ticks;
        }
      n_presented += !isnan (frame->delay);
    }

  values[KRAIT_FIGURE_FRAMES] = n_frames;
  for (int phase = 0; phase < KRAIT_N_PHASES; phase++)
    values[KRAIT_FIGURE_UPDATE + phase] /= n_frames > 0 ? n_frames : NAN;
  values[KRAIT_FIGURE_PIXELS] /= n_frames > 0 ? n_frames : NAN;
  values[KRAIT_FIGURE_PER_TICK] /= ticks > 0 ? ticks : NAN;
  self->presented = n_presented > n_frames / 2;
}

KraitSummary
krait_summarize (const KraitCapture *capture)
{
  g_autofree float *scratch = g_new (float, capture->length + 1);
  Series series = { capture, scratch };
  KraitSummary self = { .display = capture->display };

  add_distributions (self.values, &series);
  add_totals (&self, capture);
  return self;
}
