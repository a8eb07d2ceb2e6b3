#include "krait-level-library.h"

#include "krait-disk.h"
#include "krait-document.h"
#include "krait-level-file.h"
#include "krait-text.h"

#define MAX_STEM 40

struct _KraitLevelLibrary
{
  GObject parent_instance;
  char *folder;
  KraitDisk *disk;
  GListStore *entries;
  GHashTable *touched; /* the ids that were saved or removed here, which a scan leaves alone */
  GHashTable *removed; /* id to KraitLevelEntry, until it is purged */
  GPtrArray *arrivals; /* KraitLevel, to be imported once the folder has been scanned */
  gboolean scanning, loaded;
};

G_DEFINE_FINAL_TYPE (KraitLevelLibrary, krait_level_library, G_TYPE_OBJECT)

static char *
level_to_text (gpointer level)
{
  return krait_document_to_text (&(KraitDocument){ .level = level });
}

static const KraitDiskFormat format = { (GBoxedCopyFunc) krait_level_ref,
                                        (GDestroyNotify) krait_level_unref, level_to_text };

static int
compare_entries (gconstpointer a, gconstpointer b, gpointer unused)
{
  gint64 first = krait_level_entry_get_modified ((gpointer) a);
  gint64 second = krait_level_entry_get_modified ((gpointer) b);

  if (first != second)
    return first > second ? -1 : 1;
  return strcmp (krait_level_entry_get_id ((gpointer) a), krait_level_entry_get_id ((gpointer) b));
}

/* Takes the entry with @id off the list and returns it, or NULL. */
static KraitLevelEntry *
take_entry (KraitLevelLibrary *self, const char *id)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->entries)); i++)
    {
      g_autoptr (KraitLevelEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->entries), i);

      if (g_str_equal (krait_level_entry_get_id (entry), id))
        {
          g_list_store_remove (self->entries, i);
          return g_steal_pointer (&entry);
        }
    }
  return NULL;
}

static void
scan_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  KraitLevelLibrary *self = object;
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, NULL);
  GPtrArray *entries = g_ptr_array_new_with_free_func (g_object_unref);
  const char *name;

  while (dir && (name = g_dir_read_name (dir)))
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);

      if (g_str_has_suffix (name, KRAIT_LEVEL_SUFFIX) && g_file_test (path, G_FILE_TEST_IS_REGULAR))
        g_ptr_array_add (entries, krait_level_entry_new_from_file (path));
    }
  g_task_return_pointer (task, entries, (GDestroyNotify) g_ptr_array_unref);
}

static int
compare_slots (gconstpointer a, gconstpointer b)
{
  return compare_entries (*(gpointer const *) a, *(gpointer const *) b, NULL);
}

static void
on_scanned (GObject *object, GAsyncResult *result, gpointer user_data)
{
  KraitLevelLibrary *self = KRAIT_LEVEL_LIBRARY (object);
  g_autoptr (GPtrArray) found = g_task_propagate_pointer (G_TASK (result), NULL);
  guint n_before = g_list_model_get_n_items (G_LIST_MODEL (self->entries));

  for (guint i = found->len; i > 0; i--)
    if (g_hash_table_contains (self->touched, krait_level_entry_get_id (found->pdata[i - 1])))
      g_ptr_array_remove_index_fast (found, i - 1);

  for (guint i = 0; i < n_before; i++)
    {
      g_autoptr (KraitLevelEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->entries), i);

      if (g_hash_table_contains (self->touched, krait_level_entry_get_id (entry)))
        g_ptr_array_add (found, g_steal_pointer (&entry));
    }

  g_ptr_array_sort (found, compare_slots);
  g_list_store_splice (self->entries, 0, n_before, found->pdata, found->len);
  self->scanning = FALSE;
  self->loaded = TRUE;
  for (guint i = 0; i < self->arrivals->len; i++)
    krait_level_library_import (self, self->arrivals->pdata[i]);
  g_ptr_array_set_size (self->arrivals, 0);
  g_signal_emit_by_name (self, "loaded");
}

void
krait_level_library_scan (KraitLevelLibrary *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->scanning)
    return;
  self->scanning = TRUE;
  task = g_task_new (self, NULL, on_scanned, NULL);
  g_task_run_in_thread (task, scan_in_thread);
}

gboolean
krait_level_library_is_loaded (KraitLevelLibrary *self)
{
  return self->loaded;
}

GListModel *
krait_level_library_get_entries (KraitLevelLibrary *self)
{
  return G_LIST_MODEL (self->entries);
}

char *
krait_level_library_name_file (const char *path)
{
  g_autofree char *file = g_filename_display_basename (path);
  g_auto (GStrv) parts =
      g_regex_split_simple ("(?:-[0-9a-f]{12})?\\" KRAIT_LEVEL_SUFFIX "$", file, 0, 0);

  return krait_text_excerpt (parts[0]);
}

char *
krait_level_library_make_id (const KraitLevel *level)
{
  g_autofree char *plain = g_str_to_ascii (level->name, "C");
  GString *id = g_string_new (NULL);

  for (const char *at = plain; *at && id->len < MAX_STEM; at++)
    if (g_ascii_isalnum (*at))
      g_string_append_c (id, g_ascii_tolower (*at));
    else if (id->len > 0 && id->str[id->len - 1] != '-')
      g_string_append_c (id, '-');

  if (id->len == 0)
    g_string_append (id, "level");
  g_string_append_printf (id, "%s%08x%04x%s", id->str[id->len - 1] == '-' ? "" : "-",
                          g_random_int (), g_random_int () >> 16, KRAIT_LEVEL_SUFFIX);
  return g_string_free (id, FALSE);
}

void
krait_level_library_save (KraitLevelLibrary *self, const char *id, KraitLevel *level)
{
  g_autoptr (KraitLevelEntry) entry = krait_level_entry_new (id, level, g_get_real_time ());
  G_GNUC_UNUSED g_autoptr (KraitLevelEntry) before = take_entry (self, id);

  krait_disk_save (self->disk, id, level);
  g_hash_table_add (self->touched, g_strdup (id));
  g_hash_table_remove (self->removed, id);
  g_list_store_insert_sorted (self->entries, entry, compare_entries, NULL);
}

static gboolean
has_copy_of (KraitLevelLibrary *self, const KraitLevelInfo *wanted)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->entries)); i++)
    {
      g_autoptr (KraitLevelEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->entries), i);
      const KraitLevelInfo *info = krait_level_entry_get_info (entry);

      if (g_strcmp0 (info->identity, wanted->identity) == 0 &&
          g_str_equal (info->title, wanted->title) && info->proven >= wanted->proven)
        return TRUE;
    }
  return FALSE;
}

void
krait_level_library_import (KraitLevelLibrary *self, KraitLevel *level)
{
  g_autofree char *id = krait_level_library_make_id (level);
  g_autoptr (KraitLevelEntry) entry = krait_level_entry_new (id, level, 0);

  if (!self->loaded)
    {
      g_ptr_array_add (self->arrivals, krait_level_ref (level));
      krait_level_library_scan (self);
    }
  else if (!has_copy_of (self, krait_level_entry_get_info (entry)))
    krait_level_library_save (self, id, level);
}

void
krait_level_library_remove (KraitLevelLibrary *self, const char *id)
{
  KraitLevelEntry *entry = take_entry (self, id);

  if (!entry)
    return;
  g_hash_table_add (self->touched, g_strdup (id));
  g_hash_table_replace (self->removed, g_strdup (id), entry);
}

void
krait_level_library_restore (KraitLevelLibrary *self, const char *id)
{
  KraitLevelEntry *entry = g_hash_table_lookup (self->removed, id);

  if (!entry)
    return;
  g_list_store_insert_sorted (self->entries, entry, compare_entries, NULL);
  g_hash_table_remove (self->removed, id);
}

void
krait_level_library_purge (KraitLevelLibrary *self, const char *id)
{
  if (!g_hash_table_contains (self->removed, id))
    return;
  krait_disk_delete (self->disk, id);
  g_hash_table_remove (self->removed, id);
}

gboolean
krait_level_library_flush (KraitLevelLibrary *self, GError **error)
{
  g_autoptr (GList) ids = g_hash_table_get_keys (self->removed);

  for (const GList *id = ids; id; id = id->next)
    krait_level_library_purge (self, id->data);
  return krait_disk_flush (self->disk, error);
}

KraitLevelLibrary *
krait_level_library_new (const char *folder)
{
  KraitLevelLibrary *self = g_object_new (KRAIT_TYPE_LEVEL_LIBRARY, NULL);

  self->folder = g_strdup (folder);
  self->disk = krait_disk_new (folder, &format);
  krait_disk_forward_failures (self->disk, self);
  return self;
}

static void
krait_level_library_finalize (GObject *object)
{
  KraitLevelLibrary *self = KRAIT_LEVEL_LIBRARY (object);

  g_object_unref (self->disk);
  g_object_unref (self->entries);
  g_hash_table_unref (self->touched);
  g_hash_table_unref (self->removed);
  g_ptr_array_unref (self->arrivals);
  g_free (self->folder);
  G_OBJECT_CLASS (krait_level_library_parent_class)->finalize (object);
}

static void
krait_level_library_class_init (KraitLevelLibraryClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = krait_level_library_finalize;
  g_signal_new ("loaded", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

static void
krait_level_library_init (KraitLevelLibrary *self)
{
  self->entries = g_list_store_new (KRAIT_TYPE_LEVEL_ENTRY);
  self->arrivals = g_ptr_array_new_with_free_func ((GDestroyNotify) krait_level_unref);
  self->touched = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->removed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}
