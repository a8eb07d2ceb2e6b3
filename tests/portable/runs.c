/* `runs record N` writes N random runs of each game, and `runs verify N` reads and verifies them.
 * Each side draws the setups itself, so a level's identity and a day's arena must agree too. */

#include "krait-games.h"
#include "krait-playback.h"
#include "random-run.h"

#include <stdio.h>

/* The builds exchange these as they lie in memory. */
G_STATIC_ASSERT (sizeof (KraitInput) == 12 && sizeof (KraitResult) == 24);

static void
exchange (gboolean writes, gpointer data, gsize size)
{
  if (size > 0 && (writes ? fwrite (data, size, 1, stdout) : fread (data, size, 1, stdin)) != 1)
    g_error ("The runs end too soon");
}

static void
exchange_array (gboolean writes, GArray *array)
{
  guint32 length = array->len;

  exchange (writes, &length, sizeof length);
  g_array_set_size (array, length);
  exchange (writes, array->data, (gsize) length * g_array_get_element_size (array));
}

static gboolean
do_game (const KraitGame *game, gboolean records, guint64 n_runs)
{
  guint outcomes[KRAIT_LOST + 1] = { 0 };
  guint64 ticks = 0, milestones = 0;

  for (guint64 run = 0; run < n_runs; run++)
    {
      KraitRandom random = { run << 32 };
      g_auto (KraitSetup) setup = { NULL };
      g_auto (KraitPlayback) playback = { NULL };
      g_autoptr (KraitReplay) replay = NULL;
      g_autoptr (GError) error = NULL;

      random_run_set_up (&setup, game, &random);
      replay = records ? random_run_play (&setup, &random) : krait_replay_new (&setup);
      exchange (records, &replay->result, sizeof replay->result);
      exchange_array (records, replay->inputs);
      exchange_array (records, replay->checkpoints);

      krait_playback_init (&playback, replay);
      if (!krait_playback_verify (&playback, &error))
        {
          g_printerr ("%s, run %" G_GUINT64_FORMAT ": %s\n", game->id, run, error->message);
          return FALSE;
        }
      outcomes[replay->result.outcome]++;
      ticks += replay->result.ticks;
      milestones += playback.sim.state->milestones;
    }

  g_printerr ("%s: %u won, %u lost, %u unfinished; %" G_GUINT64_FORMAT " ticks, %" G_GUINT64_FORMAT
              " milestones\n",
              game->id, outcomes[KRAIT_WON], outcomes[KRAIT_LOST], outcomes[KRAIT_UNFINISHED],
              ticks, milestones);
  return TRUE;
}

int
main (int argc, char **argv)
{
  guint64 n_runs;

  if (argc != 3 || !g_ascii_string_to_unsigned (argv[2], 10, 1, G_MAXUINT32, &n_runs, NULL))
    {
      g_printerr ("usage: runs record|verify N\n");
      return 2;
    }

  for (const KraitGame *const *game = krait_games_get_all (); *game; game++)
    if (!do_game (*game, g_str_equal (argv[1], "record"), n_runs))
      return EXIT_FAILURE;
  return EXIT_SUCCESS;
}
