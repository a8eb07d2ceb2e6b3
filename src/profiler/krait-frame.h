/* What is known about one frame. Times are in milliseconds, and NAN where nothing was measured. */

#pragma once

#include <glib.h>
#include <math.h>

/* The kinds of work that a frame is made of, then one more reason for it to be late. */
typedef enum
{
  KRAIT_CAUSE_UPDATE,
  KRAIT_CAUSE_PAINT,
  KRAIT_CAUSE_RENDER,
  KRAIT_CAUSE_PANEL,
  KRAIT_N_PHASES,
  KRAIT_CAUSE_OTHER_WORK = KRAIT_N_PHASES,
  KRAIT_CAUSE_NOT_RUN,
  KRAIT_N_CAUSES,
} KraitCause;

typedef struct
{
  double time;    /* when it was shown, since the capture began */
  float interval; /* since the frame before, without `idle` */
  float idle;     /* time since the frame before in which nothing needed drawing */
  float phases[KRAIT_N_PHASES];
  float cpu;     /* that the drawing thread used since the frame before */
  float refresh; /* the display's interval */
  float delay;   /* from the end of its drawing to its presentation */
  float latency; /* from the first input that it answers */
  float late;    /* of the latest-running of its ticks */
  float per_tick;
  float resident_mb;
  guint32 number;
  guint32 tick;
  guint32 ticks; /* run for this frame */
  guint32 pixels;
  guint32 run; /* counts the runs of a capture from 1; 0 if it shows none */
} KraitFrame;

/* A frame with nothing measured. */
KraitFrame krait_frame_blank (void);

/* The refreshes that passed without a new frame. Any makes the frame a stutter. */
guint krait_frame_get_dropped (const KraitFrame *self);

/* The sum of its phases. */
float krait_frame_get_work (const KraitFrame *self);
KraitCause krait_frame_get_longest_phase (const KraitFrame *self);

/* The likeliest reason for a stutter. */
KraitCause krait_frame_get_cause (const KraitFrame *self);

const char *krait_cause_get_id (KraitCause cause);
const char *krait_cause_get_label (KraitCause cause);
