/* Every later Krait must verify the runs in rules-1, which the first release recorded. A change
 * that breaks one needs a new rules version. Add to them, and never change one. */

#include "krait-document.h"
#include "krait-games.h"
#include "krait-playback.h"

typedef struct
{
  const char *game;
  guint n_endings; /* all that its report can name */
} Expected;

/* Adds the run's choices, as "mode=twin", to @choices, and why it ended to @endings. */
static void
verify (const char *path, GHashTable *choices, GHashTable *endings)
{
  g_auto (KraitDocument) document = { NULL };
  g_auto (KraitPlayback) playback = { NULL };
  g_autoptr (GError) error = NULL;
  const KraitGame *game;
  KraitReport report;

  g_test_message ("%s", path);
  krait_document_load (&document, path, &error);
  g_assert_no_error (error);
  krait_playback_init (&playback, document.replay);
  krait_playback_verify (&playback, &error);
  g_assert_no_error (error);

  game = playback.sim.game;
  game->report (playback.sim.state, &report);
  if (report.ending)
    g_hash_table_add (endings, (gpointer) report.ending);
  for (guint i = 0; i < game->n_options; i++)
    g_hash_table_add (choices,
                      g_strdup_printf ("%s=%d", game->options[i].id,
                                       krait_setup_get_option (&document.replay->setup, i)));
}

static void
assert_every_choice (const KraitGame *game, GHashTable *choices)
{
  for (const KraitOption *option = game->options; option < game->options + game->n_options;
       option++)
    for (int value = 1; option->choices && value <= option->max; value++)
      {
        g_autofree char *choice = g_strdup_printf ("%s=%d", option->id, value);

        if (!g_hash_table_contains (choices, choice))
          g_test_fail_printf ("No run has %s=%s", option->id, option->choices[value - 1].id);
      }
}

static void
test_frozen_runs_verify (gconstpointer data)
{
  const Expected *expected = data;
  const KraitGame *game = krait_games_find (expected->game, NULL);
  const char *folder = g_test_get_filename (G_TEST_DIST, "frozen", "rules-1", NULL);
  g_autoptr (GHashTable) choices = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) endings = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (files)))
    if (g_str_has_prefix (name, game->id))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        verify (path, choices, endings);
      }
  assert_every_choice (game, choices);
  g_assert_cmpuint (g_hash_table_size (endings), ==, expected->n_endings);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/frozen/snake", &(Expected){ "snake", 16 }, test_frozen_runs_verify);
  g_test_add_data_func ("/frozen/blocks", &(Expected){ "blocks", 3 }, test_frozen_runs_verify);
  g_test_add_data_func ("/frozen/paddle", &(Expected){ "paddle", 1 }, test_frozen_runs_verify);
  return g_test_run ();
}
