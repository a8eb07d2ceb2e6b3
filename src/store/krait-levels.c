#include "krait-levels.h"

#include "krait-document.h"
#include "krait-error.h"
#include "krait-files.h"
#include "krait-games.h"
#include "krait-level-file.h"
#include "krait-level-resources.h"

#include <glib/gi18n.h>

#define RESOURCE_FOLDER "/games/krait/Krait/levels/"

static const char *const boards[] = { "classic", "small",     "medium", "large",   "huge",
                                      "endless", "courtyard", "arena",  "stadium", NULL };

/* The names in their files, for xgettext. */
G_GNUC_UNUSED static const char *const board_names[] = {
  N_ ("Classic"), N_ ("Small"),     N_ ("Medium"), N_ ("Large"),  N_ ("Huge"),
  N_ ("Endless"), N_ ("Courtyard"), N_ ("Arena"),  N_ ("Stadium")
};

const char *const *
krait_levels_get_boards (void)
{
  return boards;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(char *const *) a, *(char *const *) b);
}

GStrv
krait_levels_list (void)
{
  g_autofree char *folder = krait_files_data_path ("levels");
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *names = g_ptr_array_new ();
  const char *name;

  while (dir && (name = g_dir_read_name (dir)))
    if (krait_files_has_suffix (name, KRAIT_LEVEL_SUFFIX))
      g_ptr_array_add (names, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (names, compare_paths);

  for (int i = 0; boards[i]; i++)
    g_ptr_array_insert (names, i, g_strdup (boards[i]));
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

static gboolean
parse_built_in (KraitDocument *document, GBytes *text, GError **error)
{
  g_autofree char *name = NULL;

  if (!krait_document_parse (document, g_bytes_get_data (text, NULL), error))
    return FALSE;
  name = document->level->name;
  document->level->name = g_strdup (_ (name));
  return TRUE;
}

static gboolean
load_document (KraitDocument *document, const char *name, GError **error)
{
  g_autofree char *folded = g_ascii_strdown (name, -1);
  g_autofree char *resource = g_strconcat (RESOURCE_FOLDER, folded, KRAIT_LEVEL_SUFFIX, NULL);
  g_autoptr (GBytes) built_in =
      g_resource_lookup_data (krait_level_get_resource (), resource, 0, NULL);
  g_autofree char *folder = krait_files_data_path ("levels");
  g_autofree char *own = g_strconcat (folder, "/", name, KRAIT_LEVEL_SUFFIX, NULL);

  if (built_in)
    return parse_built_in (document, built_in, error);
  if (!g_file_test (name, G_FILE_TEST_EXISTS) && g_file_test (own, G_FILE_TEST_EXISTS))
    return krait_document_load (document, own, error);
  return krait_document_load (document, name, error);
}

KraitLevel *
krait_levels_load (const char *name, GError **error)
{
  g_auto (KraitDocument) document = { NULL };

  if (!load_document (&document, name, error))
    return NULL;
  if (krait_document_get_level (&document))
    return krait_level_ref (krait_document_get_level (&document));

  g_set_error_literal (error, KRAIT_ERROR, KRAIT_ERROR_INVALID, _ ("The replay has no level"));
  krait_files_prefix_error (error, name);
  return NULL;
}

const KraitGame *
krait_levels_get_game (void)
{
  const KraitGame *const *game = krait_games_get_all ();

  while (!(*game)->default_level)
    game++;
  return *game;
}
