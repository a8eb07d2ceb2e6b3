#include "krait-run-library.h"

#include "krait-document.h"
#include "krait-replay-file.h"
#include "krait-run-index.h"

struct _KraitRunLibrary
{
  KraitLibrary parent_instance;
  char *cache_path;
  GHashTable *bests; /* table to KraitRun; NULL until it is needed */
};

G_DEFINE_FINAL_TYPE (KraitRunLibrary, krait_run_library, KRAIT_TYPE_LIBRARY)

static const char *
get_id (gpointer run)
{
  return krait_run_get_info (run)->id;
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

  krait_disk_save (krait_library_get_disk (KRAIT_LIBRARY (self)), id, replay);
  krait_library_list (KRAIT_LIBRARY (self), (gpointer[]){ run }, 1);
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
    krait_disk_edit (krait_library_get_disk (KRAIT_LIBRARY (self)), get_id (runs->pdata[i]),
                     copy_with_notes, runs->pdata[i]);
  krait_library_list (KRAIT_LIBRARY (self), runs->pdata, runs->len);
}

void
krait_run_library_read_async (KraitRunLibrary *self, const char *id, GAsyncReadyCallback callback,
                              gpointer user_data)
{
  krait_disk_read (krait_library_get_disk (KRAIT_LIBRARY (self)), id,
                   g_task_new (self, NULL, callback, user_data));
}

KraitReplay *
krait_run_library_read_finish (KraitRunLibrary *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static GHashTable *
find_bests (KraitRunLibrary *self, const char *except_id)
{
  const GPtrArray *runs = krait_library_get_entries (KRAIT_LIBRARY (self));
  GHashTable *bests = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < runs->len; i++)
    {
      KraitRun *run = runs->pdata[i];
      const KraitRunInfo *info = krait_run_get_info (run);
      KraitRun *best = g_hash_table_lookup (bests, info->table);

      if (krait_run_ranks (run) && !(info->marks & KRAIT_MARK_IMPORTED) &&
          (!best || krait_run_compare_rank (run, best) < 0) && g_strcmp0 (info->id, except_id) != 0)
        g_hash_table_insert (bests, (gpointer) info->table, run);
    }
  return bests;
}

static void
forget_bests (KraitRunLibrary *self)
{
  g_clear_pointer (&self->bests, g_hash_table_unref);
}

KraitRun *
krait_run_library_find_best (KraitRunLibrary *self, const char *table, const char *except_id)
{
  g_autoptr (GHashTable) others = except_id ? find_bests (self, except_id) : NULL;

  if (!others && !self->bests)
    self->bests = find_bests (self, NULL);
  return g_hash_table_lookup (others ? others : self->bests, table);
}

KraitRun *
krait_run_library_find (KraitRunLibrary *self, const char *id)
{
  return krait_library_find (KRAIT_LIBRARY (self), id);
}

KraitRun *
krait_run_library_find_same (KraitRunLibrary *self, const KraitReplay *replay)
{
  const GPtrArray *runs = krait_library_get_entries (KRAIT_LIBRARY (self));

  for (guint i = 0; i < runs->len; i++)
    {
      const KraitRunInfo *info = krait_run_get_info (runs->pdata[i]);

      /* The digest covers the setup, and each input with its timing. */
      if (info->result.digest == replay->result.digest &&
          info->result.ticks == replay->result.ticks && info->date == replay->date &&
          !info->problem[0])
        return runs->pdata[i];
    }
  return NULL;
}

/* A run that is dated in the future was played before the clock was set back. */
KraitRun *
krait_run_library_find_suspended (KraitRunLibrary *self)
{
  const GPtrArray *runs = krait_library_get_entries (KRAIT_LIBRARY (self));
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  KraitRun *latest_of_all = NULL;

  for (guint i = runs->len; i-- > 0;)
    {
      const KraitRunInfo *info = krait_run_get_info (runs->pdata[i]);

      if (!(info->marks & KRAIT_MARK_SUSPENDED) || info->problem[0] ||
          info->result.outcome != KRAIT_UNFINISHED)
        continue;
      if (info->date <= now)
        return runs->pdata[i];
      if (!latest_of_all)
        latest_of_all = runs->pdata[i];
    }
  return latest_of_all;
}

KraitRunLibrary *
krait_run_library_new (const char *folder, const char *cache_path)
{
  KraitRunLibrary *self = krait_library_new (KRAIT_TYPE_RUN_LIBRARY, folder);

  self->cache_path = g_strdup (cache_path);
  return self;
}

static char *
to_text (gpointer replay, const char *path, GError **error)
{
  return krait_document_to_text (&(KraitDocument){ .replay = replay });
}

static gpointer
read_file (const char *path, GError **error)
{
  return krait_run_index_read (path, error);
}

static int
compare (gpointer a, gpointer b)
{
  return krait_run_compare_date (a, b);
}

static GPtrArray *
examine (KraitLibrary *self, const GArray *files, gboolean is_first_scan)
{
  return krait_run_index_examine (krait_library_get_folder (self), files,
                                  is_first_scan ? KRAIT_RUN_LIBRARY (self)->cache_path : NULL);
}

static void
krait_run_library_finalize (GObject *object)
{
  forget_bests (KRAIT_RUN_LIBRARY (object));
  g_free (KRAIT_RUN_LIBRARY (object)->cache_path);
  G_OBJECT_CLASS (krait_run_library_parent_class)->finalize (object);
}

static void
krait_run_library_class_init (KraitRunLibraryClass *klass)
{
  KraitLibraryClass *library_class = KRAIT_LIBRARY_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = krait_run_library_finalize;
  library_class->suffix = KRAIT_REPLAY_SUFFIX;
  library_class->format =
      (KraitDiskFormat){ (GBoxedCopyFunc) krait_replay_ref, (GDestroyNotify) krait_replay_unref,
                         to_text, read_file };
  library_class->get_id = get_id;
  library_class->compare = compare;
  library_class->examine = examine;
}

static void
krait_run_library_init (KraitRunLibrary *self)
{
  g_signal_connect (self, "items-changed", G_CALLBACK (forget_bests), NULL);
}
