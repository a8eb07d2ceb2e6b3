#include "krait-probe.h"

#include <time.h>

/* An event that seems older than this was stamped by another clock than ours. */
#define MAX_EVENT_AGE_MS 2000

static GQuark probe_quark (void);
G_DEFINE_QUARK (KraitProbe, probe)

KraitProbe *
krait_probe_get (void)
{
  return g_dataset_id_get_data (g_main_context_default (), probe_quark ());
}

void
krait_probe_attach (KraitProbe *self)
{
  g_dataset_id_set_data (g_main_context_default (), probe_quark (), self);
}

void
krait_probe_detach (KraitProbe *self)
{
  if (krait_probe_get () == self)
    g_dataset_id_remove_data (g_main_context_default (), probe_quark ());
  g_clear_pointer (&self->run, krait_replay_unref);
}

/* A tick takes less than the microsecond that GLib's clock counts in. */
static gint64
get_unclaimed_ns (const KraitProbe *probe)
{
  struct timespec now;

  clock_gettime (CLOCK_MONOTONIC, &now);
  return now.tv_sec * KRAIT_NS_PER_SECOND + now.tv_nsec - probe->total_ns;
}

KraitSpan
krait_span_begin (KraitWork work)
{
  KraitProbe *probe = krait_probe_get ();

  return (KraitSpan){ probe, work, probe ? get_unclaimed_ns (probe) : 0 };
}

void
krait_span_end (KraitSpan *self)
{
  KraitProbe *probe = g_steal_pointer (&self->probe);
  gint64 own_ns;

  if (!probe || probe != krait_probe_get ())
    return;

  own_ns = get_unclaimed_ns (probe) - self->start_ns;
  probe->total_ns += own_ns;
  probe->tally.work_ns[self->work] += own_ns;
  probe->tally.spans[self->work]++;
}

void
krait_probe_add_pixels (guint64 pixels)
{
  KraitProbe *probe = krait_probe_get ();

  if (probe)
    probe->tally.pixels += pixels;
}

void
krait_probe_add_input (guint32 event_time_ms)
{
  KraitProbe *probe = krait_probe_get ();
  gint64 now_us;
  guint32 age_ms;

  if (!probe || probe->tally.input_us)
    return;

  now_us = g_get_monotonic_time ();
  age_ms = (guint32) (now_us / 1000) - event_time_ms;
  probe->tally.input_us = now_us;
  if (event_time_ms && age_ms < MAX_EVENT_AGE_MS)
    probe->tally.input_us -= (gint64) age_ms * 1000;
}

void
krait_probe_show_run (KraitReplay *run, guint32 tick)
{
  KraitProbe *probe = krait_probe_get ();

  if (!probe)
    return;

  if (probe->run != run)
    {
      g_clear_pointer (&probe->run, krait_replay_unref);
      probe->run = krait_replay_ref (run);
    }
  probe->tick = tick;
  probe->tally.run_shown = TRUE;
}
