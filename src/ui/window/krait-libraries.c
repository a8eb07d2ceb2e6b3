#include "krait-libraries.h"

#include "krait-compat.h"
#include "krait-files.h"

#include <glib/gi18n.h>

#define COOKIE "krait-inhibit-cookie"

/* Logging out would lose what is held only in memory, so the session is to ask first. */
static void
on_failing (GObject *disk, gboolean failing, GtkWindow *window)
{
  GtkApplication *application = gtk_window_get_application (window);
  guint cookie = GPOINTER_TO_UINT (g_object_steal_data (disk, COOKIE));

  if (application && cookie != 0)
    gtk_application_uninhibit (application, cookie);
  if (!application || !failing)
    return;
  cookie = gtk_application_inhibit (application, window, GTK_APPLICATION_INHIBIT_LOGOUT,
                                    _ ("Some Work Is Not Saved"));
  g_object_set_data (disk, COOKIE, GUINT_TO_POINTER (cookie));
}

static void
report_failures (GtkWidget *window, gpointer store, KraitDisk *disk)
{
  g_signal_connect_object (store, "failed", G_CALLBACK (krait_show_alert), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (disk, "failing", G_CALLBACK (on_failing), window, 0);
}

static gboolean
scan_runs (gpointer runs)
{
  krait_library_scan (runs);
  return G_SOURCE_REMOVE;
}

/* After the first frame has been painted, so that no number of runs delays it. */
static gboolean
on_first_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer runs)
{
  g_idle_add_full (G_PRIORITY_LOW, scan_runs, g_object_ref (runs), g_object_unref);
  return G_SOURCE_REMOVE;
}

static KraitRunLibrary *
open_runs (GtkWidget *window, const char *name)
{
  g_autofree char *folder = krait_files_data_path (name);
  g_autofree char *cache = g_strdup_printf ("%s/krait/%s-index", g_get_user_cache_dir (), name);
  KraitRunLibrary *runs = krait_run_library_new (folder, cache);

  report_failures (window, runs, krait_library_get_disk (KRAIT_LIBRARY (runs)));
  gtk_widget_add_tick_callback (window, on_first_frame, runs, NULL);
  return runs;
}

void
krait_libraries_init (KraitLibraries *self, GtkWidget *window)
{
  g_autofree char *levels = krait_files_data_path ("levels");

  *self = (KraitLibraries){ window };
  self->runs = open_runs (window, "replays");
  self->daily_runs = open_runs (window, "daily");
  self->levels = krait_level_library_new (levels);
  report_failures (window, self->levels, krait_library_get_disk (KRAIT_LIBRARY (self->levels)));
}

void
krait_libraries_clear (KraitLibraries *self)
{
  g_clear_object (&self->runs);
  g_clear_object (&self->daily_runs);
  g_clear_object (&self->levels);
  g_clear_object (&self->progress);
}

KraitProgress *
krait_libraries_get_progress (KraitLibraries *self)
{
  if (!self->progress)
    {
      g_autofree char *folder = krait_files_data_path (NULL);

      self->progress = krait_progress_new (folder);
      report_failures (self->window, self->progress, krait_progress_get_disk (self->progress));
    }
  return self->progress;
}

gboolean
krait_libraries_flush (KraitLibraries *self, const char *elsewhere, GError **error)
{
  gpointer libraries[] = { self->runs, self->daily_runs, self->levels };
  gboolean saved = !self->progress ||
                   krait_disk_flush (krait_progress_get_disk (self->progress), elsewhere, error);

  for (guint i = 0; i < G_N_ELEMENTS (libraries); i++)
    {
      g_autofree char *name = g_path_get_basename (krait_library_get_folder (libraries[i]));
      g_autofree char *folder = elsewhere ? g_build_filename (elsewhere, name, NULL) : NULL;

      saved &= krait_library_flush (libraries[i], folder, saved ? error : NULL);
    }
  return saved;
}
