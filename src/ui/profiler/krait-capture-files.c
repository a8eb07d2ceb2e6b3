#include "krait-capture-files.h"

#include "krait-compat.h"
#include "krait-text.h"

#include <glib/gi18n.h>

typedef struct
{
  char *path;
  KraitCapture *capture;     /* to save */
  KraitCaptureOpened opened; /* or to call */
} Job;

static void
free_job (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->capture, krait_capture_free);
  g_free (job->path);
  g_free (job);
}

void
krait_open_capture_free (KraitOpenCapture *self)
{
  krait_capture_free (self->capture);
  g_free (self->name);
  g_free (self);
}

static void
run_job (GTask *task, gpointer widget, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  g_autofree char *name = g_filename_display_basename (job->path);
  KraitOpenCapture result = { NULL };

  if (job->opened)
    result.capture = krait_capture_load (job->path, &error);
  else
    krait_capture_save (job->capture, job->path, &error);

  if (error)
    g_task_return_error (task, error);
  else if (!result.capture)
    g_task_return_pointer (task, NULL, NULL);
  else
    {
      result.name = krait_text_one_line (name);
      result.summary = krait_summarize (result.capture);
      g_task_return_pointer (task, g_memdup2 (&result, sizeof result),
                             (GDestroyNotify) krait_open_capture_free);
    }
}

static void
on_job_done (GObject *widget, GAsyncResult *result, gpointer application)
{
  Job *job = g_task_get_task_data (G_TASK (result));
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (widget));
  g_autofree char *name = g_filename_display_basename (job->path);
  g_autoptr (GError) error = NULL;
  KraitOpenCapture *capture;

  g_application_release (application);
  if (!window || !gtk_widget_get_visible (GTK_WIDGET (window)))
    return;

  capture = g_task_propagate_pointer (G_TASK (result), &error);
  if (error)
    krait_window_show_error (KRAIT_WINDOW (window),
                             job->opened ? _ ("Cannot Open Capture") : _ ("Cannot Export Capture"),
                             error);
  else if (job->opened)
    job->opened (GTK_WIDGET (widget), capture);
  else
    krait_window_toast (KRAIT_WINDOW (window), _ ("Exported “%s”"), name);
}

static void
on_file_chosen (GtkWidget *widget, GFile *file, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (widget, NULL, on_job_done, g_application_get_default ());
  Job *job = g_memdup2 (data, sizeof *job);

  ((Job *) data)->capture = NULL;
  job->path = g_file_peek_path (file) ? g_file_get_path (file) : g_file_get_uri (file);
  g_task_set_task_data (task, job, free_job);
  g_application_hold (g_application_get_default ());
  g_task_run_in_thread (task, run_job);
}

void
krait_capture_files_open (GtkWidget *widget, KraitCaptureOpened opened)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  Job job = { .opened = opened };

  gtk_file_filter_set_name (filter, _ ("CSV Captures"));
  gtk_file_filter_add_suffix (filter, "csv");
  krait_choose_file_to_open (widget, _ ("Open a Capture"), filter, on_file_chosen,
                             g_memdup2 (&job, sizeof job), free_job);
}

void
krait_capture_files_export (KraitWindow *window, const KraitCapture *capture, const char *ending)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F-%H%M%S");
  g_autofree char *name = g_strdup_printf ("krait-%s.%s", date, ending);
  Job job = { .capture = krait_capture_copy (capture) };

  krait_choose_file_to_save (GTK_WIDGET (window), _ ("Export Capture"), name, on_file_chosen,
                             g_memdup2 (&job, sizeof job), free_job);
}
