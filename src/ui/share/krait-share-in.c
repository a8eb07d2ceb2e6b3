#include "krait-files.h"
#include "krait-share.h"

#include <glib/gi18n.h>

static void
say_nothing_to_open (KraitWindow *window)
{
  krait_window_toast (window, "%s", _ ("That is not a level, replay or code"));
}

/* A lone line that is neither JSON nor a code cannot be a map either, but it may name a file. */
static void
open_text (KraitWindow *window, const char *text)
{
  g_autofree char *line = g_strstrip (g_strdup (text));
  g_autoptr (GFile) file = NULL;

  if (line[0] == '{' || strpbrk (line, "\r\n") || strcasestr (line, KRAIT_CODE_SCHEME))
    krait_window_open_text (window, text);
  else if (g_path_is_absolute (line) || g_str_has_prefix (line, "file:"))
    {
      file = g_file_new_for_commandline_arg (line);
      krait_window_open_file (window, file);
    }
  else
    say_nothing_to_open (window);
}

static void
open_value (KraitWindow *window, const GValue *value)
{
  g_autoptr (GSList) files = G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST)
                                 ? gdk_file_list_get_files (g_value_get_boxed (value))
                                 : NULL;

  if (files)
    krait_window_open_file (window, files->data);
  else if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value))
    open_text (window, g_value_get_string (value));
  else
    say_nothing_to_open (window);

  if (files && files->next)
    krait_window_toast (window, "%s", _ ("Krait opens one file at a time"));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (KraitWindow) window = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_realized (GTK_WIDGET (window)))
    return;
  if (value)
    open_value (window, value);
  else
    krait_window_toast (window, "%s", _ ("Copy a code or a file first"));
}

void
krait_share_paste (KraitWindow *window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_pasted, g_object_ref (window));
}

static gboolean
on_drop (KraitWindow *window, const GValue *value)
{
  open_value (window, value);
  return TRUE;
}

void
krait_share_accept_drops (KraitWindow *window)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
