/* Events are written as text: as json-glib nodes, an hour's would take gigabytes. */

#include "krait-capture-formats.h"
#include "krait-json.h"

typedef enum
{
  TRACK_FRAMES = 1,
  TRACK_WORK,
  TRACK_STUTTERS,
  TRACK_INPUT,
} Track;

static void
add_number (GString *text, const char *key, double value, int decimals)
{
  g_string_append (text, text->str[text->len - 1] == '{' ? "\"" : ",\"");
  g_string_append (text, key);
  g_string_append (text, "\":");
  krait_append_decimal (text, value, decimals);
}

/* Leaves the event's arguments open. Its ends are rounded, so that neighbours never overlap. */
static void
begin_event (GString *text, const char *name, Track track, double start_ms, double end_ms)
{
  double start_us = round (MAX (start_ms, 0) * 1000);

  g_string_append (text, ",\n{\"name\":\"");
  g_string_append (text, name);
  g_string_append (text, track ? "\",\"ph\":\"X\",\"pid\":1" : "\",\"ph\":\"C\",\"pid\":1");
  add_number (text, "tid", track ? track : TRACK_FRAMES, 0);
  add_number (text, "ts", start_us, 0);
  if (track)
    add_number (text, "dur", round (end_ms * 1000) - start_us, 0);
  g_string_append (text, ",\"args\":{");
}

static void
add_slice (GString *text, const char *name, Track track, double start_ms, double end_ms)
{
  begin_event (text, name, track, start_ms, end_ms);
  g_string_append (text, "}}");
}

static void
add_counter (GString *text, const char *name, const KraitFrame *frame, double value)
{
  if (isnan (value))
    return;
  begin_event (text, name, 0, frame->time, frame->time);
  add_number (text, "value", value, 3);
  g_string_append (text, "}}");
}

/* Only each phase's total is known, so they are laid end to end before the frame's end. */
static void
add_phases (GString *text, const KraitFrame *frame, double *free_from)
{
  double end = frame->time - (isnan (frame->delay) ? 0 : frame->delay);

  *free_from = MAX (*free_from, end - krait_frame_get_work (frame));
  for (KraitCause phase = 0; phase < KRAIT_N_PHASES; phase++)
    if (frame->phases[phase] > 0)
      {
        add_slice (text, krait_cause_get_id (phase), TRACK_WORK, *free_from,
                   *free_from + frame->phases[phase]);
        *free_from += frame->phases[phase];
      }
}

static void
add_frame (GString *text, const KraitFrame *frame, const KraitFrame *before)
{
  double start = MAX (frame->time - frame->interval, before->time);

  begin_event (text, "frame", TRACK_FRAMES, start, frame->time);
  add_number (text, "frame", frame->number, 0);
  add_number (text, "tick", frame->tick, 0);
  add_number (text, "dropped", krait_frame_get_dropped (frame), 0);
  add_number (text, "pixels", frame->pixels, 0);
  g_string_append (text, "}}");

  if (krait_frame_get_dropped (frame))
    add_slice (text, krait_cause_get_id (krait_frame_get_cause (frame)), TRACK_STUTTERS, start,
               frame->time);
  if (!isnan (frame->latency))
    add_slice (text, "key to frame", TRACK_INPUT, MAX (frame->time - frame->latency, before->time),
               frame->time);
  add_counter (text, "interval_ms", frame, frame->interval);
  add_counter (text, "latency_ms", frame, frame->latency);
  add_counter (text, "tick_late_ms", frame, frame->late);
  if (frame->resident_mb != before->resident_mb)
    add_counter (text, "resident_mb", frame, frame->resident_mb);
}

static char *
describe_display (const KraitDisplayInfo *display)
{
  g_autoptr (JsonObject) object = json_object_new ();

  krait_display_info_add_members (display, object);
  return krait_json_to_text (object, FALSE);
}

GString *
krait_capture_to_trace (const KraitCapture *self)
{
  static const char *const tracks[] = { NULL, "Frames", "Work", "Stutters", "Input" };
  g_autofree char *display = describe_display (&self->display);
  GString *text = g_string_new (NULL);
  KraitFrame blank = krait_frame_blank ();
  double free_from = 0;

  g_string_printf (text, "{\"traceEvents\":[\n"
                         "{\"name\":\"process_name\",\"ph\":\"M\",\"pid\":1,\"tid\":1,\"ts\":0,"
                         "\"args\":{\"name\":\"Krait\"}}");
  for (Track track = TRACK_FRAMES; track <= TRACK_INPUT; track++)
    g_string_append_printf (text,
                            ",\n{\"name\":\"thread_name\",\"ph\":\"M\",\"pid\":1,\"tid\":%u,"
                            "\"ts\":0,\"args\":{\"name\":\"%s\"}}",
                            track, tracks[track]);

  for (guint i = 0; i < self->length; i++)
    {
      add_frame (text, krait_capture_get (self, i), i ? krait_capture_get (self, i - 1) : &blank);
      add_phases (text, krait_capture_get (self, i), &free_from);
    }
  g_string_append_printf (text, "\n],\"displayTimeUnit\":\"ms\",\"otherData\":%s}\n", display);
  return text;
}
