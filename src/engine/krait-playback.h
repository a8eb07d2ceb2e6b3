/* Plays a replay's inputs through its game. */

#pragma once

#include "krait-replay.h"
#include "krait-sim.h"

typedef struct
{
  KraitReplay *replay;
  KraitSim sim;
  guint next_input;
} KraitPlayback;

void krait_playback_init (KraitPlayback *self, KraitReplay *replay);
void krait_playback_clear (KraitPlayback *self);

/* Runs on until @ticks have run, or the replay or the game ends. */
void krait_playback_run_to (KraitPlayback *self, guint32 ticks);
gboolean krait_playback_is_over (const KraitPlayback *self);

/* Runs a fresh playback to its end, and checks it against all that the replay claims. */
gboolean krait_playback_verify (KraitPlayback *self, GError **error);
gboolean krait_replay_verify (KraitReplay *replay, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KraitPlayback, krait_playback_clear)
