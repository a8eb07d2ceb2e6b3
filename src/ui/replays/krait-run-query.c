#include "krait-run-query.h"

#include "krait-run-text.h"

/* Without case or accents. */
static char *
fold (const char *text)
{
  g_autofree char *lower = g_utf8_casefold (text, -1);
  g_autofree char *split = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  GString *plain = g_string_sized_new (strlen (split));

  for (const char *at = split; *at; at = g_utf8_next_char (at))
    if ((guchar) *at < 0x80 || g_unichar_type (g_utf8_get_char (at)) != G_UNICODE_NON_SPACING_MARK)
      g_string_append_len (plain, at, g_utf8_next_char (at) - at);
  return g_string_free (plain, FALSE);
}

static char *
make_search_text (KraitRun *run)
{
  const KraitRunInfo *info = krait_run_get_info (run);
  g_autofree char *name = krait_run_dup_name (run);
  g_autofree char *details = krait_run_describe (run);
  g_autofree char *date = krait_run_describe_date (run);
  g_autofree char *text = g_strdup_printf ("%s %s %s %d", name, details, date, info->result.score);

  return fold (text);
}

static char *
make_sort_key (KraitRun *run)
{
  g_autofree char *name = krait_run_dup_name (run);
  g_autofree char *lower = g_utf8_casefold (name, -1);

  return g_utf8_collate_key_for_filename (lower, -1);
}

/* A run never changes, so what is made from it can stay with it. */
static const char *
get_kept (KraitRun *run, const char *key, char *(*make) (KraitRun *run))
{
  char *text = g_object_get_data (G_OBJECT (run), key);

  if (!text)
    {
      text = make (run);
      g_object_set_data_full (G_OBJECT (run), key, text, g_free);
    }
  return text;
}

void
krait_run_query_set_search (KraitRunQuery *self, const char *text)
{
  g_autofree char *folded = fold (text);

  g_strfreev (self->words);
  self->words = g_strsplit_set (folded, " \t", -1);
}

void
krait_run_query_clear (KraitRunQuery *self)
{
  g_clear_pointer (&self->words, g_strfreev);
  g_clear_pointer (&self->game, g_free);
  g_clear_pointer (&self->table, g_free);
}

static gboolean
is_of_kind (KraitRun *run, KraitRunKind kind)
{
  const KraitRunInfo *info = krait_run_get_info (run);

  switch (kind)
    {
    case KRAIT_RUN_KIND_STARRED:
      return (info->marks & KRAIT_MARK_STARRED) != 0;
    case KRAIT_RUN_KIND_RANKED:
      return krait_run_ranks (run);
    case KRAIT_RUN_KIND_UNRANKED:
      return !krait_run_ranks (run);
    case KRAIT_RUN_KIND_IMPORTED:
      return (info->marks & KRAIT_MARK_IMPORTED) != 0;
    case KRAIT_RUN_KIND_DAMAGED:
      return info->problem[0] != '\0';
    default:
      return TRUE;
    }
}

gboolean
krait_run_query_matches (gpointer run, gpointer query)
{
  const KraitRunQuery *self = query;
  const KraitRunInfo *info = krait_run_get_info (run);

  if (self->table)
    return krait_run_ranks (run) && g_str_equal (info->table, self->table);
  if (!is_of_kind (run, self->kind) ||
      (self->game && self->game[0] && !g_str_equal (info->game, self->game)))
    return FALSE;

  for (char **word = self->words; word && *word; word++)
    if (!strstr (get_kept (run, "krait-search-text", make_search_text), *word))
      return FALSE;
  return TRUE;
}

static int
compare_keys (KraitRun *a, KraitRun *b, KraitRunOrder order)
{
  const KraitResult *first = &krait_run_get_info (a)->result,
                    *second = &krait_run_get_info (b)->result;

  switch (order)
    {
    case KRAIT_RUN_ORDER_OLDEST:
      return krait_run_compare_date (a, b);
    case KRAIT_RUN_ORDER_SCORE:
      return second->score - first->score;
    case KRAIT_RUN_ORDER_LENGTH:
      return (int) second->duration_ms - (int) first->duration_ms;
    case KRAIT_RUN_ORDER_NAME:
      return strcmp (get_kept (a, "krait-sort-key", make_sort_key),
                     get_kept (b, "krait-sort-key", make_sort_key));
    default:
      return 0;
    }
}

int
krait_run_query_compare (gconstpointer a, gconstpointer b, gpointer query)
{
  const KraitRunQuery *self = query;
  KraitRun *first = (KraitRun *) a, *second = (KraitRun *) b;
  int order = self->table ? krait_run_compare_rank (first, second)
                          : compare_keys (first, second, self->order);

  return order != 0 ? order : -krait_run_compare_date (first, second);
}

GPtrArray *
krait_run_query_list_tables (GListModel *runs)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *latest = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = g_list_model_get_n_items (runs); i > 0; i--)
    {
      g_autoptr (KraitRun) run = g_list_model_get_item (runs, i - 1);

      if (krait_run_ranks (run) &&
          g_hash_table_add (seen, (gpointer) krait_run_get_info (run)->table))
        g_ptr_array_add (latest, g_steal_pointer (&run));
    }
  return latest;
}
