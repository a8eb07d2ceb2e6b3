/* Every later Krait must find in the files of formats-1 all that the first release did. That wrote
 * them, and each NAME.expected. Add to them, and never change one. */

#include "krait-capture-formats.h"
#include "krait-files.h"
#include "krait-level-text.h"
#include "krait-playback.h"
#include "krait-share-code.h"

static void
describe_rules (GString *text, const KraitLevel *level)
{
  static const char *const goals[] = {
    [KRAIT_GOAL_NONE] = "none", [KRAIT_GOAL_EAT] = "eat", [KRAIT_GOAL_SURVIVE] = "survive"
  };

  g_string_append_printf (text, "size %d %d\nwrap %d\nfood %d\nlength %d\n", level->width,
                          level->height, level->wrap, level->food, level->start_length);
  g_string_append_printf (text, "pace %d %d %d\ngoal %s %d\nmode %s\n", level->pace.start_ms,
                          level->pace.step_ms, level->pace.floor_ms, goals[level->goal.kind],
                          level->goal.amount, krait_modes[level->mode].id);
  g_string_append_printf (text, "medals %d %d %d\n", level->medals[0], level->medals[1],
                          level->medals[2]);
  if (level->has_seed)
    g_string_append_printf (text, "seed %" G_GUINT64_FORMAT "\n", level->seed);
}

static void
describe_level (GString *text, const KraitLevel *level)
{
  static const char *const kinds[] = { [KRAIT_PORTAL_ONE_WAY] = "one-way",
                                       [KRAIT_PORTAL_TWO_WAY] = "two-way",
                                       [KRAIT_PORTAL_RANDOM] = "random" };
  g_autofree char *identity = krait_level_dup_identity (level);
  g_autofree char *map = krait_level_to_text_map (level);
  const KraitProof *proof = krait_level_get_proof (level);

  g_string_append_printf (text, "level \"%s\" by \"%s\"\nidentity %s\n", level->name, level->author,
                          identity);
  describe_rules (text, level);
  for (guint i = 0; i < level->portals->len; i++)
    {
      KraitPortal portal = g_array_index (level->portals, KraitPortal, i);

      g_string_append_printf (text, "portal %s from %d,%d to %d,%d\n", kinds[portal.kind],
                              portal.from.x, portal.from.y, portal.to.x, portal.to.y);
    }
  g_string_append (text, map);
  if (proof)
    g_string_append_printf (text, "proof of %d points in %u ms\n", proof->score,
                            proof->duration_ms);
}

/* The digest covers every input, so that verifying shows them all to have been read. */
static void
describe_replay (GString *text, KraitReplay *replay)
{
  const KraitResult *result = &replay->result;
  g_autoptr (GError) error = NULL;

  krait_replay_verify (replay, &error);
  g_assert_no_error (error);
  g_string_append_printf (text, "replay \"%s\" by \"%s\"\ndate %" G_GINT64_FORMAT "\nmarks %#x\n",
                          replay->title, replay->player, replay->date, replay->marks);
  g_string_append_printf (text, "table %s\nseed %" G_GUINT64_FORMAT "\ninputs %u\n",
                          replay->setup.table, replay->setup.seed, replay->inputs->len);
  g_string_append_printf (text, "%s with %d points in %u ticks, %u ms\n",
                          krait_outcome_ids[result->outcome], result->score, result->ticks,
                          result->duration_ms);
  g_string_append_printf (text, "digest %016" G_GINT64_MODIFIER "x\n", result->digest);
}

static char *
describe (const char *content)
{
  g_auto (KraitDocument) document = { NULL };
  g_autoptr (GError) error = NULL;
  GString *text = g_string_new (NULL);

  krait_document_parse (&document, content, &error);
  g_assert_no_error (error);
  if (document.replay)
    describe_replay (text, document.replay);
  if (krait_document_get_level (&document))
    describe_level (text, krait_document_get_level (&document));
  return g_string_free (text, FALSE);
}

/* It must also lose nothing when it is saved or shared again. */
static void
test_opens_whole (gconstpointer path)
{
  g_autofree char *stem = g_strndup (path, strrchr (path, '.') - (const char *) path);
  g_autofree char *expected_path = g_strconcat (stem, ".expected", NULL);
  g_autofree char *expected = krait_files_read_text (expected_path, NULL);
  g_auto (KraitDocument) document = { NULL };
  g_autoptr (GError) error = NULL;
  char *forms[3];

  krait_document_load (&document, path, &error);
  g_assert_no_error (error);
  forms[0] = krait_files_read_text (path, NULL);
  forms[1] = krait_document_to_text (&document);
  forms[2] = krait_share_code_write (&document, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *form = forms[i];
      g_autofree char *found = describe (form);

      g_assert_cmpstr (found, ==, expected);
    }
}

static void
test_capture (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "frozen", "capture-1.csv", NULL);
  g_autofree char *stored = krait_files_read_text (path, NULL);
  g_autoptr (KraitCapture) capture = krait_capture_load (path, NULL);
  g_autoptr (GString) again = NULL;

  g_assert_nonnull (capture);
  again = krait_capture_to_csv (capture);
  g_assert_cmpstr (again->str, ==, stored);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = NULL;
  g_autoptr (GDir) files = NULL;
  const char *name;

  g_test_init (&argc, &argv, NULL);
  folder = g_test_build_filename (G_TEST_DIST, "frozen", "formats-1", NULL);
  files = g_dir_open (folder, 0, NULL);
  g_assert_nonnull (files);

  while ((name = g_dir_read_name (files)))
    if (!g_str_has_suffix (name, ".expected"))
      {
        g_autofree char *test = g_strconcat ("/formats-1/opens-whole/", name, NULL);

        g_test_add_data_func_full (test, g_build_filename (folder, name, NULL), test_opens_whole,
                                   g_free);
      }
  g_test_add_func ("/capture-1/opens-whole", test_capture);
  return g_test_run ();
}
