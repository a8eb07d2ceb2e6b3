#include "runs.h"

#include "blocks-state.h"

void
runs_send (KraitSession *session, guint action, guint value)
{
  krait_session_input (session, (KraitInput){ .action = action, .value = value });
}

void
runs_wait (KraitSession *session, guint ticks)
{
  while (ticks-- > 0 && !krait_session_is_over (session))
    krait_session_tick (session);
}

KraitSession *
runs_new_piloted (const char *game, guint64 seed, const char *options, guint ticks)
{
  KraitSession *session = support_session (game, NULL, seed, options);

  krait_session_set_autopilot (session, 0, TRUE);
  runs_wait (session, ticks);
  return session;
}

KraitSession *
runs_new_slow_sprint (guint64 seed)
{
  KraitSession *session = support_session ("blocks", NULL, seed, "mode=sprint");
  const KraitSim *sim = krait_session_get_sim (session);
  KraitRandom random = { seed };

  while (!krait_session_is_over (session))
    {
      g_autofree gpointer pilot = sim->game->pilot->create (sim->state, 0);
      KraitInput inputs[KRAIT_MAX_ACTIONS];
      guint n_inputs = sim->game->pilot->choose (pilot, sim->state, inputs);

      if (krait_random_below (&random, 12) == 0)
        {
          inputs[0].action = BLOCKS_ROTATE;
          n_inputs = 1;
        }

      for (guint i = 0; i < n_inputs; i++)
        {
          inputs[i] = (KraitInput){ .phase = krait_random_below (&random, 2),
                                    .value = inputs[i].value,
                                    .action = inputs[i].action };
          krait_session_input (session, inputs[i]);
          runs_wait (session, 5 + krait_random_below (&random, i + 1 < n_inputs ? 10 : 36));
        }
    }
  return session;
}
