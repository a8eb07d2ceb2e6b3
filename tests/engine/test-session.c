/* What must hold for every game in the list. */

#include "krait-document.h"
#include "krait-error.h"
#include "krait-input-script.h"
#include "krait-playback.h"
#include "support.h"

#define N_RUNS 40
#define N_TICKS 700

static void
test_saved_equals_live (gconstpointer game)
{
  KraitRandom random = { 4 };

  for (int i = 0; i < N_RUNS; i++)
    {
      g_autoptr (KraitReplay) live = support_random_replay (game, &random, N_TICKS);
      g_autofree char *text = krait_document_to_text (&(KraitDocument){ .replay = live });
      g_autofree char *again = NULL;
      g_auto (KraitDocument) loaded = { NULL };
      g_autoptr (GError) error = NULL;

      if (krait_document_parse (&loaded, text, &error))
        krait_replay_verify (loaded.replay, &error);
      g_assert_no_error (error);
      g_assert_cmphex (loaded.replay->result.digest, ==, live->result.digest);

      again = krait_document_to_text (&loaded);
      g_assert_cmpstr (again, ==, text);
    }
}

static gboolean
alter (KraitReplay *replay, int how, KraitRandom *random)
{
  guint index = krait_random_below (random, MAX (replay->inputs->len, 1));
  KraitInput *input =
      replay->inputs->len > 0 ? &g_array_index (replay->inputs, KraitInput, index) : NULL;

  if (how == 0)
    replay->result.score += 10;
  else if (how == 1)
    replay->result.outcome = replay->result.outcome == KRAIT_WON ? KRAIT_LOST : KRAIT_WON;
  else if (how == 2)
    replay->result.ticks--;
  else if (how == 3)
    replay->result.duration_ms--;
  else if (how == 4)
    replay->setup.seed++;
  else if (how == 5 && input)
    input->action = (input->action + 1) % replay->setup.game->n_actions;
  else if (how == 6 && input)
    input->phase++;
  else if (how == 7 && input)
    g_array_remove_index (replay->inputs, index);
  else
    return FALSE;
  return TRUE;
}

static void
test_altered_does_not_verify (gconstpointer game)
{
  KraitRandom random = { 5 };

  for (int i = 0; i < N_RUNS; i++)
    {
      g_autoptr (KraitReplay) honest = support_random_replay (game, &random, N_TICKS);

      for (int how = 0; how < 8; how++)
        {
          g_autoptr (KraitReplay) altered = krait_replay_copy (honest);
          g_autoptr (GError) error = NULL;

          if (!alter (altered, how, &random))
            continue;
          krait_replay_verify (altered, &error);
          g_assert_error (error, KRAIT_ERROR, KRAIT_ERROR_MISMATCH);
        }
    }
}

static void
test_continued_verifies (gconstpointer game)
{
  KraitRandom random = { 6 };

  for (int i = 0; i < N_RUNS; i++)
    {
      g_autoptr (KraitReplay) before = support_random_replay (game, &random, N_TICKS);
      guint32 ticks = krait_random_below (&random, before->result.ticks);
      g_autoptr (KraitSession) session = krait_session_new_from (before, ticks);
      g_autoptr (GError) error = NULL;

      g_assert_cmpuint (krait_session_get_replay (session)->result.ticks, ==, ticks);
      krait_session_set_autopilot (session, 0, TRUE);
      for (int tick = 0; tick < N_TICKS && !krait_session_is_over (session); tick++)
        support_random_tick (session, &random);
      krait_session_release_all (session);

      krait_replay_verify (krait_session_get_replay (session), &error);
      g_assert_no_error (error);
    }
}

static void
test_script_keeps_the_inputs (gconstpointer game)
{
  KraitRandom random = { 7 };

  for (int i = 0; i < N_RUNS; i++)
    {
      g_autoptr (KraitReplay) replay = support_random_replay (game, &random, N_TICKS);
      g_autofree char *script = krait_input_script_write (replay);
      g_autoptr (GArray) inputs = krait_input_script_read (&replay->setup, script, NULL);

      g_assert_cmpuint (inputs->len, ==, replay->inputs->len);
      for (guint k = 0; k < inputs->len; k++)
        {
          KraitInput a = g_array_index (inputs, KraitInput, k),
                     b = g_array_index (replay->inputs, KraitInput, k);

          g_assert_true (a.tick == b.tick && a.player == b.player && a.action == b.action &&
                         a.value == b.value);
        }
    }
}

static void
test_ends_at_the_time_limit (void)
{
  g_autoptr (KraitLevel) level = support_level (
      ".... ..>. .... ....",
      "\"wrap\": true, \"food\": 0, \"goal\": {\"eat\": 1}, \"speed\": {\"start\": 1999}");
  g_autoptr (KraitSession) session = support_snake_session (level, 0, "");

  while (!krait_session_is_over (session))
    krait_session_tick (session);

  g_assert_cmpint (krait_session_get_replay (session)->result.outcome, ==, KRAIT_UNFINISHED);
  g_assert_cmpuint (krait_session_get_replay (session)->result.ticks, ==, 24 * 3600 * 1000 / 1999);
}

static void
test_ends_before_the_file_limit (void)
{
  g_autoptr (KraitLevel) level = support_level (".... ..>. .... ....", NULL);
  g_autoptr (KraitSession) session = support_snake_session (level, 0, "");
  g_auto (KraitDocument) loaded = { NULL };
  g_autofree char *text = NULL;

  for (int i = 0; i < KRAIT_SESSION_MAX_INPUTS + 10; i++)
    krait_session_input (session, (KraitInput){ .phase = KRAIT_MAX_PHASE, .value = 1 });
  g_assert_true (krait_session_is_over (session));

  text = krait_document_to_text (&(KraitDocument){ .replay = krait_session_get_replay (session) });
  g_assert_cmpuint (strlen (text), <, 16 << 20);
  g_assert_true (krait_document_parse (&loaded, text, NULL) &&
                 krait_replay_verify (loaded.replay, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  support_add_for_each_game ("saved-equals-live", test_saved_equals_live);
  support_add_for_each_game ("altered-does-not-verify", test_altered_does_not_verify);
  support_add_for_each_game ("continued-verifies", test_continued_verifies);
  support_add_for_each_game ("script-keeps-the-inputs", test_script_keeps_the_inputs);
  g_test_add_func ("/session/ends-at-the-time-limit", test_ends_at_the_time_limit);
  g_test_add_func ("/session/ends-before-the-file-limit", test_ends_before_the_file_limit);
  return g_test_run ();
}
