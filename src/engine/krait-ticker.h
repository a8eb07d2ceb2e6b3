/* Runs ticks from the main loop: one timeout, armed anew for each from its absolute deadline.
 * While it is stopped there is no timeout. */

#pragma once

#include "krait-clock.h"

/* Runs one tick, and returns how long the next lasts in nanoseconds. It may stop the ticker. */
typedef guint32 (*KraitTickFunc) (gpointer user_data);

typedef struct KraitTicker KraitTicker;

KraitTicker *krait_ticker_new (KraitTickFunc tick, gpointer user_data);
void krait_ticker_free (KraitTicker *self);

/* Stands the clock @progress of the way through a wait of @tick_ns. */
void krait_ticker_place (KraitTicker *self, guint32 tick_ns, double progress);
void krait_ticker_set_rate (KraitTicker *self, double rate);
void krait_ticker_start (KraitTicker *self);
void krait_ticker_stop (KraitTicker *self);
gboolean krait_ticker_is_running (const KraitTicker *self);

/* Runs the ticks that are due by a frame's time, so that the frame can be drawn from the clock. */
void krait_ticker_advance_to_frame (KraitTicker *self, gint64 frame_time_us);

const KraitClock *krait_ticker_get_clock (const KraitTicker *self);

/* The KraitInput.phase of something that happens now. */
guint16 krait_ticker_get_phase (const KraitTicker *self);
