#include "runs.h"

#include "krait-levels.h"

#define WANDER_TICKS 3000
#define WANDER_TURNS 600
#define HELD_TICKS 36000
#define N_HELD_KEYS 7

static void
sign (KraitReplay *replay)
{
  g_free (replay->player);
  replay->player = g_strdup ("Player Number One");
  replay->date = 1798900000;
  replay->marks = KRAIT_MARK_PAUSED;
}

static gboolean
survives (const KraitSim *sim, KraitDirection direction)
{
  g_auto (KraitSim) trial = { NULL };

  krait_sim_init_copy (&trial, sim);
  krait_sim_input (&trial, &(KraitInput){ .action = direction, .value = 1 });
  krait_sim_tick (&trial);
  return trial.state->outcome == KRAIT_UNFINISHED;
}

static KraitReplay *
wander (KraitLevel *level, KraitRandom *random)
{
  g_autoptr (KraitSession) session = support_snake_session (level, krait_random_next (random), "");
  const KraitSim *sim = krait_session_get_sim (session);
  KraitStart starts[KRAIT_LEVEL_MAX_STARTS];
  KraitDirection heading;

  krait_level_find_starts (level, starts);
  heading = starts[0].heading;
  while (sim->state->ticks < WANDER_TICKS && !krait_session_is_over (session))
    {
      KraitDirection turn = (heading + 1 + 2 * krait_random_below (random, 2)) % KRAIT_N_DIRECTIONS;

      if (krait_random_below (random, 100) < 17 || !survives (sim, heading))
        {
          heading = survives (sim, turn) ? turn : krait_direction_opposite (turn);
          krait_session_input (
              session, (KraitInput){ .action = heading,
                                     .value = 1,
                                     .phase = krait_random_below (random, 100 / KRAIT_PHASE_MS) });
        }
      krait_session_tick (session);
    }
  return krait_replay_ref (krait_session_get_replay (session));
}

KraitReplay *
runs_new_wandering (guint64 seed)
{
  g_autoptr (KraitLevel) level = krait_levels_load ("classic", NULL);
  KraitRandom random = { seed };

  for (;;)
    {
      g_autoptr (KraitReplay) replay = wander (level, &random);

      sign (replay);
      if (replay->result.ticks == WANDER_TICKS && replay->inputs->len >= WANDER_TURNS)
        return g_steal_pointer (&replay);
    }
}

KraitReplay *
runs_new_piloted (const char *level_name, const char *options, guint32 ticks)
{
  g_autoptr (KraitLevel) level = krait_levels_load (level_name, NULL);
  g_autoptr (KraitSession) session = support_snake_session (level, 1, options);

  krait_session_set_autopilot (session, 0, TRUE);
  while (ticks-- > 0 && !krait_session_is_over (session))
    krait_session_tick (session);
  return krait_replay_ref (krait_session_get_replay (session));
}

const KraitGame *
runs_get_held_game (void)
{
  static const KraitAction actions[] = {
    { "a", "", KRAIT_ACTION_HOLD }, { "b", "", KRAIT_ACTION_HOLD }, { "c", "", KRAIT_ACTION_HOLD },
    { "d", "", KRAIT_ACTION_HOLD }, { "e", "", KRAIT_ACTION_HOLD }, { "f", "", KRAIT_ACTION_HOLD },
    { "g", "", KRAIT_ACTION_HOLD }, { "h", "", KRAIT_ACTION_TAP },  { "i", "", KRAIT_ACTION_AXIS },
  };
  static const KraitGame game = { .id = "held",
                                  .rules_version = 1,
                                  .checkpoint_ticks = 2048,
                                  .actions = actions,
                                  .n_actions = G_N_ELEMENTS (actions) };

  return &game;
}

KraitReplay *
runs_new_held (guint64 seed, guint n_inputs)
{
  const KraitGame *game = runs_get_held_game ();
  KraitRandom random = { seed };
  KraitReplay *replay = krait_replay_new (&(KraitSetup){ game, NULL, krait_random_next (&random) });
  KraitInput input = { 0 };

  for (guint i = 0; i < n_inputs; i++)
    {
      input.value = i % 2 == 0;
      input.phase = krait_random_below (&random, 2);
      input.tick +=
          5 + krait_random_below (&random, input.value ? 4 * HELD_TICKS / n_inputs - 45 : 25);
      if (input.value)
        input.action = krait_random_below (&random, N_HELD_KEYS);
      g_array_append_val (replay->inputs, input);
    }
  for (guint i = 0; i < HELD_TICKS / game->checkpoint_ticks; i++)
    {
      guint32 checkpoint = (guint32) krait_random_next (&random);

      g_array_append_val (replay->checkpoints, checkpoint);
    }

  replay->result =
      (KraitResult){ KRAIT_LOST, 48210, HELD_TICKS, 300000, krait_random_next (&random) };
  sign (replay);
  return replay;
}
