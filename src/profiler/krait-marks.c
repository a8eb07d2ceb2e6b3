#include "krait-marks.h"

#ifdef HAVE_SYSPROF
#include <sysprof-capture.h>

gboolean
krait_marks_are_wanted (void)
{
  return sysprof_collector_is_active ();
}

static void
add_mark (const char *name, double end_ms, double length_ms, const char *message)
{
  sysprof_collector_mark ((gint64) ((end_ms - length_ms) * 1e6), (gint64) (length_ms * 1e6),
                          "Krait", name, message);
}

void
krait_marks_add_frame (const KraitFrame *frame, gint64 origin_us)
{
  double end = (double) origin_us / 1000 + frame->time;
  char message[48];

  g_snprintf (message, sizeof message, "frame %u, tick %u", frame->number, frame->tick);
  add_mark ("frame", end, frame->interval, message);
  if (krait_frame_get_dropped (frame))
    add_mark ("stutter", end, frame->interval, krait_cause_get_id (krait_frame_get_cause (frame)));

  end -= isnan (frame->delay) ? 0 : frame->delay;
  for (int phase = KRAIT_N_PHASES - 1; phase >= 0; end -= frame->phases[phase--])
    if (frame->phases[phase] > 0)
      add_mark (krait_cause_get_id (phase), end, frame->phases[phase], message);
}

#else

gboolean
krait_marks_are_wanted (void)
{
  return FALSE;
}

void
krait_marks_add_frame (const KraitFrame *frame, gint64 origin_us)
{
}

#endif
