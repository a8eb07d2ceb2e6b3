#include "krait-frame.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id;
  const char *label;
} causes[KRAIT_N_CAUSES] = {
  [KRAIT_CAUSE_UPDATE] = { "update", N_ ("Update") },
  [KRAIT_CAUSE_PAINT] = { "paint", N_ ("Painting") },
  [KRAIT_CAUSE_RENDER] = { "render", N_ ("Rendering") },
  [KRAIT_CAUSE_PANEL] = { "panel", N_ ("Profiler") },
  [KRAIT_CAUSE_OTHER_WORK] = { "other", N_ ("Other work") },
  [KRAIT_CAUSE_NOT_RUN] = { "not_run", N_ ("Process not run") },
};

KraitFrame
krait_frame_blank (void)
{
  return (KraitFrame){ .cpu = NAN,
                       .refresh = NAN,
                       .delay = NAN,
                       .latency = NAN,
                       .late = NAN,
                       .per_tick = NAN,
                       .resident_mb = NAN };
}

guint
krait_frame_get_dropped (const KraitFrame *self)
{
  float missed = self->interval / self->refresh - 0.5F;

  return missed >= 1 ? (guint) MIN (missed, (float) G_MAXINT) : 0;
}

float
krait_frame_get_work (const KraitFrame *self)
{
  float work = 0;

  for (int phase = 0; phase < KRAIT_N_PHASES; phase++)
    work += self->phases[phase];
  return work;
}

KraitCause
krait_frame_get_longest_phase (const KraitFrame *self)
{
  KraitCause longest = 0;

  for (KraitCause phase = 1; phase < KRAIT_N_PHASES; phase++)
    if (self->phases[phase] > self->phases[longest])
      longest = phase;
  return longest;
}

KraitCause
krait_frame_get_cause (const KraitFrame *self)
{
  float work = krait_frame_get_work (self);
  float busy = isnan (self->cpu) ? work : self->cpu;
  KraitCause longest = krait_frame_get_longest_phase (self);

  /* Work explains a stutter only if it fills much of a refresh, and much of the time lost. */
  if (2 * busy < MAX (self->interval - self->refresh, self->refresh))
    return KRAIT_CAUSE_NOT_RUN;

  return busy - work > self->phases[longest] ? KRAIT_CAUSE_OTHER_WORK : longest;
}

const char *
krait_cause_get_id (KraitCause cause)
{
  return causes[cause].id;
}

const char *
krait_cause_get_label (KraitCause cause)
{
  return _ (causes[cause].label);
}
