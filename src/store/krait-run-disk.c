#include "krait-run-disk.h"

#include "krait-document.h"
#include "krait-files.h"
#include "krait-run-index.h"

#include <glib/gstdio.h>

struct KraitRunDisk
{
  char *folder;
  GThreadPool *thread;
  GHashTable *unwritten; /* id to KraitReplay; only that thread uses it */
};

typedef struct Job Job;

struct Job
{
  gboolean (*run) (KraitRunDisk *self, Job *job, GError **error);
  GTask *task;
  char *id;
  KraitReplay *replay;
  GPtrArray *runs;
  GStrv ids;
};

static KraitReplay *
read_replay (KraitRunDisk *self, const char *id, GError **error)
{
  KraitReplay *replay = g_hash_table_lookup (self->unwritten, id);

  replay = replay ? krait_replay_ref (replay) : krait_run_index_read (self->folder, id, error);
  krait_files_prefix_error (error, id);
  return replay;
}

static gboolean
write_unwritten (KraitRunDisk *self, GError **error)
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

static gboolean
run_read (KraitRunDisk *self, Job *job, GError **error)
{
  job->replay = read_replay (self, job->id, error);
  return job->replay != NULL;
}

static gboolean
run_write (KraitRunDisk *self, Job *job, GError **error)
{
  g_hash_table_replace (self->unwritten, g_steal_pointer (&job->id),
                        g_steal_pointer (&job->replay));
  return write_unwritten (self, error);
}

static gboolean
annotate (KraitRunDisk *self, const KraitRunInfo *info, GError **error)
{
  g_autoptr (KraitReplay) stored = read_replay (self, info->id, error);
  KraitReplay *replay;

  if (!stored)
    return FALSE;

  replay = krait_replay_copy (stored);
  replay->marks = info->marks;
  g_free (replay->title);
  replay->title = g_strdup (info->title);
  g_hash_table_replace (self->unwritten, g_strdup (info->id), replay);
  return write_unwritten (self, error);
}

/* One bad file does not hold up the rest; the first error is kept. */
static gboolean
run_annotate (KraitRunDisk *self, Job *job, GError **error)
{
  gboolean good = TRUE;

  for (guint i = 0; i < job->runs->len; i++)
    good &= annotate (self, krait_run_get_info (job->runs->pdata[i]), good ? error : NULL);
  return good;
}

static gboolean
delete_file (KraitRunDisk *self, const char *id, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, id, NULL);

  g_hash_table_remove (self->unwritten, id);
  if (g_unlink (path) == 0 || errno == ENOENT)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror (errno));
  krait_files_prefix_error (error, path);
  return FALSE;
}

static gboolean
run_delete (KraitRunDisk *self, Job *job, GError **error)
{
  gboolean good = TRUE;

  for (char **id = job->ids; *id; id++)
    good &= delete_file (self, *id, good ? error : NULL);
  return good;
}

static void
run_job (gpointer data, gpointer self)
{
  g_autofree Job *job = data;
  GError *error = NULL;

  if (!job->run (self, job, &error))
    g_task_return_error (job->task, error);
  else if (job->replay)
    g_task_return_pointer (job->task, job->replay, (GDestroyNotify) krait_replay_unref);
  else
    g_task_return_boolean (job->task, TRUE);

  g_free (job->id);
  g_strfreev (job->ids);
  g_clear_pointer (&job->runs, g_ptr_array_unref);
  g_object_unref (job->task);
}

static void
queue_job (KraitRunDisk *self, Job job)
{
  if (!self->thread)
    self->thread = g_thread_pool_new (run_job, self, 1, TRUE, NULL);
  g_thread_pool_push (self->thread, g_memdup2 (&job, sizeof job), NULL);
}

void
krait_run_disk_read (KraitRunDisk *self, const char *id, GTask *task)
{
  queue_job (self, (Job){ run_read, task, g_strdup (id) });
}

void
krait_run_disk_write (KraitRunDisk *self, const char *id, KraitReplay *replay, GTask *task)
{
  queue_job (self, (Job){ run_write, task, g_strdup (id), krait_replay_ref (replay) });
}

void
krait_run_disk_annotate (KraitRunDisk *self, GPtrArray *runs, GTask *task)
{
  queue_job (self, (Job){ run_annotate, task, .runs = g_ptr_array_ref (runs) });
}

void
krait_run_disk_delete (KraitRunDisk *self, GStrv ids, GTask *task)
{
  queue_job (self, (Job){ run_delete, task, .ids = g_strdupv (ids) });
}

gboolean
krait_run_disk_flush (KraitRunDisk *self, GError **error)
{
  if (self->thread)
    g_thread_pool_free (g_steal_pointer (&self->thread), FALSE, TRUE);
  return write_unwritten (self, error);
}

KraitRunDisk *
krait_run_disk_new (const char *folder)
{
  KraitRunDisk *self = g_new0 (KraitRunDisk, 1);

  self->folder = g_strdup (folder);
  self->unwritten =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) krait_replay_unref);
  return self;
}

void
krait_run_disk_free (KraitRunDisk *self)
{
  /* Without waiting: the last job's task may have brought its own thread here. */
  if (self->thread)
    g_thread_pool_free (self->thread, FALSE, FALSE);
  g_hash_table_unref (self->unwritten);
  g_free (self->folder);
  g_free (self);
}
