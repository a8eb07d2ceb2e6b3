#include "krait-disk.h"

#include "krait-files.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define RETRY_SECONDS 3
#define UNKNOWN_STAMP 2 /* no file has an even one */

struct _KraitDisk
{
  GObject parent_instance;
  char *folder;
  const KraitDiskFormat *format;
  GThreadPool *thread;

  guint n_writes; /* under way */
  gboolean failing, will_retry;
  GError *refusal; /* the first of a batch */

  /* Only the thread uses these. */
  GHashTable *unwritten; /* name to item */
  GHashTable *stamps;    /* name to guint64 */
  char *set_aside;       /* the name given to another's file, until it is reported */
};

typedef struct Job Job;
struct Job
{
  void (*run) (KraitDisk *self, Job *job, const char *path);
  char *name;
  GTask *task;
  gpointer item;
  KraitDiskEdit edit;
  GObject *data;
  GHashTable *names;
  GError *refusal; /* of this deletion or edit */
  GError *failure; /* to write anything that is unwritten */
  char *set_aside;
};

G_DEFINE_FINAL_TYPE (KraitDisk, krait_disk, G_TYPE_OBJECT)

static void
free_job (gpointer data)
{
  Job *job = data;

  g_free (job->name);
  g_free (job->set_aside);
  g_clear_object (&job->data);
  g_clear_pointer (&job->names, g_hash_table_unref);
  g_clear_error (&job->refusal);
  g_clear_error (&job->failure);
  g_free (job);
}

static void
run_job (gpointer data, gpointer disk)
{
  g_autoptr (KraitDisk) self = disk;
  Job *job = data;
  g_autofree char *path = g_build_filename (self->folder, job->name, NULL);

  job->run (self, job, path);
  g_object_unref (job->task);
}

static void
queue_job (KraitDisk *self, Job job)
{
  if (!self->thread)
    self->thread = g_thread_pool_new (run_job, self, 1, TRUE, NULL);
  g_object_ref (self);
  g_task_set_task_data (job.task, g_memdup2 (&job, sizeof job), free_job);
  g_thread_pool_push (self->thread, g_task_get_task_data (job.task), NULL);
}

/* Returns whether it differs from the last. */
static gboolean
note_stamp (KraitDisk *self, const char *name, guint64 stamp)
{
  const guint64 *known = g_hash_table_lookup (self->stamps, name);

  if (stamp == (known ? *known : 0))
    return FALSE;
  if (stamp == 0)
    g_hash_table_remove (self->stamps, name);
  else
    g_hash_table_insert (self->stamps, g_strdup (name), g_memdup2 (&stamp, sizeof stamp));
  return TRUE;
}

/* What somebody else has just written under @name moves out of the way, and so is not lost. */
static void
set_aside_if_changed (KraitDisk *self, const char *name, const char *path)
{
  const guint64 *known = g_hash_table_lookup (self->stamps, name);
  guint64 stamp = krait_files_get_stamp (path);
  g_autofree char *other = NULL;
  g_autofree char *other_path = NULL;

  if (!known || *known == UNKNOWN_STAMP || stamp == 0 || !krait_files_was_rewritten (*known, stamp))
    return;
  other = g_strdup_printf ("other-%08x%s", g_random_int (), strrchr (name, '.'));
  other_path = g_build_filename (self->folder, other, NULL);
  if (g_rename (path, other_path) != 0)
    return;
  g_free (self->set_aside);
  self->set_aside = g_steal_pointer (&other);
}

/* Tries every file, so that one which can never be written does not hold back the others. */
static gboolean
write_unwritten (KraitDisk *self, const char *elsewhere, GError **error)
{
  const char *folder = elsewhere ? elsewhere : self->folder;
  gboolean written = TRUE;
  GHashTableIter iter;
  gpointer name, item;

  g_hash_table_iter_init (&iter, self->unwritten);
  while (g_hash_table_iter_next (&iter, &name, &item))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *text = self->format->to_text (item, path, written ? error : NULL);
      guint64 stamp = UNKNOWN_STAMP;

      if (!elsewhere && self->format->keeps_both)
        set_aside_if_changed (self, name, path);
      if (!text || !krait_files_store (path, text, strlen (text), &stamp, written ? error : NULL))
        written = FALSE;
      else if (!elsewhere)
        {
          note_stamp (self, name, stamp);
          g_hash_table_iter_remove (&iter);
        }
    }
  if (!written)
    krait_files_prefix_error (error, folder);
  return written;
}

static void
write_in_thread (KraitDisk *self, Job *job, const char *path)
{
  if (job->item)
    g_hash_table_replace (self->unwritten, g_strdup (job->name), job->item);
  if (job->refusal)
    note_stamp (self, job->name, UNKNOWN_STAMP);
  krait_files_prefix_error (&job->refusal, path);
  write_unwritten (self, NULL, &job->failure);
  job->set_aside = g_steal_pointer (&self->set_aside);
  g_task_return_boolean (job->task, TRUE);
}

static void
delete_in_thread (KraitDisk *self, Job *job, const char *path)
{
  g_hash_table_remove (self->unwritten, job->name);
  note_stamp (self, job->name, 0);
  krait_files_delete (path, &job->refusal);
  write_in_thread (self, job, path);
}

static gpointer
read_item (KraitDisk *self, const char *name, const char *path, GError **error)
{
  gpointer item = g_hash_table_lookup (self->unwritten, name);

  return item ? self->format->ref (item) : self->format->read (path, error);
}

static void
edit_in_thread (KraitDisk *self, Job *job, const char *path)
{
  gpointer stored = read_item (self, job->name, path, &job->refusal);

  job->item = stored ? job->edit (stored, job->data) : NULL;
  g_clear_pointer (&stored, self->format->unref);
  write_in_thread (self, job, path);
}

static void queue_write (KraitDisk *self, Job job);

static gboolean
retry (gpointer disk)
{
  g_autoptr (KraitDisk) self = g_weak_ref_get (disk);

  if (self)
    {
      self->will_retry = FALSE;
      queue_write (self, (Job){ write_in_thread });
    }
  return G_SOURCE_REMOVE;
}

static void
free_weak_ref (gpointer ref)
{
  g_weak_ref_clear (ref);
  g_free (ref);
}

/* The last reference may be dropped on the thread, which could not safely stop a timeout. */
static void
retry_later (KraitDisk *self)
{
  GWeakRef *disk = g_new (GWeakRef, 1);

  self->will_retry = TRUE;
  g_weak_ref_init (disk, self);
  g_timeout_add_seconds_full (G_PRIORITY_DEFAULT, RETRY_SECONDS, retry, disk, free_weak_ref);
}

static void
set_failing (KraitDisk *self, gboolean failing)
{
  if (failing == self->failing)
    return;
  self->failing = failing;
  g_signal_emit_by_name (self, "failing", failing);
}

static void
on_written (GObject *object, GAsyncResult *result, gpointer user_data)
{
  KraitDisk *self = KRAIT_DISK (object);
  Job *job = g_task_get_task_data (G_TASK (result));
  gboolean was_failing = self->failing;

  set_failing (self, job->failure != NULL);
  if (self->failing && !self->will_retry)
    retry_later (self);

  /* A run in play and a draft are saved every few seconds; one message is enough. */
  if (self->failing && !was_failing)
    {
      g_autofree char *message =
          g_strdup_printf (_ ("%s\n\nKrait holds on to your work, and saves it as soon as it can."),
                           job->failure->message);

      g_signal_emit_by_name (self, "failed", _ ("Cannot Save"), message);
    }

  if (job->set_aside)
    {
      g_autofree char *message =
          g_strdup_printf (_ ("Another program changed a file while Krait was saving it. Both "
                              "versions are kept; the other one is now “%s”."),
                           job->set_aside);

      g_signal_emit_by_name (self, "failed", _ ("Changed Twice at Once"), message);
    }

  if (!self->refusal)
    self->refusal = g_steal_pointer (&job->refusal);
  if (--self->n_writes == 0 && self->refusal)
    {
      g_autoptr (GError) refusal = g_steal_pointer (&self->refusal);

      g_signal_emit_by_name (self, "failed",
                             job->run == delete_in_thread ? _ ("Cannot Delete") : _ ("Cannot Save"),
                             refusal->message);
    }
}

static void
queue_write (KraitDisk *self, Job job)
{
  self->n_writes++;
  job.task = g_task_new (self, NULL, on_written, NULL);
  queue_job (self, job);
}

void
krait_disk_save (KraitDisk *self, const char *name, gpointer item)
{
  queue_write (self, (Job){ write_in_thread, g_strdup (name), .item = self->format->ref (item) });
}

void
krait_disk_delete (KraitDisk *self, const char *name)
{
  queue_write (self, (Job){ delete_in_thread, g_strdup (name) });
}

void
krait_disk_edit (KraitDisk *self, const char *name, KraitDiskEdit edit, GObject *data)
{
  queue_write (self,
               (Job){ edit_in_thread, g_strdup (name), .edit = edit, .data = g_object_ref (data) });
}

static void
read_in_thread (KraitDisk *self, Job *job, const char *path)
{
  GError *error = NULL;
  gpointer item = read_item (self, job->name, path, &error);

  krait_files_prefix_error (&error, job->name);
  if (item)
    g_task_return_pointer (job->task, item, self->format->unref);
  else
    g_task_return_error (job->task, error);
}

void
krait_disk_read (KraitDisk *self, const char *name, GTask *task)
{
  queue_job (self, (Job){ read_in_thread, g_strdup (name), task });
}

/* Those that are there, and those that were. */
static GHashTable *
list_names (KraitDisk *self)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GList) known = g_hash_table_get_keys (self->stamps);
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, NULL);

  for (const GList *name = known; name; name = name->next)
    g_hash_table_add (names, g_strdup (name->data));
  for (const char *name; dir && (name = g_dir_read_name (dir));)
    g_hash_table_add (names, g_strdup (name));
  return names;
}

static void
clear_change (gpointer change)
{
  g_free (((KraitDiskChange *) change)->name);
}

static void
find_changes_in_thread (KraitDisk *self, Job *job, const char *unused)
{
  g_autoptr (GHashTable) names = job->names ? g_steal_pointer (&job->names) : list_names (self);
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (KraitDiskChange));
  GHashTableIter iter;
  gpointer name;

  g_array_set_clear_func (changes, clear_change);
  g_hash_table_iter_init (&iter, names);
  while (g_hash_table_iter_next (&iter, &name, NULL))
    if (krait_files_has_suffix (name, job->name) && !g_hash_table_contains (self->unwritten, name))
      {
        g_autofree char *path = g_build_filename (self->folder, name, NULL);
        guint64 stamp = krait_files_get_stamp (path);

        if (note_stamp (self, name, stamp))
          g_array_append_vals (changes, &(KraitDiskChange){ g_strdup (name), stamp }, 1);
      }
  g_task_return_pointer (job->task, changes, (GDestroyNotify) g_array_unref);
}

void
krait_disk_find_changes (KraitDisk *self, const char *suffix, GHashTable *names, GTask *task)
{
  queue_job (self, (Job){ find_changes_in_thread, g_strdup (suffix), task, .names = names });
}

gboolean
krait_disk_flush (KraitDisk *self, const char *elsewhere, GError **error)
{
  if (self->thread)
    g_thread_pool_free (g_steal_pointer (&self->thread), FALSE, TRUE);
  if (write_unwritten (self, elsewhere, error))
    return TRUE;
  set_failing (self, TRUE); /* the caller has been told */
  return FALSE;
}

KraitDisk *
krait_disk_new (const char *folder, const KraitDiskFormat *format)
{
  KraitDisk *self = g_object_new (KRAIT_TYPE_DISK, NULL);

  self->folder = g_strdup (folder);
  self->format = format;
  self->unwritten = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, format->unref);
  return self;
}

static void
krait_disk_finalize (GObject *object)
{
  KraitDisk *self = KRAIT_DISK (object);

  /* Each job holds a reference, so none is left; but this may be the thread itself. */
  if (self->thread)
    g_thread_pool_free (self->thread, FALSE, FALSE);
  g_hash_table_unref (self->unwritten);
  g_hash_table_unref (self->stamps);
  g_free (self->set_aside);
  g_free (self->folder);
  G_OBJECT_CLASS (krait_disk_parent_class)->finalize (object);
}

void
krait_disk_add_failed_signal (GType type)
{
  g_signal_new ("failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, G_TYPE_STRING);
}

static void
krait_disk_class_init (KraitDiskClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = krait_disk_finalize;
  krait_disk_add_failed_signal (KRAIT_TYPE_DISK);
  g_signal_new ("failing", KRAIT_TYPE_DISK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_BOOLEAN);
}

static void
krait_disk_init (KraitDisk *self)
{
  self->stamps = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}
