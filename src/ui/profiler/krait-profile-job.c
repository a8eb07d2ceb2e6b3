#include "krait-profile-job.h"

#include "krait-files.h"
#include "krait-frame-watch.h"
#include "krait-marks.h"
#include "krait-playback.h"
#include "krait-summary.h"

struct KraitProfileJob
{
  char *path;
  KraitDocument document;
  KraitFrameWatch *watch;
};

static gboolean
read_source (KraitProfileJob *self, const char *source, GError **error)
{
  if (!krait_document_load (&self->document, source, error))
    return FALSE;
  if (!self->document.replay || krait_replay_verify (self->document.replay, error))
    return TRUE;
  krait_files_prefix_error (error, source);
  return FALSE;
}

gboolean
krait_profile_job_new (KraitProfileJob **job, const char *path, const char *source, GError **error)
{
  if (!path && !krait_marks_are_wanted ())
    return TRUE;

  *job = g_new0 (KraitProfileJob, 1);
  (*job)->path = g_strdup (path);
  return !path ||
         (krait_capture_check_path (path, error) && (!source || read_source (*job, source, error)));
}

void
krait_profile_job_free (KraitProfileJob *self)
{
  g_clear_pointer (&self->watch, krait_frame_watch_release);
  krait_document_clear (&self->document);
  g_free (self->path);
  g_free (self);
}

void
krait_profile_job_start (KraitProfileJob *self, KraitWindow *window)
{
  if (self->watch)
    return;

  self->watch = krait_frame_watch_acquire (
      GTK_WIDGET (window), self->path ? KRAIT_CAPTURE_MAX_FRAMES : KRAIT_CAPTURE_LIVE_FRAMES);
  if (self->document.level || self->document.replay)
    krait_window_open_document (window, &self->document);
}

gboolean
krait_profile_job_finish (KraitProfileJob *self, GError **error)
{
  const KraitCapture *capture;

  if (!self->path || !self->watch)
    return TRUE;

  capture = krait_recorder_get_capture (krait_frame_watch_sync (self->watch));
  if (self->document.replay)
    {
      KraitSummary summary = krait_summarize (capture);
      g_autofree char *text = krait_summary_to_text (&summary, NULL);

      (g_str_equal (self->path, "-") ? g_printerr : g_print) ("%s", text);
    }
  return krait_capture_save (capture, self->path, error);
}
