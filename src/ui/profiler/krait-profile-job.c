#include "krait-profile-job.h"

#include "krait-files.h"
#include "krait-frame-watch.h"
#include "krait-marks.h"
#include "krait-playback.h"
#include "krait-summary.h"
#include "krait-viewer.h"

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

static gboolean
close_window (gpointer window)
{
  gtk_window_close (window);
  return G_SOURCE_REMOVE;
}

/* Not at once: the viewer is in the middle of a tick. */
static void
on_finished (KraitWindow *window)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, close_window, g_object_ref (window), g_object_unref);
}

void
krait_profile_job_start (KraitProfileJob *self, KraitWindow *window)
{
  if (self->watch)
    return;

  self->watch = krait_frame_watch_acquire (
      GTK_WIDGET (window), self->path ? KRAIT_CAPTURE_MAX_FRAMES : KRAIT_CAPTURE_LIVE_FRAMES);
  if (self->document.level)
    krait_window_open_document (window, &self->document);
  else if (self->document.replay)
    g_signal_connect_swapped (krait_viewer_open (window, self->document.replay, FALSE, 0),
                              "finished", G_CALLBACK (on_finished), window);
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
