#include "krait-ticker.h"

#include "krait-probe.h"

/* Below input events, so that a key which arrived before a tick always comes before it. */
#define TICK_PRIORITY (G_PRIORITY_DEFAULT + 1)

struct KraitTicker
{
  GSource source;
  KraitClock clock;
  KraitTickFunc tick;
  gpointer user_data;
  gboolean running;
};

static void
arm (KraitTicker *self)
{
  g_source_set_ready_time (&self->source,
                           self->running ? krait_clock_get_deadline (&self->clock) : -1);
}

static void
run_tick (KraitTicker *self)
{
  g_auto (KraitSpan) span = krait_span_begin (KRAIT_WORK_TICK);

  self->clock.tick_ns = self->tick (self->user_data);
}

/* Runs the ticks that are due by @now_us. */
static void
advance (KraitTicker *self, gint64 now_us, gboolean for_frame)
{
  KraitProbe *probe = krait_probe_get ();
  gint64 deadline_us = g_source_get_ready_time (&self->source);
  gboolean ticked = FALSE;

  if (probe)
    {
      probe->animating |= for_frame;
      probe->tally.timeouts += !for_frame;
      probe->tally.late_us = MAX (probe->tally.late_us, g_get_monotonic_time () - deadline_us);
    }

  krait_clock_advance (&self->clock, now_us, for_frame);
  for (; self->running && krait_clock_take_tick (&self->clock); ticked = TRUE)
    run_tick (self);
  if (ticked || !for_frame)
    arm (self);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  advance ((KraitTicker *) source, g_source_get_time (source), FALSE);
  return G_SOURCE_CONTINUE;
}

KraitTicker *
krait_ticker_new (KraitTickFunc tick, gpointer user_data)
{
  static GSourceFuncs funcs = { .dispatch = dispatch };
  KraitTicker *self = (KraitTicker *) g_source_new (&funcs, sizeof (KraitTicker));

  self->tick = tick;
  self->user_data = user_data;
  self->clock.rate = 1;
  g_source_set_static_name (&self->source, "[krait] tick");
  g_source_set_priority (&self->source, TICK_PRIORITY);
  g_source_attach (&self->source, NULL);
  return self;
}

void
krait_ticker_free (KraitTicker *self)
{
  krait_ticker_stop (self);
  g_source_destroy (&self->source);
  g_source_unref (&self->source);
}

void
krait_ticker_place (KraitTicker *self, guint32 tick_ns, double progress)
{
  self->clock.tick_ns = tick_ns;
  self->clock.into_tick_ns = (gint64) (tick_ns * progress);
  self->clock.now_us = g_get_monotonic_time ();
  arm (self);
}

void
krait_ticker_set_rate (KraitTicker *self, double rate)
{
  self->clock.rate = rate;
  arm (self);
}

void
krait_ticker_start (KraitTicker *self)
{
  self->running = TRUE;
  self->clock.now_us = g_get_monotonic_time ();
  self->clock.framed = FALSE;
  arm (self);
}

void
krait_ticker_stop (KraitTicker *self)
{
  KraitProbe *probe = krait_probe_get ();

  if (probe && self->running)
    probe->animating = FALSE;
  self->running = FALSE;
  arm (self);
}

gboolean
krait_ticker_is_running (const KraitTicker *self)
{
  return self->running;
}

void
krait_ticker_advance_to_frame (KraitTicker *self, gint64 frame_time_us)
{
  if (self->running)
    advance (self, frame_time_us, TRUE);
}

const KraitClock *
krait_ticker_get_clock (const KraitTicker *self)
{
  return &self->clock;
}

guint16
krait_ticker_get_phase (const KraitTicker *self)
{
  KraitClock clock = self->clock;

  if (!self->running)
    return 0;

  krait_clock_advance (&clock, g_get_monotonic_time (), FALSE);
  return MIN (clock.into_tick_ns, clock.tick_ns - 1) / KRAIT_NS_PER_MS / KRAIT_PHASE_MS;
}
