#include "krait-recorder.h"

#include "krait-marks.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <time.h>
#include <unistd.h>

#define MAX_WAITING 8
#define MAX_RUNS 16
#define DEFAULT_REFRESH_US 16667
#define MEMORY_PERIOD_US G_USEC_PER_SEC

/* So many timeouts, for so long, without a frame or much work: the window is out of sight. */
#define HIDDEN_TIMEOUTS 4
#define HIDDEN_US 500000

typedef struct
{
  gint64 id;
  KraitFrame frame;
  gint64 end_us;
  gint64 input_us;
  gint64 awake_us;   /* spent on it since it was needed */
  gboolean animated; /* it was due straight after the frame before */
} Waiting;

struct KraitRecorder
{
  KraitProbe probe;
  KraitStopwatch stopwatch;
  KraitCapture *capture;
  gint64 origin_us, refresh_us;
  gboolean marking;

  /* Since the last frame, or since it was last clear that none was needed. */
  gint64 since_us, since_cpu_us;
  gint64 slept_us, asleep_at_us;

  gint64 begin_us, begin_total_ns;
  gboolean animated;
  float plain_render; /* the usual time to render a frame in which the panel stays as it is */

  Waiting waiting[MAX_WAITING];
  guint n_ended, n_presented;
  gint64 last_end_us, last_shown_us;
  gboolean last_presented;

  KraitReplay *runs[MAX_RUNS];
  guint32 n_runs;

  int memory_fd;
  gint64 memory_due_us;
  float resident_mb;
};

static gint64
get_system_wall_us (gpointer data)
{
  return g_get_monotonic_time ();
}

static gint64
get_system_cpu_us (gpointer data)
{
  struct timespec used;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &used);
  return used.tv_sec * G_USEC_PER_SEC + used.tv_nsec / 1000;
}

static gint64
get_now (const KraitRecorder *self)
{
  return self->stopwatch.get_wall_us (self->stopwatch.data);
}

static float
to_ms (gint64 us)
{
  return (float) us / 1000;
}

/* Starts on the next frame. Returns the CPU time used for the last. */
static gint64
restart (KraitRecorder *self, gint64 now_us)
{
  gint64 before_us = self->since_cpu_us;

  self->since_us = now_us;
  self->since_cpu_us = self->stopwatch.get_cpu_us (self->stopwatch.data);
  self->slept_us = 0;
  self->probe.tally = (KraitTally){ 0 };
  return self->since_cpu_us - before_us;
}

KraitRecorder *
krait_recorder_new (guint capacity, const KraitStopwatch *stopwatch)
{
  KraitRecorder *self = g_new0 (KraitRecorder, 1);

  self->stopwatch =
      stopwatch ? *stopwatch : (KraitStopwatch){ get_system_wall_us, get_system_cpu_us };
  self->capture = krait_capture_new (capacity);
  self->marking = krait_marks_are_wanted ();
  self->refresh_us = DEFAULT_REFRESH_US;
  self->origin_us = self->last_end_us = self->last_shown_us = get_now (self);
  self->plain_render = self->resident_mb = NAN;
  self->memory_fd = g_open ("/proc/self/statm", O_RDONLY | O_CLOEXEC, 0);
  restart (self, self->origin_us);
  krait_probe_attach (&self->probe);
  return self;
}

void
krait_recorder_free (KraitRecorder *self)
{
  krait_probe_detach (&self->probe);
  for (guint i = 0; i < MAX_RUNS; i++)
    g_clear_pointer (&self->runs[i], krait_replay_unref);
  if (self->memory_fd >= 0)
    g_close (self->memory_fd, NULL);
  krait_capture_free (self->capture);
  g_free (self);
}

KraitCapture *
krait_recorder_get_capture (KraitRecorder *self)
{
  return self->capture;
}

KraitReplay *
krait_recorder_get_run (KraitRecorder *self, guint32 run)
{
  return run > 0 && self->n_runs - run < MAX_RUNS ? self->runs[run % MAX_RUNS] : NULL;
}

static guint32
number_run (KraitRecorder *self, KraitReplay *run)
{
  if (krait_recorder_get_run (self, self->n_runs) != run)
    {
      KraitReplay **slot = &self->runs[++self->n_runs % MAX_RUNS];

      g_clear_pointer (slot, krait_replay_unref);
      *slot = krait_replay_ref (run);
    }
  return self->n_runs;
}

static float
get_resident_mb (KraitRecorder *self, gint64 now_us)
{
  char text[128] = "";
  const char *pages;

  if (now_us < self->memory_due_us)
    return self->resident_mb;

  self->memory_due_us = now_us + MEMORY_PERIOD_US;
  pages = pread (self->memory_fd, text, sizeof text - 1, 0) > 0 ? strchr (text, ' ') : NULL;
  if (pages)
    self->resident_mb = (float) (g_ascii_strtoll (pages, NULL, 10) * getpagesize ()) / 1e6F;
  return self->resident_mb;
}

void
krait_recorder_sleep (KraitRecorder *self)
{
  self->asleep_at_us = self->probe.animating ? 0 : get_now (self);
}

void
krait_recorder_wake (KraitRecorder *self)
{
  gint64 now_us;

  if (!self->asleep_at_us)
    return;

  now_us = get_now (self);
  self->slept_us += now_us - self->asleep_at_us;
  self->asleep_at_us = 0;

  /* Had anything so far needed a frame, that frame would have begun by now. */
  if (self->slept_us > 2 * self->refresh_us)
    restart (self, now_us);
}

void
krait_recorder_begin_frame (KraitRecorder *self)
{
  self->begin_us = get_now (self);
  self->begin_total_ns = self->probe.total_ns;
  self->animated = self->probe.animating;
  self->probe.animating = FALSE;
}

/* GTK renders the panel and the board in one go, so the panel is charged what is above usual. */
static void
share_out_render (KraitRecorder *self, KraitFrame *frame, float render)
{
  float usual = self->plain_render;
  float extra = frame->phases[KRAIT_CAUSE_PANEL] > 0 && render > usual ? render - usual : 0;

  if (frame->phases[KRAIT_CAUSE_PANEL] == 0)
    self->plain_render = isnan (usual) ? render : usual + (MIN (render, 2 * usual) - usual) / 8;
  frame->phases[KRAIT_CAUSE_RENDER] = render - extra;
  frame->phases[KRAIT_CAUSE_PANEL] += extra;
}

static KraitFrame
read_probe (KraitRecorder *self, gint64 now_us)
{
  const KraitTally *tally = &self->probe.tally;
  const gint64 *work_ns = tally->work_ns;
  gint64 claimed_us = (self->probe.total_ns - self->begin_total_ns) / 1000;
  KraitFrame frame = krait_frame_blank ();

  frame.phases[KRAIT_CAUSE_UPDATE] =
      to_ms (work_ns[KRAIT_WORK_TICK] + work_ns[KRAIT_WORK_UPDATE]) / 1000;
  frame.phases[KRAIT_CAUSE_PAINT] = to_ms (work_ns[KRAIT_WORK_PAINT]) / 1000;
  frame.phases[KRAIT_CAUSE_PANEL] = to_ms (work_ns[KRAIT_WORK_PANEL]) / 1000;
  share_out_render (self, &frame, to_ms (MAX (now_us - self->begin_us - claimed_us, 0)));

  frame.ticks = tally->spans[KRAIT_WORK_TICK];
  if (frame.ticks > 0)
    {
      frame.per_tick = to_ms (work_ns[KRAIT_WORK_TICK]) / 1000 / (float) frame.ticks;
      frame.late = to_ms (tally->late_us);
    }
  if (tally->run_shown || (self->animated && self->probe.run))
    {
      frame.run = number_run (self, self->probe.run);
      frame.tick = self->probe.tick;
    }
  frame.pixels = MIN (tally->pixels, G_MAXUINT32);
  frame.resident_mb = get_resident_mb (self, now_us);
  return frame;
}

/* A phase's stopwatch runs on while the process is stopped; its CPU time does not. */
static void
leave_out_stop (KraitFrame *frame, float refresh)
{
  float stopped = krait_frame_get_work (frame) - frame->cpu;
  float *longest = &frame->phases[krait_frame_get_longest_phase (frame)];

  if (stopped < refresh)
    return;
  *longest = MAX (*longest - stopped, 0);
  if (frame->ticks > 0)
    frame->per_tick =
        MIN (frame->per_tick, frame->phases[KRAIT_CAUSE_UPDATE] / (float) frame->ticks);
}

gboolean
krait_recorder_end_frame (KraitRecorder *self, gint64 id, gboolean drawn)
{
  KraitTally tally = self->probe.tally;
  gint64 now_us = get_now (self);
  gint64 cpu_us;
  Waiting *waiting;

  /* The animation goes on, so what was reported belongs to its next frame. */
  if (!drawn && self->probe.animating)
    {
      self->since_us = now_us;
      self->slept_us = 0;
      return FALSE;
    }
  if (!drawn ||
      (tally.spans[KRAIT_WORK_PANEL] && !tally.spans[KRAIT_WORK_PAINT] && !self->animated))
    {
      restart (self, now_us);
      return FALSE;
    }

  if (self->n_ended - self->n_presented == MAX_WAITING)
    krait_recorder_present (self, 0, 0);
  waiting = &self->waiting[self->n_ended % MAX_WAITING];
  *waiting = (Waiting){
    .id = id,
    .frame = read_probe (self, now_us),
    .end_us = now_us,
    .input_us = tally.input_us,
    .awake_us = now_us - self->since_us - self->slept_us,
    .animated = self->animated,
  };
  waiting->frame.number = self->n_ended++;

  /* The last cycle drew nothing, so the wait for this frame began there. */
  if (self->since_us != self->last_end_us)
    waiting->animated = FALSE;
  self->last_end_us = now_us;

  cpu_us = restart (self, now_us);
  waiting->frame.cpu = to_ms (cpu_us);
  leave_out_stop (&waiting->frame, to_ms (self->refresh_us));
  if (tally.timeouts >= HIDDEN_TIMEOUTS && waiting->awake_us > MAX (HIDDEN_US, 2 * cpu_us))
    {
      waiting->animated = FALSE;
      waiting->awake_us = now_us - self->begin_us;
    }
  return TRUE;
}

gint64
krait_recorder_get_waiting (const KraitRecorder *self)
{
  return self->n_presented < self->n_ended ? self->waiting[self->n_presented % MAX_WAITING].id : -1;
}

void
krait_recorder_present (KraitRecorder *self, gint64 presented_us, gint64 refresh_us)
{
  Waiting *waiting = &self->waiting[self->n_presented++ % MAX_WAITING];
  KraitFrame *frame = &waiting->frame;
  gboolean presented = presented_us > 0;
  gint64 shown_us = MAX (MAX (presented_us, waiting->end_us), self->last_shown_us);
  gint64 gap_us = shown_us - self->last_shown_us;
  gint64 interval_us = gap_us;

  if (refresh_us > 0)
    self->refresh_us = refresh_us;

  /* After idle time a frame is late only by its own work. Nor is a change of clock a stutter, or
   * the wait for the first frame. */
  if (!waiting->animated || presented != self->last_presented)
    interval_us = MIN (gap_us, MAX (waiting->awake_us, self->refresh_us));

  if (frame->number == 0)
    interval_us = MIN (gap_us, self->refresh_us);

  frame->time = (double) (shown_us - self->origin_us) / 1000;
  frame->interval = to_ms (interval_us);
  frame->idle = to_ms (gap_us - interval_us);
  frame->refresh = to_ms (self->refresh_us);
  if (presented)
    frame->delay = to_ms (shown_us - waiting->end_us);
  if (waiting->input_us)
    frame->latency = to_ms (shown_us - waiting->input_us);

  self->last_shown_us = shown_us;
  self->last_presented = presented;
  self->capture->display.refresh_hz = 1000 / frame->refresh;
  krait_capture_add (self->capture, frame);
  if (self->marking)
    krait_marks_add_frame (frame, self->origin_us);
}
