#include "tool-export.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>

#define BAR_WIDTH 30

typedef struct
{
  int number;
  guint source;
  GCancellable *cancellable;
} Interruption;

static void
print_progress (int percent, gpointer data)
{
  g_autofree char *done = g_strnfill (percent * BAR_WIDTH / 100, '#');

  g_printerr ("\r%s [%-*s] %2d%%", _ ("Exporting"), BAR_WIDTH, done, percent);
}

/* With the watch gone, a second signal ends the program at once. */
static gboolean
interrupt (gpointer data)
{
  Interruption *interruption = data;

  interruption->source = 0;
  g_cancellable_cancel (interruption->cancellable);
  return G_SOURCE_REMOVE;
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

gboolean
tool_export (const KraitDocument *document, KraitExportOptions options, const char *path,
             GError **error)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  Interruption signals[] = { { SIGINT, 0, cancellable }, { SIGTERM, 0, cancellable } };

  if (isatty (STDERR_FILENO))
    options.progress = print_progress;
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    signals[i].source = g_unix_signal_add (signals[i].number, interrupt, &signals[i]);

  krait_export_async (document, &options, path, cancellable, keep_result, &result);
  while (!result)
    g_main_context_iteration (NULL, TRUE);

  if (options.progress)
    g_printerr ("\r\033[K");
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    if (signals[i].source != 0)
      g_source_remove (signals[i].source);
    else
      raise (signals[i].number);
  return krait_export_finish (result, error);
}
