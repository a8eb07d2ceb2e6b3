/* Turns what the probe hears, and the steps of a frame clock, into frames. It knows no toolkit,
 * reads no clock but through a KraitStopwatch, and allocates nothing after it is made. */

#pragma once

#include "krait-capture.h"
#include "krait-probe.h"

typedef struct
{
  gint64 (*get_wall_us) (gpointer data); /* monotonic */
  gint64 (*get_cpu_us) (gpointer data);  /* of this thread */
  gpointer data;
} KraitStopwatch;

typedef struct KraitRecorder KraitRecorder;

/* Attaches a probe to the main loop. @stopwatch is NULL for the system's clocks. */
KraitRecorder *krait_recorder_new (guint capacity, const KraitStopwatch *stopwatch);
void krait_recorder_free (KraitRecorder *self);

KraitCapture *krait_recorder_get_capture (KraitRecorder *self);

/* A frame's `run`, or NULL if that is no longer among the last few. */
KraitReplay *krait_recorder_get_run (KraitRecorder *self, guint32 run);

/* Round each of the main loop's sleeps. Those while no animation runs are idle time. */
void krait_recorder_sleep (KraitRecorder *self);
void krait_recorder_wake (KraitRecorder *self);

void krait_recorder_begin_frame (KraitRecorder *self);

/* Returns whether that was a frame: one in which nothing was @drawn, or only the panel, is not.
 * A frame then waits, under its @id, to be told when it was shown. */
gboolean krait_recorder_end_frame (KraitRecorder *self, gint64 id, gboolean drawn);

/* The id of the oldest frame that waits, or -1. */
gint64 krait_recorder_get_waiting (const KraitRecorder *self);

/* Adds that frame to the capture. @presented_us is 0 if the display did not say. */
void krait_recorder_present (KraitRecorder *self, gint64 presented_us, gint64 refresh_us);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KraitRecorder, krait_recorder_free)
