#include "krait-session.h"

#include "krait-playback.h"

#define MAX_PILOT_INPUTS (KRAIT_MAX_PLAYERS * KRAIT_MAX_ACTIONS)

struct KraitSession
{
  KraitReplay *replay;
  KraitSim sim;
  gpointer pilots[KRAIT_MAX_PLAYERS];
  gboolean held[KRAIT_MAX_PLAYERS][KRAIT_MAX_ACTIONS];
};

static void
start_computer_players (KraitSession *self)
{
  const KraitSetup *setup = &self->replay->setup;

  for (guint player = setup->n_people; player < setup->n_players; player++)
    krait_session_set_autopilot (self, player, TRUE);
}

KraitSession *
krait_session_new (const KraitSetup *setup)
{
  KraitSession *self = g_new0 (KraitSession, 1);

  self->replay = krait_replay_new (setup);
  krait_sim_init (&self->sim, setup);
  start_computer_players (self);
  return self;
}

static void
note_held (KraitSession *self, const KraitInput *input)
{
  if (self->sim.game->actions[input->action].kind == KRAIT_ACTION_HOLD)
    self->held[input->player][input->action] = input->value;
}

KraitSession *
krait_session_new_from (KraitReplay *replay, guint32 ticks)
{
  KraitSession *self = g_new0 (KraitSession, 1);
  g_auto (KraitPlayback) playback = { 0 };

  krait_playback_init (&playback, replay);
  krait_playback_run_to (&playback, ticks);
  self->sim = playback.sim;
  playback.sim.state = NULL;

  self->replay = krait_replay_copy (replay);
  g_array_set_size (self->replay->inputs, playback.next_input);
  g_array_set_size (
      self->replay->checkpoints,
      MIN (replay->checkpoints->len, self->sim.state->ticks / self->sim.game->checkpoint_ticks));

  for (guint i = 0; i < playback.next_input; i++)
    note_held (self, &g_array_index (replay->inputs, KraitInput, i));
  krait_session_release_all (self);
  start_computer_players (self);
  return self;
}

void
krait_session_free (KraitSession *self)
{
  for (guint player = 0; player < KRAIT_MAX_PLAYERS; player++)
    krait_session_set_autopilot (self, player, FALSE);
  krait_sim_clear (&self->sim);
  krait_replay_unref (self->replay);
  g_free (self);
}

KraitReplay *
krait_session_get_replay (KraitSession *self)
{
  self->replay->result = krait_result_from_state (self->sim.state);
  return self->replay;
}

const KraitSim *
krait_session_get_sim (const KraitSession *self)
{
  return &self->sim;
}

gboolean
krait_session_is_over (const KraitSession *self)
{
  const KraitState *state = self->sim.state;

  return state->outcome != KRAIT_UNFINISHED ||
         state->elapsed_ns + state->tick_ns > KRAIT_REPLAY_MAX_NS ||
         self->replay->inputs->len + MAX_PILOT_INPUTS > KRAIT_SESSION_MAX_INPUTS;
}

gboolean
krait_session_input (KraitSession *self, KraitInput input)
{
  g_return_val_if_fail (input.player < self->replay->setup.n_players, FALSE);
  g_return_val_if_fail (input.action < self->sim.game->n_actions, FALSE);

  if (self->replay->inputs->len >= KRAIT_SESSION_MAX_INPUTS)
    return FALSE;

  input.tick = self->sim.state->ticks;
  input.phase = MIN (input.phase, KRAIT_MAX_PHASE);
  g_array_append_val (self->replay->inputs, input);
  note_held (self, &input);
  return krait_sim_input (&self->sim, &input);
}

void
krait_session_release_all (KraitSession *self)
{
  for (guint player = 0; player < KRAIT_MAX_PLAYERS; player++)
    for (guint action = 0; action < KRAIT_MAX_ACTIONS; action++)
      if (self->held[player][action])
        krait_session_input (self, (KraitInput){ .player = player, .action = action });
}

static void
ask_pilot (KraitSession *self, guint player)
{
  KraitInput inputs[KRAIT_MAX_ACTIONS];
  guint n_inputs = self->sim.game->pilot->choose (self->pilots[player], self->sim.state, inputs);

  for (guint i = 0; i < n_inputs; i++)
    krait_session_input (
        self,
        (KraitInput){ .player = player, .action = inputs[i].action, .value = inputs[i].value });
}

void
krait_session_tick (KraitSession *self)
{
  const KraitState *state = self->sim.state;

  g_return_if_fail (state->outcome == KRAIT_UNFINISHED);

  for (guint player = 0; player < self->replay->setup.n_players; player++)
    if (self->pilots[player])
      ask_pilot (self, player);

  krait_sim_tick (&self->sim);

  if (state->ticks % self->sim.game->checkpoint_ticks == 0)
    {
      guint32 checkpoint = (guint32) state->digest;

      g_array_append_val (self->replay->checkpoints, checkpoint);
    }
}

void
krait_session_set_autopilot (KraitSession *self, guint player, gboolean enabled)
{
  const KraitPilot *pilot = self->sim.game->pilot;

  g_clear_pointer (&self->pilots[player], pilot->destroy);
  if (enabled)
    self->pilots[player] = pilot->create (self->sim.state, player);
}
