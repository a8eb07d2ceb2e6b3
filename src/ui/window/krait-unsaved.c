#include "krait-unsaved.h"

#include "krait-compat.h"
#include "krait-text.h"

#include <glib/gi18n.h>

static void
save_in (GtkWidget *window, GFile *chosen, gpointer libraries)
{
  /* Translators: the name of a folder. */
  g_autoptr (GFile) folder = g_file_get_child (chosen, _ ("Unsaved Krait Work"));
  g_autoptr (GError) error = NULL;

  if (!g_file_peek_path (folder))
    g_set_error_literal (&error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("Choose a folder on this computer."));
  if (!error && krait_libraries_flush (libraries, g_file_peek_path (folder), &error))
    gtk_window_destroy (GTK_WINDOW (window));
  else
    krait_unsaved_ask (libraries, error);
}

static void
on_save_elsewhere (KraitLibraries *libraries)
{
  krait_choose_folder (libraries->window, _ ("Choose a Folder for Your Work"), save_in, libraries);
}

static gboolean
destroy (gpointer window)
{
  gtk_window_destroy (window);
  return G_SOURCE_REMOVE;
}

/* The dialog would go with the window, and is still in use. */
static void
on_discard (GtkWidget *window)
{
  g_idle_add_full (G_PRIORITY_HIGH, destroy, g_object_ref (window), g_object_unref);
}

void
krait_unsaved_ask (KraitLibraries *libraries, const GError *cause)
{
  const KraitResponse responses[] = {
    { "close", _ ("_Cancel") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "elsewhere", _ ("_Save Elsewhere…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *line = krait_text_one_line (cause->message);
  g_autofree char *body = g_strdup_printf (
      _ ("%s\n\nPut that right and Krait saves it, or save it in another folder."), line);
  GObject *dialog = krait_ask (libraries->window, _ ("Some Work Is Not Saved"), body, responses);

  g_signal_connect_swapped (dialog, "response::elsewhere", G_CALLBACK (on_save_elsewhere),
                            libraries);
  g_signal_connect_swapped (dialog, "response::discard", G_CALLBACK (on_discard),
                            libraries->window);
}
