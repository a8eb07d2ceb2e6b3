#include "krait-document.h"
#include "krait-error.h"
#include "krait-level-proof.h"
#include "krait-playback.h"
#include "support.h"

#define ROWS "###### #>.*.# #....# ######"

static KraitReplay *
run_straight (KraitLevel *level, guint64 seed)
{
  g_autoptr (KraitSession) session = support_snake_session (level, seed, "");

  while (!krait_session_is_over (session))
    krait_session_tick (session);
  return krait_replay_ref (krait_session_get_replay (session));
}

static KraitLevel *
new_proven (void)
{
  KraitLevel *level = support_level (ROWS, "\"food\": 0, \"medals\": {\"gold\": 1}");
  g_autoptr (KraitLevel) played = krait_level_copy (level);
  g_autoptr (KraitReplay) run = run_straight (played, 0);

  g_assert_true (krait_level_attach_proof (level, run, NULL));
  return level;
}

static KraitLevel *
reopen (KraitLevel *level)
{
  g_autofree char *text = krait_document_to_text (&(KraitDocument){ .level = level });
  KraitDocument document;

  g_assert_true (krait_document_parse (&document, text, NULL));
  return document.level;
}

static void
test_travels (void)
{
  g_autoptr (KraitLevel) level = new_proven ();
  g_autoptr (KraitLevel) opened = reopen (level);
  g_autoptr (KraitReplay) run = krait_level_replay_proof (opened);

  g_assert_cmpint (krait_level_get_proof (opened)->score, ==, 10);
  g_assert_cmpuint (krait_level_get_proof (opened)->duration_ms, ==, 200);
  g_assert_cmpint (opened->medals[2], ==, 1);
  g_assert_true (krait_replay_verify (run, NULL));
  g_assert_true (run->marks & KRAIT_MARKS_UNRANKED);
}

static void
test_stays_out_of_replays (void)
{
  g_autoptr (KraitLevel) level = new_proven ();
  g_autoptr (KraitReplay) run = run_straight (level, 0);
  g_autofree char *text = krait_document_to_text (&(KraitDocument){ .replay = run });

  g_assert_null (strstr (text, "proof"));
}

static void
test_lapses_and_revives (void)
{
  g_autoptr (KraitLevel) level = new_proven ();
  g_autoptr (KraitLevel) opened = NULL;

  g_free (level->name);
  level->name = g_strdup ("Renamed");
  level->medals[0] = 9;
  g_assert_nonnull (krait_level_get_proof (level));

  level->tiles[14] = KRAIT_TILE_WALL;
  g_assert_true (level->proof && !krait_level_get_proof (level));
  opened = reopen (level);
  g_assert_null (opened->proof);

  level->tiles[14] = KRAIT_TILE_FLOOR;
  g_assert_nonnull (krait_level_get_proof (level));
  level->wrap = TRUE;
  g_assert_null (krait_level_get_proof (level));
}

static void
test_false_proofs (void)
{
  static const char *const members[] = {
    "\"food\": 0, \"proof\": {\"seed\": \"0\", \"inputs\": \"AAA\"}", /* up, into the wall */
    "\"food\": 0, \"proof\": {\"seed\": \"0\", \"inputs\": \"?\"}",
    "\"food\": 0, \"proof\": {\"seed\": \"0\", \"inputs\": \"\", \"options\": \"cheat=1\"}",
    "\"food\": 0, \"seed\": \"5\", \"proof\": {\"seed\": \"0\", \"inputs\": \"\"}",
  };
  g_autoptr (KraitLevel) endless =
      support_level (">... .... ..*. ....",
                     "\"food\": 0, \"wrap\": true, \"proof\": {\"seed\": \"0\", \"inputs\": \"\"}");

  g_assert_true (endless->proof && !krait_level_get_proof (endless));
  for (guint i = 0; i < G_N_ELEMENTS (members); i++)
    {
      g_autoptr (KraitLevel) level = support_level (ROWS, members[i]);

      g_assert_true (level->proof && !krait_level_get_proof (level));
    }
}

static void
test_run_of_another_level (void)
{
  g_autoptr (KraitLevel) easy = support_level (ROWS, "\"food\": 0");
  g_autoptr (KraitLevel) hard = support_level ("###### #>...# #..*.# ######", "\"food\": 0");
  g_autoptr (KraitReplay) run = run_straight (easy, 0);
  g_autoptr (GError) error = NULL;

  g_assert_false (krait_level_attach_proof (hard, run, &error));
  g_assert_error (error, KRAIT_ERROR, KRAIT_ERROR_MISMATCH);
  g_assert_null (hard->proof);
}

static void
test_medals (void)
{
  g_autoptr (KraitLevel) race =
      support_level (ROWS, "\"food\": 0, \"medals\": {\"silver\": 20, \"gold\": 10}");
  g_autoptr (KraitLevel) open = support_level (ROWS, "\"medals\": {\"bronze\": 50, \"gold\": 200}");

  g_assert_cmpint (krait_level_award (race, TRUE, 10, 10000), ==, KRAIT_MEDAL_GOLD);
  g_assert_cmpint (krait_level_award (race, TRUE, 10, 10001), ==, KRAIT_MEDAL_SILVER);
  g_assert_cmpint (krait_level_award (race, TRUE, 10, 99000), ==, KRAIT_MEDAL_BRONZE);
  g_assert_cmpint (krait_level_award (race, FALSE, 10, 1000), ==, KRAIT_MEDAL_NONE);
  g_assert_cmpint (krait_level_award (open, FALSE, 40, 1), ==, KRAIT_MEDAL_NONE);
  g_assert_cmpint (krait_level_award (open, FALSE, 190, 1), ==, KRAIT_MEDAL_BRONZE);
  g_assert_cmpint (krait_level_award (open, FALSE, 200, 1), ==, KRAIT_MEDAL_GOLD);
}

/* The example in docs/level-format.md, whose hash is from sha256sum. */
static void
test_identity (void)
{
  g_autoptr (KraitLevel) level =
      support_level ("######## #..>.*.# #......# ########",
                     "\"food\": 0, \"seed\": \"7\", \"portals\": [{\"from\": [6, 2], \"to\": [6, "
                     "1], \"two_way\": true}, {\"from\": [1, 2], \"to\": \"random\"}]");
  g_autofree char *identity = krait_level_dup_identity (level);

  g_assert_cmpstr (identity, ==,
                   "e169590e0ae99719f4eb071ea05093523486930f588e8a226917e3a6eba60042");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/proof/travels-with-the-level", test_travels);
  g_test_add_func ("/proof/stays-out-of-replays", test_stays_out_of_replays);
  g_test_add_func ("/proof/lapses-and-revives", test_lapses_and_revives);
  g_test_add_func ("/proof/a-false-one-lapses", test_false_proofs);
  g_test_add_func ("/proof/needs-a-win-of-this-level", test_run_of_another_level);
  g_test_add_func ("/level/medals-follow-the-marks", test_medals);
  g_test_add_func ("/level/identity-is-as-documented", test_identity);
  return g_test_run ();
}
