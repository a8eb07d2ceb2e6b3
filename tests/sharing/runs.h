/* Runs like those that people share, for the tests and the benchmark. */

#pragma once

#include "support.h"

/* Five minutes of Snake on `classic`, with at least 600 turns at random moments. */
KraitReplay *runs_new_wandering (guint64 seed);

/* The autopilot's play of Snake on a built-in level. */
KraitReplay *runs_new_piloted (const char *level, const char *options, guint32 ticks);

/* A game with keys that are held, and an axis. It has no rules, so it cannot be played. */
const KraitGame *runs_get_held_game (void);

/* Five minutes of that at 120 ticks a second, with @n_inputs presses and releases. */
KraitReplay *runs_new_held (guint64 seed, guint n_inputs);
