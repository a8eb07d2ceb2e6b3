#include "krait-level-entry.h"

#include "krait-levels.h"
#include "krait-text.h"

#include <glib/gstdio.h>

#define MAX_KEPT_CELLS 16384

struct _KraitLevelEntry
{
  GObject parent_instance;
  char *id;
  gint64 modified;
  KraitLevelInfo info;
  KraitLevel *level; /* NULL if it is only at `path` */
  char *path;
};

G_DEFINE_FINAL_TYPE (KraitLevelEntry, krait_level_entry, G_TYPE_OBJECT)

KraitLevelEntry *
krait_level_entry_new (const char *id, KraitLevel *level, gint64 modified)
{
  KraitLevelEntry *self = g_object_new (KRAIT_TYPE_LEVEL_ENTRY, NULL);

  self->id = g_strdup (id);
  self->level = level ? krait_level_ref (level) : NULL;
  self->modified = modified;
  return self;
}

static KraitLevelInfo
describe (KraitLevel *level)
{
  g_auto (KraitSetup) setup = { NULL };
  g_autoptr (GError) error = NULL;

  krait_setup_init (&setup, krait_levels_get_game (), level, 0);
  krait_setup_prepare (&setup, &error);
  return (KraitLevelInfo){
    .title = krait_text_one_line (krait_level_get_title (level)),
    .author = krait_text_one_line (level->author),
    .problem = error ? g_strdup (error->message) : NULL,
    .identity = krait_level_dup_identity (level),
    .table = g_strdup (setup.table),
    .ranks_by_time = setup.ranks_by_time,
    .proven = krait_level_get_proof (level) != NULL,
    .width = level->width,
    .height = level->height,
  };
}

KraitLevelEntry *
krait_level_entry_new_from_file (const char *path)
{
  g_autofree char *id = g_path_get_basename (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (KraitLevel) level = krait_levels_load (path, &error);
  gboolean keep = level && krait_level_get_area (level) <= MAX_KEPT_CELLS;
  KraitLevelEntry *self = krait_level_entry_new (id, keep ? level : NULL, 0);
  GStatBuf status;

  if (g_stat (path, &status) == 0)
    self->modified = status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
  self->path = g_strdup (path);
  self->info = level ? describe (level)
                     : (KraitLevelInfo){ krait_text_one_line (id), g_strdup (""),
                                         g_strdup (error->message) };
  return self;
}

const char *
krait_level_entry_get_id (KraitLevelEntry *self)
{
  return self->id;
}

gint64
krait_level_entry_get_modified (KraitLevelEntry *self)
{
  return self->modified;
}

KraitLevel *
krait_level_entry_get_level (KraitLevelEntry *self)
{
  return self->level;
}

const char *
krait_level_entry_get_path (KraitLevelEntry *self)
{
  return self->path;
}

const KraitLevelInfo *
krait_level_entry_get_info (KraitLevelEntry *self)
{
  if (!self->info.title)
    self->info = describe (self->level);
  return &self->info;
}

KraitLevel *
krait_level_entry_load (KraitLevelEntry *self, GError **error)
{
  return self->level ? krait_level_ref (self->level) : krait_levels_load (self->path, error);
}

static void
load_in_thread (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  KraitLevel *level = krait_level_entry_load (self, &error);

  if (level)
    g_task_return_pointer (task, level, (GDestroyNotify) krait_level_unref);
  else
    g_task_return_error (task, error);
}

void
krait_level_entry_load_async (KraitLevelEntry *self, GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);

  if (self->level)
    load_in_thread (task, self, NULL, NULL);
  else
    g_task_run_in_thread (task, load_in_thread);
}

KraitLevel *
krait_level_entry_load_finish (KraitLevelEntry *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
krait_level_entry_finalize (GObject *object)
{
  KraitLevelEntry *self = KRAIT_LEVEL_ENTRY (object);

  g_free (self->id);
  g_free (self->info.identity);
  g_free (self->info.title);
  g_free (self->info.author);
  g_free (self->info.problem);
  g_free (self->info.table);
  g_free (self->path);
  g_clear_pointer (&self->level, krait_level_unref);
  G_OBJECT_CLASS (krait_level_entry_parent_class)->finalize (object);
}

static void
krait_level_entry_class_init (KraitLevelEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = krait_level_entry_finalize;
}

static void
krait_level_entry_init (KraitLevelEntry *self)
{
}
