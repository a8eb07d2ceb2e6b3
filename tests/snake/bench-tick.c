/* Replays the last ticks of an autopilot's run inside measured(), for callgrind to count. */

#include "krait-playback.h"
#include "support.h"

void measured (KraitPlayback *playback);

G_GNUC_NO_INLINE void
measured (KraitPlayback *playback)
{
  krait_playback_run_to (playback, G_MAXUINT32);
}

int
main (int argc, char **argv)
{
  g_autoptr (KraitLevel) level = NULL;
  g_autoptr (KraitSession) session = NULL;
  g_auto (KraitPlayback) playback = { 0 };
  guint32 n_measured, n_ticks;

  g_return_val_if_fail (argc == 5, EXIT_FAILURE);
  level = krait_level_new ((int) strtol (argv[1], NULL, 10), (int) strtol (argv[2], NULL, 10));
  level->start_length = (int) strtol (argv[3], NULL, 10);
  level->tiles[krait_level_index (level, (KraitPoint){ level->width / 2, level->height / 2 })] =
      KRAIT_TILE_START + KRAIT_RIGHT;
  n_measured = strtol (argv[4], NULL, 10);
  n_ticks = level->start_length + n_measured;

  session = support_snake_session (level, 11, "");
  krait_session_set_autopilot (session, 0, TRUE);
  for (guint32 i = 0; i < n_ticks; i++)
    krait_session_tick (session);

  krait_playback_init (&playback, krait_session_get_replay (session));
  krait_playback_run_to (&playback, n_ticks - n_measured);
  measured (&playback);
  return playback.sim.state->ticks == n_ticks ? EXIT_SUCCESS : EXIT_FAILURE;
}
