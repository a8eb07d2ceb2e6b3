/* Where the ticker, the board and the input path say what they did for the next frame. Unless a
 * profiler has attached a probe to the main loop, each call is one look-up. Main thread only. */

#pragma once

#include "krait-replay.h"

typedef enum
{
  KRAIT_WORK_TICK,   /* the ticker's: one tick of a game */
  KRAIT_WORK_UPDATE, /* other changes to what is shown: a seek, an edit, describing the scene */
  KRAIT_WORK_PAINT,  /* Cairo painting */
  KRAIT_WORK_PANEL,  /* the profiler's own */
  KRAIT_N_WORKS,
} KraitWork;

/* All that was reported since the last frame. */
typedef struct
{
  gint64 work_ns[KRAIT_N_WORKS];
  guint spans[KRAIT_N_WORKS];
  gint64 late_us;  /* of the latest-running tick */
  guint timeouts;  /* how often the ticker woke without a frame */
  gint64 input_us; /* when the first input came, or 0 */
  guint64 pixels;
  gboolean run_shown;
} KraitTally;

typedef struct
{
  KraitTally tally;
  gint64 total_ns;    /* of all spans ever */
  gboolean animating; /* the next frame is due at the next refresh */
  KraitReplay *run;   /* the last one shown */
  guint32 tick;
  gboolean flash_tiles, full_repaint; /* what the profiler asks of the board */
} KraitProbe;

typedef struct
{
  KraitProbe *probe;
  KraitWork work;
  gint64 start_ns;         /* on a clock that stands still while inner spans run */
} KraitSpan G_GNUC_UNUSED; /* to Clang, a variable that is only cleaned up */

/* `g_auto (KraitSpan) span = krait_span_begin (work);` times the rest of a block. Spans nest, and
 * time counts for the innermost only. */
KraitSpan krait_span_begin (KraitWork work);
void krait_span_end (KraitSpan *self);

/* Device pixels that were painted afresh. */
void krait_probe_add_pixels (guint64 pixels);

/* A swipe was recognised or a gamepad button pressed; the profiler sees keys by itself.
 * @event_time_ms is the event's own time, or 0 for now. */
void krait_probe_add_input (guint32 event_time_ms);

/* The coming frame shows @run after @tick ticks. Lets a stutter open its replay. */
void krait_probe_show_run (KraitReplay *run, guint32 tick);

/* The attached probe, or NULL. */
KraitProbe *krait_probe_get (void);
void krait_probe_attach (KraitProbe *self);
void krait_probe_detach (KraitProbe *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KraitSpan, krait_span_end)
