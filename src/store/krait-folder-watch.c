#include "krait-folder-watch.h"

/* Some text editors save by taking the file away and making another. */
#define SETTLE_MS 100

struct KraitFolderWatch
{
  GFile *folder;
  GFileMonitor *monitor;
  GHashTable *names; /* NULL for all */
  guint settling;
  void (*changed) (gpointer data);
  gpointer data;
};

static void aim (KraitFolderWatch *self);

static void
on_settled (gpointer data)
{
  KraitFolderWatch *self = data;

  self->settling = 0;
  self->changed (self->data);
}

static void
on_event (KraitFolderWatch *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  /* A hint that the changes are done follows each of these. */
  if (event == G_FILE_MONITOR_EVENT_CREATED || event == G_FILE_MONITOR_EVENT_CHANGED)
    return;

  if (g_file_equal (file, self->folder) || g_file_has_prefix (self->folder, file))
    aim (self);
  else if (!g_file_has_parent (file, self->folder))
    return;
  else if (self->names)
    g_hash_table_add (self->names, g_file_get_basename (file));

  if (!self->settling)
    self->settling = g_timeout_add_once (SETTLE_MS, on_settled, self);
}

static void
stop (KraitFolderWatch *self)
{
  if (self->monitor)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
}

static GFile *
find_nearest_present (GFile *folder)
{
  GFile *present = g_object_ref (folder);

  while (!g_file_test (g_file_peek_path (present), G_FILE_TEST_IS_DIR) &&
         g_file_has_parent (present, NULL))
    {
      g_autoptr (GFile) missing = present;

      present = g_file_get_parent (missing);
    }
  return present;
}

/* GIO would poll for a missing folder, so the watch waits for it in the nearest one above. */
static void
aim (KraitFolderWatch *self)
{
  g_autoptr (GFile) watched = NULL;

  for (;;) /* until no folder has appeared while the monitor was made */
    {
      g_autoptr (GFile) present = find_nearest_present (self->folder);

      if (watched && g_file_equal (watched, present))
        break;
      g_set_object (&watched, present);
      stop (self);
      self->monitor = g_file_monitor_directory (watched, G_FILE_MONITOR_NONE, NULL, NULL);
    }
  if (self->monitor)
    g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (on_event), self);
  krait_folder_watch_doubt_all (self);
}

void
krait_folder_watch_doubt_all (KraitFolderWatch *self)
{
  g_clear_pointer (&self->names, g_hash_table_unref);
}

gboolean
krait_folder_watch_take (KraitFolderWatch *self, GHashTable **names)
{
  if (self->settling || (self->names && g_hash_table_size (self->names) == 0))
    return FALSE;
  *names = self->names;
  self->names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return TRUE;
}

KraitFolderWatch *
krait_folder_watch_new (const char *folder, void (*changed) (gpointer data), gpointer data)
{
  KraitFolderWatch *self = g_new (KraitFolderWatch, 1);

  *self = (KraitFolderWatch){ g_file_new_for_path (folder), .changed = changed, .data = data };
  aim (self);
  return self;
}

void
krait_folder_watch_free (KraitFolderWatch *self)
{
  stop (self);
  g_clear_handle_id (&self->settling, g_source_remove);
  g_clear_pointer (&self->names, g_hash_table_unref);
  g_object_unref (self->folder);
  g_free (self);
}
