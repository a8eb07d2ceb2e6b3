#include "krait-library.h"

#include "krait-folder-watch.h"

typedef struct
{
  char *folder;
  KraitDisk *disk;
  KraitFolderWatch *watch;
  GPtrArray *entries;
  GHashTable *by_id;
  GHashTable *removed; /* id to entry, until it is purged */
  GHashTable *touched; /* during a look at the folder, the ids for which it comes too late */
  gboolean loaded;
} KraitLibraryPrivate;

static void list_model_init (GListModelInterface *iface);
static void look (gpointer library);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (KraitLibrary, krait_library, G_TYPE_OBJECT,
                                  G_ADD_PRIVATE (KraitLibrary)
                                      G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

#define PRIVATE(self)                                                                              \
  ((KraitLibraryPrivate *) krait_library_get_instance_private ((gpointer) (self)))

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return PRIVATE (model)->entries->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  const GPtrArray *entries = PRIVATE (model)->entries;

  return position < entries->len ? g_object_ref (entries->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static const char *
get_id (KraitLibrary *self, gpointer entry)
{
  return KRAIT_LIBRARY_GET_CLASS (self)->get_id (entry);
}

static int
compare_slots (gconstpointer a, gconstpointer b, gpointer klass)
{
  return ((KraitLibraryClass *) klass)->compare (*(gpointer const *) a, *(gpointer const *) b);
}

/* Takes @entries as the list, and announces only the stretch that differs. */
static void
set_entries (KraitLibrary *self, GPtrArray *entries)
{
  g_autoptr (GPtrArray) before = PRIVATE (self)->entries;
  guint head = 0, n_before = before->len, n_after = entries->len;

  while (head < MIN (n_before, n_after) && before->pdata[head] == entries->pdata[head])
    head++;
  while (head < MIN (n_before, n_after) &&
         before->pdata[n_before - 1] == entries->pdata[n_after - 1])
    {
      n_before--;
      n_after--;
    }
  PRIVATE (self)->entries = entries;
  if (head < MAX (n_before, n_after))
    g_list_model_items_changed (G_LIST_MODEL (self), head, n_before - head, n_after - head);
}

/* Drops the entries that unlist() has named, and adds @added, in one step however many they are. */
static void
amend (KraitLibrary *self, gpointer *added, guint n_added)
{
  KraitLibraryPrivate *priv = PRIVATE (self);
  KraitLibraryClass *klass = KRAIT_LIBRARY_GET_CLASS (self);
  GPtrArray *entries = g_ptr_array_new_full (priv->entries->len + n_added, g_object_unref);

  for (guint i = 0; i < priv->entries->len; i++)
    if (g_hash_table_contains (priv->by_id, klass->get_id (priv->entries->pdata[i])))
      g_ptr_array_add (entries, g_object_ref (priv->entries->pdata[i]));
  for (guint i = 0; i < n_added; i++)
    {
      g_ptr_array_add (entries, g_object_ref (added[i]));
      g_hash_table_insert (priv->by_id, (gpointer) klass->get_id (added[i]), added[i]);
    }
  g_ptr_array_sort_with_data (entries, compare_slots, klass);
  set_entries (self, entries);
}

static void
unlist (KraitLibrary *self, const char *id)
{
  g_hash_table_remove (PRIVATE (self)->by_id, id);
  g_hash_table_remove (PRIVATE (self)->removed, id);
}

static void
touch (KraitLibrary *self, const char *id)
{
  if (PRIVATE (self)->touched)
    g_hash_table_add (PRIVATE (self)->touched, g_strdup (id));
}

static void
examine_in_thread (GTask *task, gpointer self, gpointer changes, GCancellable *cancellable)
{
  g_autoptr (GArray) files = g_array_new (FALSE, FALSE, sizeof (KraitDiskChange));

  for (guint i = 0; i < ((GArray *) changes)->len; i++)
    if (g_array_index ((GArray *) changes, KraitDiskChange, i).stamp != 0)
      g_array_append_val (files, g_array_index ((GArray *) changes, KraitDiskChange, i));
  g_task_return_pointer (
      task, KRAIT_LIBRARY_GET_CLASS (self)->examine (self, files, !PRIVATE (self)->loaded),
      (GDestroyNotify) g_ptr_array_unref);
}

/* A file that somebody has written since it was removed is listed again, and so is not purged. */
static void
on_examined (GObject *object, GAsyncResult *result, gpointer user_data)
{
  KraitLibrary *self = KRAIT_LIBRARY (object);
  KraitLibraryPrivate *priv = PRIVATE (self);
  const GArray *changes = g_task_get_task_data (G_TASK (result));
  g_autoptr (GPtrArray) found = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autoptr (GHashTable) touched = g_steal_pointer (&priv->touched);

  for (guint i = 0; i < changes->len; i++)
    if (!g_hash_table_contains (touched, g_array_index (changes, KraitDiskChange, i).name))
      unlist (self, g_array_index (changes, KraitDiskChange, i).name);
  for (guint i = found->len; i-- > 0;)
    if (g_hash_table_contains (touched, get_id (self, found->pdata[i])))
      g_ptr_array_remove_index_fast (found, i);
  amend (self, found->pdata, found->len);

  if (!priv->loaded)
    {
      priv->loaded = TRUE;
      g_signal_emit_by_name (self, "loaded");
    }
  look (self);
}

/* Not on the disk's thread: reading many files must not hold up a save. */
static void
on_changes_found (GObject *self, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GArray) changes = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autoptr (GTask) task = NULL;

  if (changes->len == 0 && PRIVATE (self)->loaded)
    {
      g_clear_pointer (&PRIVATE (self)->touched, g_hash_table_unref);
      look (self);
      return;
    }
  task = g_task_new (self, NULL, on_examined, NULL);
  g_task_set_task_data (task, g_steal_pointer (&changes), (GDestroyNotify) g_array_unref);
  g_task_run_in_thread (task, examine_in_thread);
}

/* One look at a time. */
static void
look (gpointer library)
{
  KraitLibraryPrivate *priv = PRIVATE (library);
  GHashTable *names;

  if (priv->touched || !krait_folder_watch_take (priv->watch, &names))
    return;
  priv->touched = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  krait_disk_find_changes (priv->disk, KRAIT_LIBRARY_GET_CLASS (library)->suffix, names,
                           g_task_new (library, NULL, on_changes_found, NULL));
}

void
krait_library_scan (KraitLibrary *self)
{
  if (PRIVATE (self)->watch)
    return;
  PRIVATE (self)->watch = krait_folder_watch_new (PRIVATE (self)->folder, look, self);
  look (self);
}

gboolean
krait_library_is_loaded (KraitLibrary *self)
{
  return PRIVATE (self)->loaded;
}

const char *
krait_library_get_folder (KraitLibrary *self)
{
  return PRIVATE (self)->folder;
}

KraitDisk *
krait_library_get_disk (KraitLibrary *self)
{
  return PRIVATE (self)->disk;
}

const GPtrArray *
krait_library_get_entries (KraitLibrary *self)
{
  return PRIVATE (self)->entries;
}

gpointer
krait_library_find (KraitLibrary *self, const char *id)
{
  return g_hash_table_lookup (PRIVATE (self)->by_id, id);
}

void
krait_library_list (KraitLibrary *self, gpointer *entries, guint n_entries)
{
  for (guint i = 0; i < n_entries; i++)
    {
      touch (self, get_id (self, entries[i]));
      unlist (self, get_id (self, entries[i]));
    }
  amend (self, entries, n_entries);
}

void
krait_library_delete (KraitLibrary *self, const char *id)
{
  krait_disk_delete (PRIVATE (self)->disk, id);
  touch (self, id);
  unlist (self, id);
  amend (self, NULL, 0);
}

guint
krait_library_remove (KraitLibrary *self, const GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++)
    {
      gpointer listed = krait_library_find (self, get_id (self, entries->pdata[i]));

      if (!listed)
        continue;
      unlist (self, get_id (self, listed));
      g_hash_table_insert (PRIVATE (self)->removed, (gpointer) get_id (self, listed),
                           g_object_ref (listed));
    }
  amend (self, NULL, 0);
  return g_hash_table_size (PRIVATE (self)->removed);
}

static GPtrArray *
take_removed (KraitLibrary *self)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GList) removed = g_hash_table_get_values (PRIVATE (self)->removed);

  for (const GList *entry = removed; entry; entry = entry->next)
    g_ptr_array_add (entries, entry->data);
  g_hash_table_steal_all (PRIVATE (self)->removed);
  return entries;
}

void
krait_library_restore (KraitLibrary *self)
{
  g_autoptr (GPtrArray) entries = take_removed (self);

  amend (self, entries->pdata, entries->len);
}

void
krait_library_purge (KraitLibrary *self)
{
  g_autoptr (GPtrArray) entries = take_removed (self);

  for (guint i = 0; i < entries->len; i++)
    {
      touch (self, get_id (self, entries->pdata[i]));
      krait_disk_delete (PRIVATE (self)->disk, get_id (self, entries->pdata[i]));
    }
}

gboolean
krait_library_flush (KraitLibrary *self, const char *elsewhere, GError **error)
{
  krait_library_purge (self);
  return krait_disk_flush (PRIVATE (self)->disk, elsewhere, error);
}

/* A file that could not be deleted or edited is listed again as it is. */
static void
on_disk_failed (KraitLibrary *self, const char *heading, const char *message)
{
  if (PRIVATE (self)->watch)
    {
      krait_folder_watch_doubt_all (PRIVATE (self)->watch);
      look (self);
    }
  g_signal_emit_by_name (self, "failed", heading, message);
}

gpointer
krait_library_new (GType type, const char *folder)
{
  KraitLibrary *self = g_object_new (type, NULL);
  KraitLibraryPrivate *priv = PRIVATE (self);

  priv->folder = g_strdup (folder);
  priv->disk = krait_disk_new (folder, &KRAIT_LIBRARY_GET_CLASS (self)->format);
  g_signal_connect_object (priv->disk, "failed", G_CALLBACK (on_disk_failed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
krait_library_finalize (GObject *object)
{
  KraitLibraryPrivate *priv = PRIVATE (object);

  g_clear_pointer (&priv->watch, krait_folder_watch_free);
  g_object_unref (priv->disk);
  g_hash_table_unref (priv->removed);
  g_hash_table_unref (priv->by_id);
  g_ptr_array_unref (priv->entries);
  g_free (priv->folder);
  G_OBJECT_CLASS (krait_library_parent_class)->finalize (object);
}

static void
krait_library_class_init (KraitLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = krait_library_finalize;
  g_signal_new ("loaded", KRAIT_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  krait_disk_add_failed_signal (KRAIT_TYPE_LIBRARY);
}

static void
krait_library_init (KraitLibrary *self)
{
  KraitLibraryPrivate *priv = PRIVATE (self);

  priv->entries = g_ptr_array_new_with_free_func (g_object_unref);
  priv->by_id = g_hash_table_new (g_str_hash, g_str_equal);
  priv->removed = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
}
