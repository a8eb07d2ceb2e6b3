#include "krait-run-index.h"

#include "krait-document.h"
#include "krait-error.h"
#include "krait-files.h"
#include "krait-playback.h"

#include <glib/gi18n.h>

/* A seal, then each file's stamp and run. */
#define ENTRY_TYPE "(t" KRAIT_RUN_VARIANT_TYPE ")"
#define CACHE_TYPE "(sa" ENTRY_TYPE ")"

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
krait_run_index_read (const char *path, GError **error)
{
  g_autofree char *text = krait_files_read_text (path, error);
  g_auto (KraitDocument) document = { NULL };

  if (text && krait_document_parse (&document, text, error) && !document.replay)
    g_set_error_literal (error, KRAIT_ERROR, KRAIT_ERROR_INVALID,
                         _ ("It is a level, not a replay"));
  return g_steal_pointer (&document.replay);
}

/* A damaged cache must not alter a score, and another version may judge a file otherwise. */
static char *
make_seal (GVariant *entries)
{
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (entries);
  g_autofree char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes);

  return g_strconcat (KRAIT_VERSION CACHE_TYPE, checksum, NULL);
}

static GHashTable *
read_cache (const char *path)
{
  GHashTable *entries = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_entry);
  g_autoptr (GVariant) cache = NULL;
  g_autoptr (GVariant) list = NULL;
  g_autofree char *expected = NULL;
  GVariantIter iter;
  GVariant *run;
  const char *seal;
  guint64 stamp;
  char *data;
  gsize size;

  if (!path || !g_file_get_contents (path, &data, &size, NULL))
    return entries;

  cache = g_variant_ref_sink (
      g_variant_new_from_data (G_VARIANT_TYPE (CACHE_TYPE), data, size, FALSE, g_free, data));
  g_variant_get (cache, "(&s@*)", &seal, &list);
  expected = make_seal (list);
  if (!g_str_equal (seal, expected))
    return entries;

  g_variant_iter_init (&iter, list);
  while (g_variant_iter_loop (&iter, "(t@r)", &stamp, &run))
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
  g_autofree char *seal = NULL;
  GVariantBuilder builder;
  GVariant *list;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a" ENTRY_TYPE));
  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);

      g_variant_builder_add (&builder, "(t@r)", entry->stamp, krait_run_get_variant (entry->run));
    }

  list = g_variant_builder_end (&builder);
  seal = make_seal (list);
  cache = g_variant_ref_sink (g_variant_new ("(s@*)", seal, list));
  /* Without a cache the next scan is slower, and nothing else. */
  krait_files_store (path, g_variant_get_data (cache), g_variant_get_size (cache), NULL, NULL);
}

static KraitRun *
examine (const char *folder, const char *id)
{
  g_autoptr (GError) problem = NULL;
  g_autofree char *path = g_build_filename (folder, id, NULL);
  g_autoptr (KraitReplay) replay = krait_run_index_read (path, &problem);

  if (replay)
    krait_replay_verify (replay, &problem);
  return krait_run_new (id, replay, problem);
}

GPtrArray *
krait_run_index_examine (const char *folder, const GArray *files, const char *cache_path)
{
  g_autoptr (GHashTable) cached = read_cache (cache_path);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  GPtrArray *runs = g_ptr_array_new_with_free_func (g_object_unref);
  guint n_reused = 0;

  for (guint i = 0; i < files->len; i++)
    {
      const KraitDiskChange *file = &g_array_index (files, KraitDiskChange, i);
      const Entry *known = g_hash_table_lookup (cached, file->name);
      gboolean reuse = known && known->stamp == file->stamp;
      Entry entry = { file->stamp,
                      reuse ? g_object_ref (known->run) : examine (folder, file->name) };

      n_reused += reuse;
      g_ptr_array_add (runs, entry.run);
      /* A file with a problem is looked at each time: the cause, or the language, may change. */
      if (!krait_run_get_info (entry.run)->problem[0])
        g_array_append_val (entries, entry);
    }

  if (cache_path && (n_reused != entries->len || n_reused != g_hash_table_size (cached)))
    write_cache (cache_path, entries);
  return runs;
}
