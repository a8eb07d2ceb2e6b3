/* Which runs a list shows, and in what order. */

#pragma once

#include "krait-run.h"

#include <gio/gio.h>

typedef enum
{
  KRAIT_RUN_ORDER_NEWEST,
  KRAIT_RUN_ORDER_OLDEST,
  KRAIT_RUN_ORDER_SCORE,
  KRAIT_RUN_ORDER_LENGTH,
  KRAIT_RUN_ORDER_NAME,
} KraitRunOrder;

typedef enum
{
  KRAIT_RUN_KIND_ANY,
  KRAIT_RUN_KIND_STARRED,
  KRAIT_RUN_KIND_RANKED,
  KRAIT_RUN_KIND_UNRANKED,
  KRAIT_RUN_KIND_IMPORTED,
  KRAIT_RUN_KIND_DAMAGED,
} KraitRunKind;

typedef struct
{
  GStrv words; /* folded; a run has to have each of them */
  char *game;  /* NULL or empty for any */
  KraitRunKind kind;
  KraitRunOrder order;
  char *table; /* if set, the query is for this score table, and the members above do not count */
} KraitRunQuery;

void krait_run_query_set_search (KraitRunQuery *self, const char *text);
void krait_run_query_clear (KraitRunQuery *self);

/* A GtkCustomFilterFunc and a GCompareDataFunc, over KraitRuns. */
gboolean krait_run_query_matches (gpointer run, gpointer query);
int krait_run_query_compare (gconstpointer a, gconstpointer b, gpointer query);

/* The latest run of each score table among @runs, which come oldest first; the latest first. */
GPtrArray *krait_run_query_list_tables (GListModel *runs);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KraitRunQuery, krait_run_query_clear)
