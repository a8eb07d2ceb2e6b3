#include "krait-files.h"
#include "krait-level-library.h"
#include "support.h"

#include <glib/gstdio.h>

static void
scan (KraitLevelLibrary *library)
{
  krait_library_scan (KRAIT_LIBRARY (library));
  while (!krait_library_is_loaded (KRAIT_LIBRARY (library)))
    g_main_context_iteration (NULL, TRUE);
}

static KraitLevelLibrary *
open_library (void)
{
  KraitLevelLibrary *library = krait_level_library_new (g_get_user_data_dir ());

  scan (library);
  return library;
}

static void
settle (KraitLevelLibrary *library)
{
  g_assert_true (krait_library_flush (KRAIT_LIBRARY (library), NULL, NULL));
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static guint
count (KraitLevelLibrary *library)
{
  return g_list_model_get_n_items (G_LIST_MODEL (library));
}

static guint
count_on_disk (void)
{
  g_autoptr (KraitLevelLibrary) library = open_library ();

  return count (library);
}

static KraitLevelEntry *
get_first (KraitLevelLibrary *library)
{
  return g_list_model_get_item (G_LIST_MODEL (library), 0);
}

static void
test_same_name (void)
{
  g_autoptr (KraitLevelLibrary) library = open_library ();
  g_autoptr (KraitLevel) level = support_level (">... .... .... ....", "\"name\": \"../Ünï code\"");

  for (int i = 0; i < 2; i++)
    {
      g_autofree char *id = krait_level_library_make_id (level);

      g_assert_true (g_str_has_prefix (id, "uni-code-"));
      krait_level_library_save (library, id, level);
      krait_level_library_save (library, id, level);
    }
  g_assert_cmpuint (count (library), ==, 2);
  settle (library);
  g_assert_cmpuint (count_on_disk (), ==, 2);
}

static void
test_import (void)
{
  g_autoptr (KraitLevel) level = support_level (">... .... .... ....", "\"name\": \"Twin\"");
  g_autoptr (KraitLevel) other = support_level (">... .... .... ...#", "\"name\": \"Twin\"");

  for (int launch = 0; launch < 2; launch++)
    {
      g_autoptr (KraitLevelLibrary) library = krait_level_library_new (g_get_user_data_dir ());

      krait_level_library_import (library, level);
      scan (library);
      krait_level_library_import (library, other);
      settle (library);
      g_assert_cmpuint (count_on_disk (), ==, 2);
    }
}

static void
test_large_draft (void)
{
  g_autoptr (KraitLevelLibrary) library = krait_level_library_new (g_get_user_data_dir ());
  g_autoptr (KraitLevel) draft = krait_level_new (300, 200);
  g_autoptr (KraitLevelLibrary) later = NULL;
  g_autoptr (KraitLevelEntry) entry = NULL;
  g_autoptr (KraitLevel) again = NULL;

  draft->tiles[1234] = KRAIT_TILE_WALL;
  krait_library_scan (KRAIT_LIBRARY (library));
  krait_level_library_save (library, "draft.kraitlevel", draft);
  scan (library);
  g_assert_cmpuint (count (library), ==, 1);
  settle (library);

  later = open_library ();
  entry = get_first (later);
  again = krait_level_entry_load (entry, NULL);
  g_assert_nonnull (strstr (krait_level_entry_get_info (entry)->problem, "no start"));
  g_assert_cmpmem (again->tiles, krait_level_get_area (again), draft->tiles,
                   krait_level_get_area (draft));
}

static void
test_delete_and_undo (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "bad.kraitlevel", NULL);
  g_autoptr (KraitLevelLibrary) library = NULL;
  g_autoptr (KraitLevelEntry) entry = NULL;
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();

  g_assert_true (krait_files_store (path, "{", 1, NULL, NULL));
  library = open_library ();
  entry = get_first (library);
  g_ptr_array_add (entries, entry);
  g_assert_nonnull (krait_level_entry_get_info (entry)->problem);

  krait_library_remove (KRAIT_LIBRARY (library), entries);
  g_assert_cmpuint (count (library), ==, 0);
  krait_library_restore (KRAIT_LIBRARY (library));
  krait_library_purge (KRAIT_LIBRARY (library));
  settle (library);
  g_assert_cmpuint (count (library), ==, 1);
  g_assert_cmpuint (count_on_disk (), ==, 1);

  krait_library_remove (KRAIT_LIBRARY (library), entries);
  settle (library);
  g_assert_cmpuint (count_on_disk (), ==, 0);
}

static void
count_failure (int *failures)
{
  ++*failures;
}

static void
test_failed_write (void)
{
  g_autofree char *folder = krait_files_data_path ("levels");
  g_autofree char *path = g_build_filename (folder, "a.kraitlevel", NULL);
  g_autoptr (KraitLevelLibrary) library = krait_level_library_new (folder);
  g_autoptr (KraitLevel) level = krait_level_new (4, 4);
  int failures = 0;

  g_assert_true (krait_files_store (folder, "in the way", 1, NULL, NULL));
  g_signal_connect_swapped (library, "failed", G_CALLBACK (count_failure), &failures);
  krait_level_library_save (library, "a.kraitlevel", level);
  krait_level_library_save (library, "a.kraitlevel", level);
  while (failures == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_false (krait_library_flush (KRAIT_LIBRARY (library), NULL, NULL));

  g_assert_cmpint (g_remove (folder), ==, 0);
  settle (library);
  g_assert_cmpint (failures, ==, 1);
  g_assert_true (g_file_test (path, G_FILE_TEST_IS_REGULAR));
}

static void
wait_for_count (KraitLevelLibrary *library, guint wanted)
{
  while (count (library) != wanted)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_follows_the_folder (void)
{
  g_autofree char *folder = krait_files_data_path ("levels");
  g_autofree char *moved = krait_files_data_path ("moved");
  g_autofree char *path = g_build_filename (folder, "A.KRAITLEVEL", NULL);
  g_autoptr (KraitLevelLibrary) library = krait_level_library_new (folder);

  scan (library);
  g_assert_true (krait_files_store (path, "{", 1, NULL, NULL));
  wait_for_count (library, 1);
  g_assert_cmpint (g_rename (folder, moved), ==, 0);
  wait_for_count (library, 0);
  g_assert_cmpint (g_rename (moved, folder), ==, 0);
  wait_for_count (library, 1);
  g_assert_cmpint (g_remove (path), ==, 0);
  wait_for_count (library, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/library/one-name-twice", test_same_name);
  g_test_add_func ("/library/a-large-unplayable-draft-comes-back", test_large_draft);
  g_test_add_func ("/library/a-level-is-imported-once", test_import);
  g_test_add_func ("/library/delete-and-undo", test_delete_and_undo);
  g_test_add_func ("/library/a-failed-write-is-tried-again", test_failed_write);
  g_test_add_func ("/library/follows-a-folder-that-comes-and-goes", test_follows_the_folder);
  return g_test_run ();
}
