#include "krait-help.h"

#include "krait-compat.h"

#include <glib/gi18n.h>

/* The viewer looks by the program first: under its prefix, then in its build folder. */
static char *
dup_data_folders (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program ? program : ".");
  g_autofree char *usual = g_strjoinv (":", (char **) g_get_system_data_dirs ());

  return g_strconcat (folder, "/../share:", folder, "/../../help:", usual, NULL);
}

static void
on_launched (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) parent = user_data;

  if (!g_app_info_launch_default_for_uri_finish (result, NULL) && gtk_widget_get_mapped (parent))
    krait_show_alert (
        parent, _ ("Cannot Show Help"),
        _ ("No help viewer could be started. Install Yelp, the help viewer of GNOME."));
}

/* GtkUriLauncher would ask the host, which lacks the pages when Krait is a Flatpak. */
void
krait_show_help (GtkWidget *parent)
{
  g_autoptr (GAppLaunchContext) context =
      G_APP_LAUNCH_CONTEXT (gdk_display_get_app_launch_context (gtk_widget_get_display (parent)));
  g_autofree char *folders = dup_data_folders ();

  g_app_launch_context_setenv (context, "XDG_DATA_DIRS", folders);
  g_app_info_launch_default_for_uri_async ("help:krait", context, NULL, on_launched,
                                           g_object_ref (parent));
}
