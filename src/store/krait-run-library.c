#include "krait-run-library.h"

#include "krait-document.h"
#include "krait-files.h"
#include "krait-replay-file.h"
#include "krait-run-index.h"

#include <glib/gstdio.h>

struct _KraitRunLibrary
{
  GObject parent_instance;
  char *folder, *cache_path;
  GPtrArray *runs;
  GHashTable *changed; /* id to KraitRun, or to NULL if deleted: what a scan may have missed */
  gboolean loaded;
  gboolean failing;

  GThreadPool *disk;
  GHashTable *unwritten; /* id to KraitReplay; only the disk thread uses it */
};

typedef struct
{
  GTaskThreadFunc run;
  char *id;
  KraitReplay *replay;
} Job;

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

static void
free_job (gpointer data)
{
  Job *job = data;

  g_free (job->id);
  g_clear_pointer (&job->replay, krait_replay_unref);
  g_free (job);
}

static void
run_job (gpointer data, gpointer self)
{
  g_autoptr (GTask) task = data;
  Job *job = g_task_get_task_data (task);

  job->run (task, self, job, NULL);
}

static void
queue_job (KraitRunLibrary *self, Job job, GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (self, NULL, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), free_job);
  if (!self->disk)
    self->disk = g_thread_pool_new (run_job, self, 1, TRUE, NULL);
  g_thread_pool_push (self->disk, task, NULL);
}

/* Puts @run in the place of the one with @id. Either may be missing. */
static void
replace_run (KraitRunLibrary *self, const char *id, KraitRun *run)
{
  guint position = self->runs->len;
  gboolean found = FALSE;

  while (position > 0 && !found)
    found = g_str_equal (krait_run_get_info (self->runs->pdata[--position])->id, id);

  if (found)
    g_ptr_array_remove_index (self->runs, position);
  else
    position = self->runs->len;
  if (run)
    g_ptr_array_insert (self->runs, (int) position, g_object_ref (run));

  if (found || run)
    g_list_model_items_changed (G_LIST_MODEL (self), position, found, run != NULL);
}

static void
change_run (KraitRunLibrary *self, const char *id, KraitRun *run)
{
  g_autofree char *own_id = g_strdup (id); /* @id may belong to the run that goes */

  g_hash_table_replace (self->changed, g_strdup (id), run ? g_object_ref (run) : NULL);
  replace_run (self, own_id, run);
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
  g_autoptr (GPtrArray) before = self->runs;
  GHashTableIter iter;
  gpointer id, run;

  self->runs = g_task_propagate_pointer (G_TASK (result), NULL);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, before->len, self->runs->len);

  g_hash_table_iter_init (&iter, self->changed);
  while (g_hash_table_iter_next (&iter, &id, &run))
    replace_run (self, id, run);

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

static gboolean
write_unwritten (KraitRunLibrary *self, GError **error)
{
  GHashTableIter iter;
  gpointer id, replay;

  g_hash_table_iter_init (&iter, self->unwritten);
  while (g_hash_table_iter_next (&iter, &id, &replay))
    {
      g_autofree char *path = g_build_filename (self->folder, id, NULL);
      g_autofree char *text = krait_document_to_text (&(KraitDocument){ .replay = replay });

      if (!krait_files_store (path, text, strlen (text), error))
        {
          krait_files_prefix_error (error, self->folder);
          return FALSE;
        }
      g_hash_table_iter_remove (&iter);
    }
  return TRUE;
}

static void
save_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  KraitRunLibrary *self = object;
  Job *job = data;
  GError *error = NULL;

  g_hash_table_replace (self->unwritten, g_strdup (job->id), krait_replay_ref (job->replay));
  if (write_unwritten (self, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
delete_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  KraitRunLibrary *self = object;
  Job *job = data;
  g_autofree char *path = g_build_filename (self->folder, job->id, NULL);

  g_hash_table_remove (self->unwritten, job->id);
  if (g_unlink (path) == 0 || errno == ENOENT)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %s", path,
                             g_strerror (errno));
}

static void
on_written (GObject *object, GAsyncResult *result, gpointer user_data)
{
  KraitRunLibrary *self = KRAIT_RUN_LIBRARY (object);
  g_autoptr (GError) error = NULL;
  gboolean was_failing = self->failing;

  /* A run in play is saved every few seconds; one message is enough. */
  self->failing = !g_task_propagate_boolean (G_TASK (result), &error);
  if (error && !was_failing)
    g_signal_emit (self, signals[FAILED], 0, error->message);
}

void
krait_run_library_save (KraitRunLibrary *self, const char *id, KraitReplay *replay)
{
  g_autoptr (KraitRun) run = krait_run_new (id, replay, NULL);

  queue_job (self, (Job){ save_in_thread, g_strdup (id), krait_replay_ref (replay) }, on_written,
             NULL);
  change_run (self, id, run);
}

void
krait_run_library_delete (KraitRunLibrary *self, const char *id)
{
  queue_job (self, (Job){ delete_in_thread, g_strdup (id) }, on_written, NULL);
  change_run (self, id, NULL);
}

gboolean
krait_run_library_flush (KraitRunLibrary *self, GError **error)
{
  if (self->disk)
    g_thread_pool_free (g_steal_pointer (&self->disk), FALSE, TRUE);
  return write_unwritten (self, error);
}

static void
read_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  KraitRunLibrary *self = object;
  Job *job = data;
  KraitReplay *replay = g_hash_table_lookup (self->unwritten, job->id);
  GError *error = NULL;

  replay =
      replay ? krait_replay_ref (replay) : krait_run_index_read (self->folder, job->id, &error);
  krait_files_prefix_error (&error, job->id);
  if (replay)
    g_task_return_pointer (task, replay, (GDestroyNotify) krait_replay_unref);
  else
    g_task_return_error (task, error);
}

void
krait_run_library_read_async (KraitRunLibrary *self, const char *id, GAsyncReadyCallback callback,
                              gpointer user_data)
{
  queue_job (self, (Job){ read_in_thread, g_strdup (id) }, callback, user_data);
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

      if (krait_run_ranks (run) && g_str_equal (info->table, table) &&
          g_strcmp0 (info->id, except_id) != 0 && (!best || krait_run_compare_rank (run, best) < 0))
        best = run;
    }
  return best;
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

KraitRunLibrary *
krait_run_library_new (const char *folder, const char *cache_path)
{
  KraitRunLibrary *self = g_object_new (KRAIT_TYPE_RUN_LIBRARY, NULL);

  self->folder = g_strdup (folder);
  self->cache_path = g_strdup (cache_path);
  return self;
}

static void
krait_run_library_finalize (GObject *object)
{
  KraitRunLibrary *self = KRAIT_RUN_LIBRARY (object);

  /* Each job holds a reference, so none is left; but this may be the disk thread itself. */
  if (self->disk)
    g_thread_pool_free (self->disk, FALSE, FALSE);
  g_hash_table_unref (self->unwritten);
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
  self->unwritten =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) krait_replay_unref);
}
