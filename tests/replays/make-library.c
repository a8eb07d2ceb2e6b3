/* make-library FOLDER COUNT: fills a folder with runs like a player's, for tests and benchmarks. */

#include "krait-document.h"
#include "krait-levels.h"
#include "support.h"

#define FIRST_DATE 1767225600
#define SECONDS_APART 3000
#define MAX_DRIFT_TICKS 100 /* on a wrapping board it may never crash */
#define N_GAMES 200         /* played; further runs repeat them under other dates */

/* The autopilot plays for a while and lets go; the key that follows comes too late. */
static KraitReplay *
play (KraitRandom *random)
{
  static const char *const names[] = { "classic", "classic", "courtyard" };
  static const char *const options[] = { "", "speed=fast", "speed=ramp" };
  g_autoptr (KraitLevel) level = krait_levels_load (names[krait_random_below (random, 3)], NULL);
  const char *chosen = options[krait_random_below (random, 3)];
  g_autoptr (KraitSession) session =
      support_snake_session (level, krait_random_next (random), chosen);

  krait_session_set_autopilot (session, 0, TRUE);
  for (guint left = 100 + krait_random_below (random, 2000);
       left > 0 && !krait_session_is_over (session); left--)
    krait_session_tick (session);

  krait_session_set_autopilot (session, 0, FALSE);
  for (int left = MAX_DRIFT_TICKS; left > 0 && !krait_session_is_over (session); left--)
    krait_session_tick (session);
  krait_session_input (session, (KraitInput){ .value = 1, .phase = 20 / KRAIT_PHASE_MS });
  return krait_replay_ref (krait_session_get_replay (session));
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) games =
      g_ptr_array_new_with_free_func ((GDestroyNotify) krait_replay_unref);
  KraitRandom random = { 1 };
  guint64 count;

  if (argc != 3 || !g_ascii_string_to_unsigned (argv[2], 10, 0, G_MAXINT, &count, NULL) ||
      g_mkdir_with_parents (argv[1], 0700) != 0)
    return EXIT_FAILURE;

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%05u.kraitreplay", argv[1], i);
      g_autofree char *text = NULL;
      KraitReplay *replay;

      if (i < N_GAMES)
        g_ptr_array_add (games, play (&random));
      replay = games->pdata[i % N_GAMES];
      replay->date = FIRST_DATE + (gint64) i * SECONDS_APART;
      text = krait_document_to_text (&(KraitDocument){ .replay = replay });
      if (!g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL))
        return EXIT_FAILURE;
    }
  return EXIT_SUCCESS;
}
