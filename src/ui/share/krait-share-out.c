#include "krait-destination.h"
#include "krait-files.h"
#include "krait-level-file.h"
#include "krait-level-text.h"
#include "krait-replay-file.h"
#include "krait-share-code.h"
#include "krait-share.h"

#include <glib/gi18n.h>

#define PICTURE_SIZE 1080
#define CHAT_MESSAGE_LENGTH 2000
#define PRIVATE_MARKS (KRAIT_MARK_STARRED | KRAIT_MARK_SUSPENDED)

/* The program does not end while one is under way. */
typedef struct
{
  KraitWindow *window;
  KraitDocument document;
  char *path;
} Job;

/* A copy, which the player's further edits cannot reach. */
static KraitDocument
copy_for_others (const KraitDocument *document)
{
  KraitDocument copy = { NULL };

  if (document->level)
    copy.level = krait_level_copy (document->level);
  else
    {
      copy.replay = krait_replay_copy (document->replay);
      copy.replay->marks &= ~PRIVATE_MARKS;
    }
  return copy;
}

static Job *
job_new (GtkWidget *window, const KraitDocument *document, const char *path)
{
  Job job = { KRAIT_WINDOW (g_object_ref (window)), krait_document_ref (document),
              g_strdup (path) };

  g_application_hold (g_application_get_default ());
  return g_memdup2 (&job, sizeof job);
}

static void
job_free (Job *job)
{
  g_application_release (g_application_get_default ());
  g_object_unref (job->window);
  krait_document_clear (&job->document);
  g_free (job->path);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_free)

static void
job_run (Job *job, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, done, job);

  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, work);
}

static gboolean
lacks_proof (const KraitLevel *level)
{
  return level && krait_level_get_goal (level, level->food).kind != KRAIT_GOAL_NONE &&
         !krait_level_get_proof (level);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autofree char *text = krait_files_has_suffix (job->path, ".txt")
                              ? krait_document_to_plain_text (&job->document)
                              : krait_document_to_text (&job->document);
  GError *error = NULL;

  if (krait_files_write (job->path, text, strlen (text), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Job) job = data;
  g_autoptr (GError) error = NULL;
  const KraitLevel *level = job->document.level;
  gboolean saved = g_task_propagate_boolean (G_TASK (result), &error);

  if (!gtk_widget_get_realized (GTK_WIDGET (job->window)))
    return;
  if (saved && level && krait_files_has_suffix (job->path, ".txt") &&
      !krait_level_fits_text_map (level))
    krait_window_toast (job->window, "%s", _ ("Saved as a map, without portals and rules"));
  else if (saved && !krait_files_has_suffix (job->path, ".txt") && lacks_proof (level))
    krait_window_toast (job->window, "%s", _ ("Saved; win a test to add a proof"));
  else
    krait_destination_report (job->window, job->path, error);
}

static void
save_to (GtkWidget *window, const KraitDocument *document, const char *path)
{
  job_run (job_new (window, document, path), save_in_thread, on_saved);
}

void
krait_share_save (KraitWindow *window, const KraitDocument *document)
{
  g_auto (KraitDocument) copy = copy_for_others (document);
  const char *suffix = copy.level ? KRAIT_LEVEL_SUFFIX : KRAIT_REPLAY_SUFFIX;

  krait_destination_choose (GTK_WIDGET (window), copy.level ? _ ("Save Level") : _ ("Save Replay"),
                            &copy, suffix + 1, save_to);
}

static void
on_picture_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Job) job = data;
  g_autoptr (GError) error = NULL;

  krait_export_finish (result, &error);
  if (gtk_widget_get_realized (GTK_WIDGET (job->window)))
    krait_destination_report (job->window, job->path, error);
}

static void
save_picture_to (GtkWidget *window, const KraitDocument *document, const char *path)
{
  KraitExportOptions options = krait_destination_get_options (KRAIT_EXPORT_PNG, PICTURE_SIZE);

  krait_export_async (document, &options, path, NULL, on_picture_saved,
                      job_new (window, document, path));
}

void
krait_share_save_picture (KraitWindow *window, KraitLevel *level)
{
  g_auto (KraitDocument) copy = { .level = krait_level_copy (level) };

  krait_destination_choose (GTK_WIDGET (window), _ ("Save Picture"), &copy,
                            krait_export_format_get_ending (KRAIT_EXPORT_PNG), save_picture_to);
}

static void
encode_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  char *code = krait_share_code_write (&((Job *) data)->document, &error);

  if (code)
    g_task_return_pointer (task, code, g_free);
  else
    g_task_return_error (task, error);
}

static void
on_encoded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Job) job = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *code = g_task_propagate_pointer (G_TASK (result), &error);

  if (!gtk_widget_get_realized (GTK_WIDGET (job->window)))
    return;
  if (!code)
    {
      krait_window_show_error (job->window, _ ("Cannot Make a Code"), error);
      return;
    }

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (job->window)), code);
  krait_window_toast (job->window, "%s",
                      strlen (code) > CHAT_MESSAGE_LENGTH ? _ ("Code copied; it is long for a chat")
                      : lacks_proof (job->document.level)
                          ? _ ("Code copied; win a test to add a proof")
                          : _ ("Code copied"));
}

void
krait_share_copy_code (KraitWindow *window, const KraitDocument *document)
{
  g_auto (KraitDocument) copy = copy_for_others (document);

  job_run (job_new (GTK_WIDGET (window), &copy, NULL), encode_in_thread, on_encoded);
}
