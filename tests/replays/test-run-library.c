#include "krait-document.h"
#include "krait-run-library.h"
#include "krait-session.h"
#include "support.h"

#include <glib/gstdio.h>

typedef struct
{
  char *folder;
  KraitRunLibrary *library;
  GPtrArray *mirror; /* follows the library by its signals alone */
} Fixture;

static void
follow (GListModel *model, guint position, guint removed, guint added, GPtrArray *mirror)
{
  g_ptr_array_remove_range (mirror, position, removed);
  for (guint i = position; i < position + added; i++)
    g_ptr_array_insert (mirror, (int) i, g_list_model_get_item (model, i));
}

static void
close_library (Fixture *fixture)
{
  g_assert_true (krait_library_flush (KRAIT_LIBRARY (fixture->library), NULL, NULL));
  while (g_main_context_iteration (NULL, FALSE))
    ;
  g_clear_object (&fixture->library);
  g_ptr_array_unref (fixture->mirror);
}

static void
open_library (Fixture *fixture)
{
  g_autofree char *cache = g_build_filename (fixture->folder, "cache", NULL);

  fixture->library = krait_run_library_new (fixture->folder, cache);
  fixture->mirror = g_ptr_array_new_with_free_func (g_object_unref);
  g_signal_connect (fixture->library, "items-changed", G_CALLBACK (follow), fixture->mirror);
  krait_library_scan (KRAIT_LIBRARY (fixture->library));
  while (!krait_library_is_loaded (KRAIT_LIBRARY (fixture->library)))
    g_main_context_iteration (NULL, TRUE);
}

static void
relaunch (Fixture *fixture)
{
  close_library (fixture);
  open_library (fixture);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->folder = g_dir_make_tmp (NULL, NULL);
  open_library (fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_autofree char *folder = fixture->folder;
  g_autoptr (GDir) dir = NULL;
  const char *name;

  close_library (fixture);
  dir = g_dir_open (folder, 0, NULL);
  while ((name = g_dir_read_name (dir)))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_unlink (path);
    }
  g_rmdir (folder);
}

/* Eats @n_foods, and is dated by the first letter of @id. */
static void
save (Fixture *fixture, const char *id, int n_foods, KraitMarks marks)
{
  g_autoptr (KraitLevel) level = support_level (">*****. ....... ....... ......*", "\"food\": 0");
  g_autoptr (KraitSession) session = support_snake_session (level, 0, "");
  g_autofree char *name = g_strconcat (id, ".kraitreplay", NULL);
  KraitReplay *replay;

  while (n_foods-- > 0)
    krait_session_tick (session);
  replay = krait_session_get_replay (session);
  replay->date = (guchar) id[0];
  replay->marks = marks;
  krait_run_library_save (fixture->library, name, replay);
}

static const KraitRunInfo *
info_at (Fixture *fixture, guint position)
{
  return krait_run_get_info (fixture->mirror->pdata[position]);
}

static void
assert_listed (Fixture *fixture, const char *expected)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  for (guint i = 0; i < fixture->mirror->len; i++)
    g_string_append_c (letters, info_at (fixture, i)->id[0]);
  g_assert_cmpstr (letters->str, ==, expected);
}

static GPtrArray *
pick (Fixture *fixture, const char *letters)
{
  GPtrArray *runs = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < fixture->mirror->len; i++)
    if (strchr (letters, info_at (fixture, i)->id[0]))
      g_ptr_array_add (runs, g_object_ref (fixture->mirror->pdata[i]));
  return runs;
}

static void
test_delete_and_undo (Fixture *fixture, gconstpointer data)
{
  KraitLibrary *library = KRAIT_LIBRARY (fixture->library);
  g_autoptr (GPtrArray) first = NULL;
  g_autoptr (GPtrArray) second = NULL;

  for (const char *id = "dbcae"; *id; id++)
    save (fixture, (char[]){ *id, 0 }, 1, 0);
  assert_listed (fixture, "abcde");

  first = pick (fixture, "bd");
  second = pick (fixture, "e");
  g_assert_cmpuint (krait_library_remove (library, first), ==, 2);
  g_assert_cmpuint (krait_library_remove (library, second), ==, 3);
  assert_listed (fixture, "ac");
  krait_library_restore (library);
  assert_listed (fixture, "abcde");
  krait_library_remove (library, second);
  krait_library_purge (library);
  krait_library_restore (library);
  assert_listed (fixture, "abcd");
  relaunch (fixture);
  assert_listed (fixture, "abcd");
}

static void
test_title_and_star_last (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) runs = g_ptr_array_new_with_free_func (g_object_unref);

  save (fixture, "a", 2, KRAIT_MARK_PAUSED);
  g_ptr_array_add (runs, krait_run_new_annotated (fixture->mirror->pdata[0], "<b>Mine</b>",
                                                  KRAIT_MARK_PAUSED | KRAIT_MARK_STARRED));
  krait_run_library_put (fixture->library, runs);

  /* As changed, as read from its file, and as read from the cache. */
  for (int i = 0; i < 3; i++, relaunch (fixture))
    {
      assert_listed (fixture, "a");
      g_assert_cmpstr (info_at (fixture, 0)->title, ==, "<b>Mine</b>");
      g_assert_cmpstr (info_at (fixture, 0)->problem, ==, "");
      g_assert_cmpint (info_at (fixture, 0)->marks, ==, KRAIT_MARK_PAUSED | KRAIT_MARK_STARRED);
    }
}

static void
test_best_is_own_and_ranked (Fixture *fixture, gconstpointer data)
{
  save (fixture, "a", 1, 0);
  save (fixture, "b", 2, KRAIT_MARK_PAUSED);
  save (fixture, "c", 2, 0);
  save (fixture, "d", 3, KRAIT_MARK_PRACTICE);
  save (fixture, "e", 4, KRAIT_MARK_IMPORTED);

  g_assert_true (krait_run_library_find_best (fixture->library, info_at (fixture, 0)->table,
                                              NULL) == fixture->mirror->pdata[1]);
  g_assert_false (krait_run_ranks (fixture->mirror->pdata[3]));
  g_assert_true (krait_run_ranks (fixture->mirror->pdata[4]));
}

static void
test_changed_file_is_checked_again (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = g_build_filename (fixture->folder, "a.kraitreplay", NULL);
  g_auto (KraitDocument) document = { NULL };
  g_autofree char *text = NULL;

  save (fixture, "a", 2, 0);
  relaunch (fixture);
  g_assert_true (krait_document_load (&document, path, NULL));
  g_assert_nonnull (krait_run_library_find_same (fixture->library, document.replay));

  document.replay->result.score = 90;
  text = krait_document_to_text (&document);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  relaunch (fixture);
  g_assert_nonnull (strstr (info_at (fixture, 0)->problem, "claims a score of 90"));
  g_assert_false (krait_run_ranks (fixture->mirror->pdata[0]));

  g_assert_true (g_file_set_contents (path, text, 200, NULL));
  relaunch (fixture);
  assert_listed (fixture, "a");
  g_assert_cmpstr (info_at (fixture, 0)->game, ==, "");
  g_assert_cmpstr (info_at (fixture, 0)->problem, !=, "");
}

static void
test_damaged_cache_alters_nothing (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = g_build_filename (fixture->folder, "cache", NULL);
  g_autoptr (GVariant) sound = NULL;
  g_autofree char *cache = NULL;
  gsize size;

  save (fixture, "a", 2, 0);
  relaunch (fixture);
  sound = g_variant_ref (krait_run_get_variant (fixture->mirror->pdata[0]));
  g_assert_true (g_file_get_contents (path, &cache, &size, NULL));
  for (gsize i = 0; i < size; i += 5)
    {
      cache[i] ^= 2;
      g_assert_true (g_file_set_contents_full (path, cache, (gssize) size, G_FILE_SET_CONTENTS_NONE,
                                               0600, NULL));
      cache[i] ^= 2;
      relaunch (fixture);
      assert_listed (fixture, "a");
      g_assert_cmpvariant (krait_run_get_variant (fixture->mirror->pdata[0]), sound);
    }
}

static void
test_name_in_another_encoding (Fixture *fixture, gconstpointer data)
{
  save (fixture, "caf\xe9", 1, 0);
  for (int i = 0; i < 3; i++, relaunch (fixture))
    assert_listed (fixture, "c");
}

#define ADD(path, test) g_test_add ("/run-library/" path, Fixture, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD ("delete-and-undo", test_delete_and_undo);
  ADD ("title-and-star-last", test_title_and_star_last);
  ADD ("best-is-own-and-ranked", test_best_is_own_and_ranked);
  ADD ("changed-file-is-checked-again", test_changed_file_is_checked_again);
  ADD ("damaged-cache-alters-nothing", test_damaged_cache_alters_nothing);
  ADD ("name-in-another-encoding", test_name_in_another_encoding);
  return g_test_run ();
}
