#include "krait-files.h"
#include "krait-level-proof.h"
#include "krait-level-reach.h"
#include "krait-levels.h"
#include "krait-playback.h"
#include "krait-progress.h"

#define THREE_TURNS_MS 500

static void
assert_within_a_hand (KraitReplay *run)
{
  g_autofree gint64 *times = g_new (gint64, run->inputs->len);
  g_auto (KraitPlayback) playback = { 0 };

  krait_playback_init (&playback, run);
  for (guint i = 0; i < run->inputs->len; i++)
    {
      krait_playback_run_to (&playback, g_array_index (run->inputs, KraitInput, i).tick);
      times[i] = playback.sim.state->elapsed_ns / KRAIT_NS_PER_MS;
      if (i >= 2)
        g_assert_cmpint (times[i] - times[i - 2], >=, THREE_TURNS_MS);
    }
}

static void
test_stage (gconstpointer data)
{
  const KraitStage *stage = data;
  g_autoptr (KraitLevel) level = krait_levels_load (stage->id, NULL);
  g_autoptr (KraitReplay) run = krait_level_replay_proof (level);
  g_autofree guint8 *reach = krait_level_map_reach (level, 1);

  g_assert_cmpstr (level->name, ==, stage->name);
  g_assert_null (memchr (reach, KRAIT_REACH_CUT_OFF, krait_level_get_area (level)));
  g_assert_cmpuint (level->portals->len, <=, KRAIT_N_PORTAL_INKS);

  g_assert_nonnull (run);
  g_assert_true (krait_replay_verify (run, NULL));
  g_assert_cmpint (run->result.outcome, ==, KRAIT_WON);
  g_assert_cmpint (krait_level_award (level, TRUE, run->result.score, run->result.duration_ms), ==,
                   KRAIT_MEDAL_GOLD);
  g_assert_cmpint (krait_level_award (level, TRUE, level->medals[1], level->medals[1] * 1000), ==,
                   KRAIT_MEDAL_SILVER);
  g_assert_cmpint (krait_level_award (level, TRUE, 0, G_MAXINT), ==, KRAIT_MEDAL_BRONZE);
  g_assert_true (krait_campaign_get_stage (krait_campaign_find (&run->setup)) == stage);
  assert_within_a_hand (run);
}

static KraitReplay *
win (int stage, KraitMarks marks)
{
  g_autoptr (KraitLevel) level = krait_campaign_load (stage);
  KraitReplay *run = krait_level_replay_proof (level);

  run->marks = marks;
  return run;
}

static KraitProgress *
open_progress (void)
{
  KraitProgress *progress = krait_progress_new (g_get_user_data_dir ());

  while (!krait_progress_is_loaded (progress))
    g_main_context_iteration (NULL, TRUE);
  return progress;
}

static void
close_progress (KraitProgress *progress)
{
  g_assert_true (krait_disk_flush (krait_progress_get_disk (progress), NULL, NULL));
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_object_unref (progress);
}

static void
test_progress_only_grows (void)
{
  KraitProgress *progress = open_progress ();
  g_autoptr (KraitReplay) first = win (0, KRAIT_MARK_PAUSED);
  g_autoptr (KraitReplay) second = win (1, 0);
  guint32 best = first->result.duration_ms;

  g_assert_cmpint (krait_progress_record (progress, first), ==, KRAIT_MEDAL_GOLD);
  close_progress (progress);

  /* These come before the file has been read. */
  progress = krait_progress_new (g_get_user_data_dir ());
  first->result.duration_ms = second->result.duration_ms = 600000;
  g_assert_cmpint (krait_progress_record (progress, first), ==, KRAIT_MEDAL_BRONZE);
  g_assert_cmpint (krait_progress_record (progress, second), ==, KRAIT_MEDAL_BRONZE);
  close_progress (progress);

  progress = open_progress ();
  g_assert_cmpuint (krait_progress_get_record (progress, 0).result.duration_ms, ==, best);
  g_assert_cmpint (krait_progress_count_medals (progress), ==, 4);
  g_assert_cmpint (krait_progress_count_won (progress), ==, 2);
  g_assert_cmpint (krait_progress_find_next (progress), ==, 2);
  close_progress (progress);
}

static void
test_what_earns_nothing (void)
{
  static const KraitMarks marks[] = { KRAIT_MARK_AUTOPILOT, KRAIT_MARK_PRACTICE,
                                      KRAIT_MARK_IMPORTED };
  KraitProgress *progress = open_progress ();
  g_autoptr (KraitReplay) faster = win (0, 0);

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      g_autoptr (KraitReplay) run = win (0, marks[i]);

      krait_progress_record (progress, run);
    }
  g_assert_true (krait_setup_set_options (&faster->setup, "speed=fast", NULL));
  g_assert_true (krait_setup_prepare (&faster->setup, NULL));
  krait_progress_record (progress, faster);

  g_assert_cmpint (krait_progress_count_medals (progress), ==, 0);
  close_progress (progress);
}

static void
test_damaged_file_is_kept (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "campaign.json", NULL);
  g_autoptr (GDir) dir = NULL;

  g_assert_true (krait_files_store (path, "{", 1, NULL, NULL));
  close_progress (open_progress ());
  dir = g_dir_open (g_get_user_data_dir (), 0, NULL);
  g_assert_true (g_str_has_suffix (g_dir_read_name (dir), ".bak"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (int i = 0; i < KRAIT_N_STAGES; i++)
    {
      const KraitStage *stage = krait_campaign_get_stage (i);
      g_autofree char *path = g_strconcat ("/campaign/stored-run-wins-gold/", stage->id, NULL);

      g_test_add_data_func (path, stage, test_stage);
    }
  g_test_add_func ("/progress/only-grows", test_progress_only_grows);
  g_test_add_func ("/progress/what-earns-nothing", test_what_earns_nothing);
  g_test_add_func ("/progress/a-damaged-file-is-kept", test_damaged_file_is_kept);
  return g_test_run ();
}
