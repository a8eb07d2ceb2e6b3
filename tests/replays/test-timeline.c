#include "krait-error.h"
#include "krait-games.h"
#include "krait-timeline.h"
#include "support.h"

#define MS ((gint64) KRAIT_NS_PER_MS)

static void
assert_matches_playback (KraitTimeline *timeline)
{
  const KraitSim *sim = krait_timeline_get_sim (timeline);
  g_auto (KraitPlayback) straight = { 0 };

  krait_playback_init (&straight, krait_timeline_get_replay (timeline));
  krait_playback_run_to (&straight, sim->state->ticks);
  while (krait_playback_peek (&straight))
    krait_playback_feed (&straight);
  g_assert_cmpmem (sim->state, sim->size, straight.sim.state, straight.sim.size);
}

static void
seek_at_random (KraitReplay *replay, KraitRandom *random)
{
  g_autoptr (KraitTimeline) timeline = krait_timeline_new (replay);
  const KraitState *state = krait_timeline_get_sim (timeline)->state;

  g_assert_no_error (krait_timeline_get_problem (timeline));
  for (int i = 0; i < 12; i++)
    {
      guint32 tick =
          i == 0 ? replay->result.ticks : krait_random_below (random, replay->result.ticks + 1);
      gint64 time_ns = (gint64) (krait_random_next (random) % krait_timeline_get_length (timeline));

      krait_timeline_seek (timeline, time_ns);
      g_assert_cmpint (state->elapsed_ns, <=, time_ns);
      g_assert_cmpint (state->elapsed_ns + state->tick_ns, >, time_ns);

      krait_timeline_seek (timeline, krait_timeline_get_end_of (timeline, tick));
      g_assert_cmpuint (state->ticks, ==, tick);
      g_assert_cmpint (krait_timeline_get_time_of (timeline, tick), ==, state->elapsed_ns);
      g_assert_cmpfloat (krait_timeline_get_progress (timeline), ==, 1);
      assert_matches_playback (timeline);
    }
}

static void
test_any_seek_equals_playback (void)
{
  KraitRandom random = { 3 };

  for (const KraitGame *const *game = krait_games_get_all (); *game; game++)
    for (int i = 0; i < 25; i++)
      {
        g_autoptr (KraitReplay) replay = support_random_replay (*game, &random, 3000);

        seek_at_random (replay, &random);
      }
}

static KraitReplay *
play_long_run (void)
{
  g_autoptr (KraitLevel) level = krait_level_new (30, 24);
  g_autoptr (KraitSession) session = NULL;

  level->tiles[100] = KRAIT_TILE_START + KRAIT_RIGHT;
  session = support_snake_session (level, 5, "speed=ramp food=2");
  krait_session_set_autopilot (session, 0, TRUE);
  for (int i = 0; i < 9000; i++)
    krait_session_tick (session);
  return krait_replay_ref (krait_session_get_replay (session));
}

static void
test_seeks_across_snapshots (void)
{
  g_autoptr (KraitReplay) replay = play_long_run ();
  KraitRandom random = { 4 };

  for (int i = 0; i < 5; i++)
    seek_at_random (replay, &random);
}

static void
test_events_are_the_meals (void)
{
  g_autoptr (KraitReplay) replay = play_long_run ();
  g_autoptr (KraitTimeline) timeline = krait_timeline_new (replay);
  const KraitState *state = krait_timeline_get_sim (timeline)->state;
  guint32 last_event = 0;

  for (guint32 tick = 1; tick <= replay->result.ticks; tick++)
    {
      guint32 before = state->milestones;

      krait_timeline_seek (timeline, krait_timeline_get_end_of (timeline, tick));
      g_assert_cmpuint (krait_timeline_get_previous_event (timeline, tick), ==, last_event);
      if (state->milestones == before && tick < replay->result.ticks)
        continue;
      while (last_event < tick)
        g_assert_cmpuint (krait_timeline_get_next_event (timeline, last_event++), ==, tick);
    }
  g_assert_cmpuint (state->milestones, >, 50);
}

static void
press (KraitSession *session, KraitDirection direction, int ms)
{
  krait_session_input (
      session, (KraitInput){ .action = direction, .value = 1, .phase = ms / KRAIT_PHASE_MS });
}

/* Two turns and a third too many; then the edge, and the saving key 20 ms after it. */
static KraitReplay *
play_late_key (void)
{
  g_autoptr (KraitLevel) level = support_level ("...... ...... ..>... ......", NULL);
  g_autoptr (KraitSession) session = support_snake_session (level, 1, "");

  press (session, KRAIT_UP, 10);
  press (session, KRAIT_LEFT, 50);
  press (session, KRAIT_DOWN, 90);
  while (!krait_session_is_over (session))
    krait_session_tick (session);
  press (session, KRAIT_UP, 20);
  press (session, KRAIT_UP, 250);
  return krait_replay_ref (krait_session_get_replay (session));
}

static void
assert_fates (KraitTimeline *timeline, gint64 time_ms, const char *expected)
{
  KraitKey keys[8];
  char fates[9] = "";
  guint n_keys;

  krait_timeline_seek (timeline, time_ms * MS);
  n_keys = krait_timeline_list_keys (timeline, 0, 1000 * MS, keys, G_N_ELEMENTS (keys));
  for (guint i = 0; i < n_keys; i++)
    fates[i] = ".WADL"[keys[n_keys - 1 - i].fate];
  g_assert_cmpstr (fates, ==, expected);
}

static void
test_fate_of_each_key (void)
{
  g_autoptr (KraitReplay) replay = play_late_key ();
  g_autoptr (KraitTimeline) timeline = krait_timeline_new (replay);
  KraitKey key;

  g_assert_no_error (krait_timeline_get_problem (timeline));
  g_assert_cmpuint (replay->result.ticks, ==, 4);
  assert_fates (timeline, 9, ".....");
  assert_fates (timeline, 10, "W....");
  assert_fates (timeline, 95, "WWD..");
  assert_fates (timeline, 100, "AWD..");
  assert_fates (timeline, 419, "AAD..");
  assert_fates (timeline, 420, "AADL.");
  assert_fates (timeline, 5000, "AADLL");
  assert_fates (timeline, 60, "WW...");

  g_assert_cmpuint (krait_timeline_list_keys (timeline, 400 * MS, 500 * MS, &key, 1), ==, 1);
  g_assert_cmpint (key.time_ns - krait_timeline_get_time_of (timeline, 4), ==, 20 * MS);
  g_assert_cmpint (krait_timeline_get_length (timeline), ==, 650 * MS);
}

static void
test_false_claim_still_plays (void)
{
  g_autoptr (KraitReplay) replay = play_late_key ();
  g_autoptr (KraitTimeline) timeline = NULL;

  replay->result.ticks = 100000;
  timeline = krait_timeline_new (replay);
  g_assert_error (krait_timeline_get_problem (timeline), KRAIT_ERROR, KRAIT_ERROR_MISMATCH);
  krait_timeline_seek (timeline, G_MAXINT64);
  g_assert_cmpuint (krait_timeline_get_sim (timeline)->state->ticks, ==, 4);
  g_assert_cmpuint (krait_timeline_get_next_event (timeline, 3), ==, 4);
}

static void
test_take_over_verifies (void)
{
  KraitRandom random = { 8 };

  for (const KraitGame *const *game = krait_games_get_all (); *game; game++)
    for (int i = 0; i < 25; i++)
      {
        g_autoptr (KraitReplay) replay = support_random_replay (*game, &random, 1000);
        g_autoptr (KraitSession) session =
            krait_session_new_from (replay, krait_random_below (&random, replay->result.ticks));
        g_autoptr (GError) error = NULL;

        for (int n = 0; n < 300 && !krait_session_is_over (session); n++)
          support_random_tick (session, &random);
        krait_replay_verify (krait_session_get_replay (session), &error);
        g_assert_no_error (error);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/timeline/any-seek-equals-playback", test_any_seek_equals_playback);
  g_test_add_func ("/timeline/seeks-across-snapshots", test_seeks_across_snapshots);
  g_test_add_func ("/timeline/events-are-the-meals", test_events_are_the_meals);
  g_test_add_func ("/timeline/fate-of-each-key", test_fate_of_each_key);
  g_test_add_func ("/timeline/false-claim-still-plays", test_false_claim_still_plays);
  g_test_add_func ("/timeline/take-over-verifies", test_take_over_verifies);
  return g_test_run ();
}
