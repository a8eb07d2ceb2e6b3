/* Runs of any game with everything at random. Only GLib is needed, so that they build anywhere. */

#pragma once

#include "krait-random.h"
#include "krait-session.h"

/* A prepared setup: any level, mode, option and number of players, or a day's arena. */
void random_run_set_up (KraitSetup *setup, const KraitGame *game, KraitRandom *random);

/* The autopilot plays, more or less disturbed by stray keys, and may give up. */
KraitReplay *random_run_play (const KraitSetup *setup, KraitRandom *random);
