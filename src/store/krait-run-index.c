#include "krait-run-index.h"

#include "krait-document.h"
#include "krait-error.h"
#include "krait-files.h"
#include "krait-playback.h"
#include "krait-replay-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* Each entry is a file's stamp and its run. Another version may judge a file otherwise. */
#define ENTRY_TYPE "(t" KRAIT_RUN_VARIANT_TYPE ")"
#define CACHE_TYPE "(sa" ENTRY_TYPE ")"
#define CACHE_TAG KRAIT_VERSION CACHE_TYPE

typedef struct
{
  guint64 stamp;
  KraitRun *run;
} Entry;

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  g_object_unref (entry->run);
  g_free (entry);
}

KraitReplay *
krait_run_index_read (const char *folder, const char *id, GError **error)
{
  g_autofree char *path = g_build_filename (folder, id, NULL);
  g_autofree char *text = krait_files_read_text (path, error);
  g_auto (KraitDocument) document = { NULL };

  if (text && krait_document_parse (&document, text, error) && !document.replay)
    g_set_error_literal (error, KRAIT_ERROR, KRAIT_ERROR_INVALID,
                         _ ("It is a level, not a replay"));
  return g_steal_pointer (&document.replay);
}

/* The time of change cannot be set back, unlike that of modification. 0 if it is no plain file. */
static guint64
get_stamp (const char *folder, const char *id)
{
  g_autofree char *path = g_build_filename (folder, id, NULL);
  guint64 stamp = 0;
  GStatBuf status;

  if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode))
    return 0;

  krait_digest_fold (&stamp, status.st_ctim.tv_sec);
  krait_digest_fold (&stamp, status.st_ctim.tv_nsec);
  krait_digest_fold (&stamp, status.st_ino);
  krait_digest_fold (&stamp, status.st_size);
  return stamp | 1;
}

static GHashTable *
read_cache (const char *path)
{
  GHashTable *entries = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_entry);
  g_autoptr (GVariant) cache = NULL;
  g_autoptr (GVariantIter) iter = NULL;
  GVariant *run;
  const char *tag;
  guint64 stamp;
  char *data;
  gsize size;

  if (!g_file_get_contents (path, &data, &size, NULL))
    return entries;

  cache = g_variant_ref_sink (
      g_variant_new_from_data (G_VARIANT_TYPE (CACHE_TYPE), data, size, FALSE, g_free, data));
  g_variant_get (cache, "(&sa" ENTRY_TYPE ")", &tag, &iter);

  while (g_str_equal (tag, CACHE_TAG) && g_variant_iter_loop (iter, "(t@r)", &stamp, &run))
    {
      Entry *entry = g_new (Entry, 1);

      *entry = (Entry){ stamp, krait_run_new_from_variant (run) };
      g_hash_table_replace (entries, (gpointer) krait_run_get_info (entry->run)->id, entry);
    }
  return entries;
}

static void
write_cache (const char *path, const GArray *entries)
{
  g_autoptr (GVariant) cache = NULL;
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a" ENTRY_TYPE));
  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);

      g_variant_builder_add (&builder, "(t@r)", entry->stamp, krait_run_get_variant (entry->run));
    }

  cache = g_variant_ref_sink (g_variant_new (CACHE_TYPE, CACHE_TAG, &builder));
  /* Without a cache the next scan is slower, and nothing else. */
  krait_files_store (path, g_variant_get_data (cache), g_variant_get_size (cache), NULL);
}

static KraitRun *
examine (const char *folder, const char *id)
{
  g_autoptr (GError) problem = NULL;
  g_autoptr (KraitReplay) replay = krait_run_index_read (folder, id, &problem);

  if (replay)
    krait_replay_verify (replay, &problem);
  return krait_run_new (id, replay, problem);
}

GPtrArray *
krait_run_index_scan (const char *folder, const char *cache_path)
{
  g_autoptr (GHashTable) cached = read_cache (cache_path);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *runs = g_ptr_array_new_with_free_func (g_object_unref);
  guint n_reused = 0;
  const char *id;

  while (dir && (id = g_dir_read_name (dir)))
    {
      gboolean is_replay =
          g_str_has_suffix (id, KRAIT_REPLAY_SUFFIX) && g_utf8_validate (id, -1, NULL);
      Entry entry = { is_replay ? get_stamp (folder, id) : 0 };
      const Entry *known = g_hash_table_lookup (cached, id);
      gboolean reuse = known && known->stamp == entry.stamp;

      if (entry.stamp == 0)
        continue;

      entry.run = reuse ? g_object_ref (known->run) : examine (folder, id);
      n_reused += reuse;
      g_ptr_array_add (runs, entry.run);
      /* A file with a problem is looked at each time: the cause, or the language, may change. */
      if (!krait_run_get_info (entry.run)->problem[0])
        g_array_append_val (entries, entry);
    }

  if (n_reused != entries->len || n_reused != g_hash_table_size (cached))
    write_cache (cache_path, entries);
  krait_run_sort_by_date (runs);
  return runs;
}
