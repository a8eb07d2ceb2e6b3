#include "krait-disk.h"

#include "krait-files.h"

#include <errno.h>
#include <glib/gstdio.h>

struct _KraitDisk
{
  GObject parent_instance;
  char *folder;
  const KraitDiskFormat *format;
  gboolean failing;
  GThreadPool *thread;
  GHashTable *unwritten; /* name to item; only the thread uses it */
};

typedef struct Job Job;

struct Job
{
  void (*run) (KraitDisk *self, Job *job);
  GTask *task;
  char *name;
  gpointer item;
  KraitDiskEdit edit;
  GObject *data;
};

G_DEFINE_FINAL_TYPE (KraitDisk, krait_disk, G_TYPE_OBJECT)

static void
run_job (gpointer data, gpointer self)
{
  g_autofree Job *job = data;

  job->run (self, job);
  g_free (job->name);
  g_clear_object (&job->data);
  g_object_unref (job->task);
  g_object_unref (self);
}

static void
queue_job (KraitDisk *self, Job job)
{
  if (!self->thread)
    self->thread = g_thread_pool_new (run_job, self, 1, TRUE, NULL);
  g_object_ref (self);
  g_thread_pool_push (self->thread, g_memdup2 (&job, sizeof job), NULL);
}

/* Tries every file, so that one which can never be written does not hold back the others. */
static gboolean
write_unwritten (KraitDisk *self, GError **error)
{
  gboolean written = TRUE;
  GHashTableIter iter;
  gpointer name, item;

  g_hash_table_iter_init (&iter, self->unwritten);
  while (g_hash_table_iter_next (&iter, &name, &item))
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);
      g_autofree char *text = self->format->to_text (item);

      if (krait_files_store (path, text, strlen (text), written ? error : NULL))
        g_hash_table_iter_remove (&iter);
      else
        written = FALSE;
    }

  if (!written)
    krait_files_prefix_error (error, self->folder);
  return written;
}

static void
save_in_thread (KraitDisk *self, Job *job)
{
  GError *error = NULL;

  g_hash_table_replace (self->unwritten, g_strdup (job->name), job->item);
  if (write_unwritten (self, &error))
    g_task_return_boolean (job->task, TRUE);
  else
    g_task_return_error (job->task, error);
}

static void
delete_in_thread (KraitDisk *self, Job *job)
{
  g_autofree char *path = g_build_filename (self->folder, job->name, NULL);

  g_hash_table_remove (self->unwritten, job->name);
  if (g_unlink (path) == 0 || errno == ENOENT)
    g_task_return_boolean (job->task, TRUE);
  else
    g_task_return_new_error (job->task, G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %s", path,
                             g_strerror (errno));
}

/* Returns NULL after failing the job. */
static gpointer
read_item (KraitDisk *self, Job *job)
{
  gpointer item = g_hash_table_lookup (self->unwritten, job->name);
  GError *error = NULL;

  item = item ? self->format->ref (item) : self->format->read (self->folder, job->name, &error);
  krait_files_prefix_error (&error, job->name);
  if (!item)
    g_task_return_error (job->task, error);
  return item;
}

static void
read_in_thread (KraitDisk *self, Job *job)
{
  gpointer item = read_item (self, job);

  if (item)
    g_task_return_pointer (job->task, item, self->format->unref);
}

static void
edit_in_thread (KraitDisk *self, Job *job)
{
  gpointer stored = read_item (self, job);

  if (!stored)
    return;
  job->item = job->edit (stored, job->data);
  self->format->unref (stored);
  save_in_thread (self, job);
}

static void
on_written (GObject *object, GAsyncResult *result, gpointer user_data)
{
  KraitDisk *self = KRAIT_DISK (object);
  g_autoptr (GError) error = NULL;
  gboolean was_failing = self->failing;

  /* A run in play and a draft are saved every few seconds; one message is enough. */
  self->failing = !g_task_propagate_boolean (G_TASK (result), &error);
  if (error && !was_failing)
    g_signal_emit_by_name (self, "failed", error->message);
}

static void
forward_failure (GObject *owner, const char *message)
{
  g_signal_emit_by_name (owner, "failed", message);
}

void
krait_disk_forward_failures (KraitDisk *self, gpointer owner)
{
  g_signal_connect_object (self, "failed", G_CALLBACK (forward_failure), owner, G_CONNECT_SWAPPED);
}

void
krait_disk_save (KraitDisk *self, const char *name, gpointer item)
{
  queue_job (self, (Job){ save_in_thread, g_task_new (self, NULL, on_written, NULL),
                          g_strdup (name), self->format->ref (item) });
}

void
krait_disk_delete (KraitDisk *self, const char *name)
{
  queue_job (self,
             (Job){ delete_in_thread, g_task_new (self, NULL, on_written, NULL), g_strdup (name) });
}

void
krait_disk_edit (KraitDisk *self, const char *name, KraitDiskEdit edit, GObject *data)
{
  queue_job (self, (Job){ edit_in_thread, g_task_new (self, NULL, on_written, NULL),
                          g_strdup (name), .edit = edit, .data = g_object_ref (data) });
}

void
krait_disk_read (KraitDisk *self, const char *name, GTask *task)
{
  queue_job (self, (Job){ read_in_thread, task, g_strdup (name) });
}

gboolean
krait_disk_flush (KraitDisk *self, GError **error)
{
  if (self->thread)
    g_thread_pool_free (g_steal_pointer (&self->thread), FALSE, TRUE);
  return write_unwritten (self, error);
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
  g_free (self->folder);
  G_OBJECT_CLASS (krait_disk_parent_class)->finalize (object);
}

static void
krait_disk_class_init (KraitDiskClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = krait_disk_finalize;
  g_signal_new ("failed", KRAIT_TYPE_DISK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

static void
krait_disk_init (KraitDisk *self)
{
}
