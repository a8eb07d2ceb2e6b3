#include "krait-attempt.h"
#include "support.h"

#include <glib/gstdio.h>

#define HARD_DROP 3 /* as docs/blocks.md numbers it */

static void
wait_for_ticks (KraitAttempt *attempt, guint32 ticks)
{
  while (krait_session_get_sim (krait_attempt_get_session (attempt))->state->ticks < ticks)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_an_older_attempt_never_overwrites_its_continuation (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autoptr (KraitRunLibrary) runs = krait_run_library_new (folder, "/dev/null");
  g_autoptr (KraitLevel) level = support_level (
      "..>* .... .... ....",
      "\"wrap\": true, \"food\": 0, \"goal\": {\"eat\": 9}, \"speed\": {\"start\": 20}");
  g_autoptr (KraitAttempt) older =
      krait_attempt_new (support_snake_session (level, 0, ""), runs, NULL);
  g_autoptr (KraitAttempt) newer = NULL;
  g_autofree char *id = NULL;
  KraitReplay *paused;

  krait_attempt_input (older, (KraitInput){ .action = KRAIT_RIGHT, .value = 1 });
  wait_for_ticks (older, 2);
  krait_attempt_pause (older);
  id = g_strdup (krait_attempt_get_id (older));
  paused = krait_session_get_replay (krait_attempt_get_session (older));

  newer = krait_attempt_new (krait_session_new_from (paused, paused->result.ticks), runs, id);
  krait_attempt_resume (newer);
  wait_for_ticks (newer, paused->result.ticks + 10);
  krait_attempt_suspend (newer);
  krait_attempt_suspend (older);

  g_assert_cmpuint (krait_run_get_info (krait_run_library_find (runs, id))->result.ticks, >=,
                    paused->result.ticks + 10);

  krait_library_delete (KRAIT_LIBRARY (runs), id);
  krait_library_delete (KRAIT_LIBRARY (runs), krait_attempt_get_id (older));
  g_assert_true (krait_library_flush (KRAIT_LIBRARY (runs), NULL, NULL));
  g_assert_cmpint (g_rmdir (folder), ==, 0);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
test_a_late_drop_spares_the_next_piece (void)
{
  const KraitInput drop = { .action = HARD_DROP, .value = 1 };
  KraitSession *session = support_session ("blocks", NULL, 1, "");
  g_autoptr (KraitAttempt) attempt = krait_attempt_new (session, NULL, NULL);
  const KraitState *state = krait_session_get_sim (session)->state;
  GArray *inputs = krait_session_get_replay (session)->inputs;

  while (state->n_cues == 0 || state->cue != KRAIT_CUE_LAND)
    krait_session_tick (session);
  for (int tick = 0; tick < KRAIT_STEPS_PER_SECOND / 10; tick++)
    {
      krait_attempt_input (attempt, drop);
      krait_session_tick (session);
    }
  g_assert_cmpuint (inputs->len, ==, 0);

  /* After a drop of the player's own, the next may follow at once. */
  for (guint n_drops = 1; n_drops <= 2; n_drops++)
    {
      krait_attempt_input (attempt, drop);
      krait_session_tick (session);
      g_assert_cmpuint (inputs->len, ==, n_drops);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/attempt/never-overwrites-its-continuation",
                   test_an_older_attempt_never_overwrites_its_continuation);
  g_test_add_func ("/attempt/a-late-drop-spares-the-next-piece",
                   test_a_late_drop_spares_the_next_piece);
  return g_test_run ();
}
