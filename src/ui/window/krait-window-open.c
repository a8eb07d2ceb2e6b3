/* From a file, a code or a stored run to the page that shows it. */

#include "krait-game-page.h"
#include "krait-level-play.h"
#include "krait-viewer.h"
#include "krait-window.h"

#include <glib/gi18n.h>

typedef struct
{
  KraitWindow *window;
  char *id;
  KraitRunRead then;
} Reading;

static gboolean
is_closed (KraitWindow *self)
{
  return gtk_window_get_application (GTK_WINDOW (self)) == NULL;
}

void
krait_window_watch (KraitWindow *self, KraitReplay *replay, const char *id)
{
  krait_viewer_open (self, replay, id != NULL, 0);
}

void
krait_window_open_document (KraitWindow *self, const KraitDocument *document)
{
  if (document->level)
    krait_level_open (self, document->level);
  else
    krait_window_watch (self, document->replay, NULL);
}

static void
free_document (gpointer document)
{
  krait_document_clear (document);
  g_free (document);
}

static void
load_in_thread (GTask *task, gpointer object, gpointer source, GCancellable *cancellable)
{
  gboolean is_text = g_task_get_source_tag (task) == krait_window_open_text;
  KraitDocument document = { NULL };
  GError *error = NULL;

  if ((is_text ? krait_document_parse : krait_document_load) (&document, source, &error))
    g_task_return_pointer (task, g_memdup2 (&document, sizeof document), free_document);
  else
    g_task_return_error (task, error);
}

static void
on_loaded (GObject *object, GAsyncResult *result, gpointer user_data)
{
  KraitWindow *self = KRAIT_WINDOW (object);
  g_autoptr (GError) error = NULL;
  KraitDocument *document = g_task_propagate_pointer (G_TASK (result), &error);

  if (!is_closed (self) && document)
    krait_window_open_document (self, document);
  else if (!is_closed (self))
    krait_window_show_error (self, _ ("Cannot Open"), error);
  g_clear_pointer (&document, free_document);
}

static void
load (KraitWindow *self, const char *source, gpointer tag)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_loaded, NULL);

  g_task_set_source_tag (task, tag);
  g_task_set_task_data (task, g_strdup (source), g_free);
  g_task_run_in_thread (task, load_in_thread);
}

void
krait_window_open_source (KraitWindow *self, const char *source)
{
  load (self, source, krait_window_open_source);
}

void
krait_window_open_text (KraitWindow *self, const char *text)
{
  load (self, text, krait_window_open_text);
}

void
krait_window_open_file (KraitWindow *self, GFile *file)
{
  g_autofree char *source =
      g_file_peek_path (file) ? g_file_get_path (file) : g_file_get_uri (file);

  krait_window_open_source (self, source);
}

static void
on_run_read (GObject *runs, GAsyncResult *result, gpointer user_data)
{
  g_autofree Reading *reading = user_data;
  g_autoptr (KraitWindow) self = reading->window;
  g_autofree char *id = reading->id;
  g_autoptr (GError) error = NULL;
  g_autoptr (KraitReplay) replay =
      krait_run_library_read_finish (KRAIT_RUN_LIBRARY (runs), result, &error);

  if (is_closed (self))
    return;
  if (replay)
    reading->then (self, replay, id);
  else
    krait_window_show_error (self, _ ("Cannot Open"), error);
}

void
krait_window_read_from (KraitWindow *self, KraitRunLibrary *runs, const char *id, KraitRunRead then)
{
  Reading reading = { g_object_ref (self), g_strdup (id), then };

  krait_run_library_read_async (runs, id, on_run_read, g_memdup2 (&reading, sizeof reading));
}

void
krait_window_read_run (KraitWindow *self, const char *id, KraitRunRead then)
{
  krait_window_read_from (self, krait_window_get_runs (self), id, then);
}
