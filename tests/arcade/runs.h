/* Ways to play Blocks and Paddle, for the tests and the benchmark. */

#pragma once

#include "support.h"

void runs_send (KraitSession *session, guint action, guint value);

/* Stops early if the game ends. */
void runs_wait (KraitSession *session, guint ticks);

KraitSession *runs_new_piloted (const char *game, guint64 seed, const char *options, guint ticks);

/* The autopilot's sprint at a person's uneven pace, which makes it last about two minutes: with
 * keys held for a while, a wasted turn now and then, and each input at any moment of its tick. */
KraitSession *runs_new_slow_sprint (guint64 seed);
