#include "krait-run-library.h"

#include "krait-disk.h"
#include "krait-document.h"
#include "krait-replay-file.h"
#include "krait-run-index.h"

struct _KraitRunLibrary
{
  GObject parent_instance;
  char *folder, *cache_path;
  GPtrArray *runs;
  GHashTable *changed; /* id to KraitRun, or to NULL if deleted: what a scan may have missed */
  GHashTable *removed; /* the ids of files that are off the list and still on the disk */
  KraitDisk *disk;
  gboolean loaded;
};

enum
{
  LOADED,
  FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (KraitRunLibrary, krait_run_library, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type (GListModel *model)
{
  return KRAIT_TYPE_RUN;
}

static guint
get_n_items (GListModel *model)
{
  return KRAIT_RUN_LIBRARY (model)->runs->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GPtrArray *runs = KRAIT_RUN_LIBRARY (model)->runs;

  return position < runs->len ? g_object_ref (runs->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static const char *
get_id (gpointer run)
{
  return krait_run_get_info (run)->id;
}

/* Takes @runs as the list, and announces only the stretch that differs. */
static void
set_runs (KraitRunLibrary *self, GPtrArray *runs)
{
  g_autoptr (GPtrArray) before = self->runs;
  guint head = 0, n_before = before->len, n_after = runs->len;

  while (head < MIN (n_before, n_after) && before->pdata[head] == runs->pdata[head])
    head++;
  while (head < MIN (n_before, n_after) && before->pdata[n_before - 1] == runs->pdata[n_after - 1])
    {
      n_before--;
      n_after--;
    }

  self->runs = runs;
  if (head < MAX (n_before, n_after))
    g_list_model_items_changed (G_LIST_MODEL (self), head, n_before - head, n_after - head);
}

/* Lists @runs as amended by all that has changed, in one step however much that is. */
static void
apply_changes (KraitRunLibrary *self, const GPtrArray *runs)
{
  GPtrArray *amended = g_ptr_array_new_full (runs->len + 1, g_object_unref);
  GHashTableIter iter;
  gpointer run;

  for (guint i = 0; i < runs->len; i++)
    if (!g_hash_table_contains (self->changed, get_id (runs->pdata[i])))
      g_ptr_array_add (amended, g_object_ref (runs->pdata[i]));

  g_hash_table_iter_init (&iter, self->changed);
  while (g_hash_table_iter_next (&iter, NULL, &run))
    if (run)
      g_ptr_array_add (amended, g_object_ref (run));

  krait_run_sort_by_date (amended);
  set_runs (self, amended);
}

static void
note_change (KraitRunLibrary *self, const char *id, KraitRun *run)
{
  g_hash_table_remove (self->removed, id);
  g_hash_table_replace (self->changed, g_strdup (id), run ? g_object_ref (run) : NULL);
}

static void
scan_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  KraitRunLibrary *self = object;

  g_task_return_pointer (task, krait_run_index_scan (self->folder, self->cache_path),
                         (GDestroyNotify) g_ptr_array_unref);
}

static void
on_scanned (GObject *object, GAsyncResult *result, gpointer user_data)
{
  KraitRunLibrary *self = KRAIT_RUN_LIBRARY (object);
  g_autoptr (GPtrArray) runs = g_task_propagate_pointer (G_TASK (result), NULL);

  apply_changes (self, runs);
  self->loaded = TRUE;
  g_signal_emit (self, signals[LOADED], 0);
}

void
krait_run_library_scan (KraitRunLibrary *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_scanned, NULL);

  /* Not on the disk thread: a first scan of many runs must not hold up a save. */
  g_task_run_in_thread (task, scan_in_thread);
}

gboolean
krait_run_library_is_loaded (KraitRunLibrary *self)
{
  return self->loaded;
}

char *
krait_run_library_make_id (const KraitReplay *replay)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_utc (replay->date);
  g_autofree char *day = g_date_time_format (date, "%Y%m%d-%H%M%S");

  return g_strdup_printf ("%s-%s-%08x%s", day, replay->setup.game->id, g_random_int (),
                          KRAIT_REPLAY_SUFFIX);
}

void
krait_run_library_save (KraitRunLibrary *self, const char *id, KraitReplay *replay)
{
  g_autoptr (KraitRun) run = krait_run_new (id, replay, NULL);

  krait_disk_save (self->disk, id, replay);
  note_change (self, get_id (run), run);
  apply_changes (self, self->runs);
}

static gpointer
copy_with_notes (gpointer stored, GObject *run)
{
  const KraitRunInfo *info = krait_run_get_info (KRAIT_RUN (run));
  KraitReplay *replay = krait_replay_copy (stored);

  replay->marks = info->marks;
  g_free (replay->title);
  replay->title = g_strdup (info->title);
  return replay;
}

void
krait_run_library_put (KraitRunLibrary *self, GPtrArray *runs)
{
  for (guint i = 0; i < runs->len; i++)
    {
      note_change (self, get_id (runs->pdata[i]), runs->pdata[i]);
      krait_disk_edit (self->disk, get_id (runs->pdata[i]), copy_with_notes, runs->pdata[i]);
    }
  apply_changes (self, self->runs);
}

void
krait_run_library_delete (KraitRunLibrary *self, const char *id)
{
  g_autofree char *own_id = g_strdup (id); /* @id may belong to the run that goes */

  krait_disk_delete (self->disk, own_id);
  note_change (self, own_id, NULL);
  apply_changes (self, self->runs);
}

void
krait_run_library_remove (KraitRunLibrary *self, GPtrArray *runs)
{
  for (guint i = 0; i < runs->len; i++)
    {
      note_change (self, get_id (runs->pdata[i]), NULL);
      g_hash_table_add (self->removed, g_strdup (get_id (runs->pdata[i])));
    }
  apply_changes (self, self->runs);
}

void
krait_run_library_restore (KraitRunLibrary *self, GPtrArray *runs)
{
  for (guint i = 0; i < runs->len; i++)
    if (g_hash_table_contains (self->removed, get_id (runs->pdata[i])))
      note_change (self, get_id (runs->pdata[i]), runs->pdata[i]);
  apply_changes (self, self->runs);
}

void
krait_run_library_purge (KraitRunLibrary *self)
{
  GHashTableIter iter;
  gpointer id;

  g_hash_table_iter_init (&iter, self->removed);
  while (g_hash_table_iter_next (&iter, &id, NULL))
    krait_disk_delete (self->disk, id);
  g_hash_table_remove_all (self->removed);
}

gboolean
krait_run_library_flush (KraitRunLibrary *self, GError **error)
{
  krait_run_library_purge (self);
  return krait_disk_flush (self->disk, error);
}

const char *
krait_run_library_get_folder (KraitRunLibrary *self)
{
  return self->folder;
}

void
krait_run_library_read_async (KraitRunLibrary *self, const char *id, GAsyncReadyCallback callback,
                              gpointer user_data)
{
  krait_disk_read (self->disk, id, g_task_new (self, NULL, callback, user_data));
}

KraitReplay *
krait_run_library_read_finish (KraitRunLibrary *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

KraitRun *
krait_run_library_find_best (KraitRunLibrary *self, const char *table, const char *except_id)
{
  KraitRun *best = NULL;

  for (guint i = 0; i < self->runs->len; i++)
    {
      KraitRun *run = self->runs->pdata[i];
      const KraitRunInfo *info = krait_run_get_info (run);

      if (krait_run_ranks (run) && !(info->marks & KRAIT_MARK_IMPORTED) &&
          g_str_equal (info->table, table) && g_strcmp0 (info->id, except_id) != 0 &&
          (!best || krait_run_compare_rank (run, best) < 0))
        best = run;
    }
  return best;
}

KraitRun *
krait_run_library_find (KraitRunLibrary *self, const char *id)
{
  for (guint i = self->runs->len; i > 0; i--)
    if (g_str_equal (get_id (self->runs->pdata[i - 1]), id))
      return self->runs->pdata[i - 1];
  return NULL;
}

KraitRun *
krait_run_library_find_same (KraitRunLibrary *self, const KraitReplay *replay)
{
  for (guint i = 0; i < self->runs->len; i++)
    {
      const KraitRunInfo *info = krait_run_get_info (self->runs->pdata[i]);

      /* The digest covers the setup, and each input with its timing. */
      if (info->result.digest == replay->result.digest &&
          info->result.ticks == replay->result.ticks && info->date == replay->date &&
          !info->problem[0])
        return self->runs->pdata[i];
    }
  return NULL;
}

KraitRun *
krait_run_library_find_suspended (KraitRunLibrary *self)
{
  for (guint i = self->runs->len; i > 0; i--)
    {
      const KraitRunInfo *info = krait_run_get_info (self->runs->pdata[i - 1]);

      if (info->marks & KRAIT_MARK_SUSPENDED && !info->problem[0] &&
          info->result.outcome == KRAIT_UNFINISHED)
        return self->runs->pdata[i - 1];
    }
  return NULL;
}

static char *
to_text (gpointer replay)
{
  return krait_document_to_text (&(KraitDocument){ .replay = replay });
}

static gpointer
read_file (const char *folder, const char *id, GError **error)
{
  return krait_run_index_read (folder, id, error);
}

static void
on_disk_failed (KraitRunLibrary *self, const char *message)
{
  g_signal_emit (self, signals[FAILED], 0, message);
}

KraitRunLibrary *
krait_run_library_new (const char *folder, const char *cache_path)
{
  static const KraitDiskFormat format = { (GBoxedCopyFunc) krait_replay_ref,
                                          (GDestroyNotify) krait_replay_unref, to_text, read_file };
  KraitRunLibrary *self = g_object_new (KRAIT_TYPE_RUN_LIBRARY, NULL);

  self->folder = g_strdup (folder);
  self->cache_path = g_strdup (cache_path);
  self->disk = krait_disk_new (folder, &format);
  g_signal_connect_object (self->disk, "failed", G_CALLBACK (on_disk_failed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
krait_run_library_finalize (GObject *object)
{
  KraitRunLibrary *self = KRAIT_RUN_LIBRARY (object);

  g_object_unref (self->disk);
  g_hash_table_unref (self->removed);
  g_hash_table_unref (self->changed);
  g_ptr_array_unref (self->runs);
  g_free (self->folder);
  g_free (self->cache_path);
  G_OBJECT_CLASS (krait_run_library_parent_class)->finalize (object);
}

static void
krait_run_library_class_init (KraitRunLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = krait_run_library_finalize;

  signals[LOADED] = g_signal_new ("loaded", KRAIT_TYPE_RUN_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  signals[FAILED] = g_signal_new ("failed", KRAIT_TYPE_RUN_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
unref_run (gpointer run)
{
  if (run)
    g_object_unref (run);
}

static void
krait_run_library_init (KraitRunLibrary *self)
{
  self->runs = g_ptr_array_new_with_free_func (g_object_unref);
  self->changed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, unref_run);
  self->removed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}
