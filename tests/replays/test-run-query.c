#include "krait-run-query.h"
#include "support.h"

static void
add_run (GListStore *runs, const char *title, const char *options, int n_foods, KraitMarks marks)
{
  g_autoptr (KraitLevel) level = support_level (">*****. ....... ....... ......*", "\"food\": 0");
  g_autoptr (KraitSession) session = support_snake_session (level, 0, options);
  g_autoptr (KraitRun) plain = NULL;
  g_autoptr (KraitRun) run = NULL;
  KraitReplay *replay;

  while (n_foods-- > 0)
    krait_session_tick (session);
  replay = krait_session_get_replay (session);
  replay->date = g_list_model_get_n_items (G_LIST_MODEL (runs)) + 1;
  plain = krait_run_new (title, replay, NULL);
  run = krait_run_new_annotated (plain, title, marks);
  g_list_store_append (runs, run);
}

static GListStore *
make_runs (void)
{
  GListStore *runs = g_list_store_new (KRAIT_TYPE_RUN);

  add_run (runs, "b Café", "", 2, KRAIT_MARK_STARRED);
  add_run (runs, "D", "", 4, KRAIT_MARK_PRACTICE);
  add_run (runs, "a", "speed=slow", 3, 0);
  add_run (runs, "c", "", 2, KRAIT_MARK_IMPORTED);
  return runs;
}

/* @expected has the first letter of each title. */
static void
assert_shows (KraitRunQuery query, const char *search, const char *expected)
{
  g_autoptr (GListStore) runs = make_runs ();
  g_autoptr (GString) letters = g_string_new (NULL);

  krait_run_query_set_search (&query, search);
  g_list_store_sort (runs, krait_run_query_compare, &query);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (runs)); i++)
    {
      g_autoptr (KraitRun) run = g_list_model_get_item (G_LIST_MODEL (runs), i);

      if (krait_run_query_matches (run, &query))
        g_string_append_c (letters, krait_run_get_info (run)->title[0]);
    }
  g_assert_cmpstr (letters->str, ==, expected);
  krait_run_query_clear (&query);
}

static void
test_orders (void)
{
  assert_shows ((KraitRunQuery){ .order = KRAIT_RUN_ORDER_NEWEST }, "", "caDb");
  assert_shows ((KraitRunQuery){ .order = KRAIT_RUN_ORDER_OLDEST }, "", "bDac");
  assert_shows ((KraitRunQuery){ .order = KRAIT_RUN_ORDER_SCORE }, "", "Dacb");
  assert_shows ((KraitRunQuery){ .order = KRAIT_RUN_ORDER_LENGTH }, "", "aDcb");
  assert_shows ((KraitRunQuery){ .order = KRAIT_RUN_ORDER_NAME }, "", "abcD");
}

static void
test_filters_and_search (void)
{
  assert_shows ((KraitRunQuery){ .kind = KRAIT_RUN_KIND_STARRED }, "", "b");
  assert_shows ((KraitRunQuery){ .kind = KRAIT_RUN_KIND_UNRANKED }, "", "D");
  assert_shows ((KraitRunQuery){ .kind = KRAIT_RUN_KIND_IMPORTED }, "", "c");
  assert_shows ((KraitRunQuery){ .game = g_strdup ("paddle") }, "", "");
  assert_shows ((KraitRunQuery){ 0 }, " CAFE  snake ", "b");
  assert_shows ((KraitRunQuery){ .kind = KRAIT_RUN_KIND_RANKED }, "slow", "a");
}

static void
test_score_tables (void)
{
  g_autoptr (GListStore) runs = make_runs ();
  g_autoptr (GPtrArray) tables = krait_run_query_list_tables (G_LIST_MODEL (runs));

  g_assert_cmpuint (tables->len, ==, 2);
  assert_shows ((KraitRunQuery){ .table = g_strdup (krait_run_get_info (tables->pdata[0])->table) },
                "", "bc");
  assert_shows ((KraitRunQuery){ .table = g_strdup (krait_run_get_info (tables->pdata[1])->table) },
                "", "a");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/run-query/orders", test_orders);
  g_test_add_func ("/run-query/filters-and-search", test_filters_and_search);
  g_test_add_func ("/run-query/score-tables", test_score_tables);
  return g_test_run ();
}
