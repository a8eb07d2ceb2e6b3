/* A run that is being played: each input is recorded as it is fed to the game. */

#pragma once

#include "krait-replay.h"
#include "krait-sim.h"

/* Few enough that a replay always fits in a file that Krait reads. */
#define KRAIT_SESSION_MAX_INPUTS 1000000

typedef struct KraitSession KraitSession;

/* @setup has been prepared. */
KraitSession *krait_session_new (const KraitSetup *setup);

/* Goes on from where @replay was after @ticks, with its marks, date and names. */
KraitSession *krait_session_new_from (KraitReplay *replay, guint32 ticks);
void krait_session_free (KraitSession *self);

/* The replay so far. Its marks, date and names are the caller's to set. */
KraitReplay *krait_session_get_replay (KraitSession *self);
const KraitSim *krait_session_get_sim (const KraitSession *self);

/* The game has ended, or the run is as long as a replay may be. */
gboolean krait_session_is_over (const KraitSession *self);

/* Sets the tick of @input itself. Returns FALSE if the game dropped it. */
gboolean krait_session_input (KraitSession *self, KraitInput input);
void krait_session_release_all (KraitSession *self);
void krait_session_tick (KraitSession *self);

void krait_session_set_autopilot (KraitSession *self, guint player, gboolean enabled);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KraitSession, krait_session_free)
