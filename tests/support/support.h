/* Levels and runs for tests. Each function aborts the test if it fails. */

#pragma once

#include "krait-random.h"
#include "krait-session.h"

/* @rows are separated by spaces. @members is more JSON, such as "\"wrap\": true", or NULL. */
KraitLevel *support_level (const char *rows, const char *members);

/* Walls, placed food, portals and rules at random. It is playable. */
KraitLevel *support_random_level (KraitRandom *random);

/* @level is NULL for a game without levels. */
KraitSession *support_session (const char *game, KraitLevel *level, guint64 seed,
                               const char *options);
KraitSession *support_snake_session (KraitLevel *level, guint64 seed, const char *options);

/* A prepared setup of @game with a random level, seed and options. */
void support_random_setup (KraitSetup *setup, const KraitGame *game, KraitRandom *random);

/* One tick of the autopilot's play, now and then after a few random inputs. */
void support_random_tick (KraitSession *session, KraitRandom *random);

/* A run of @game of at most @ticks. */
KraitReplay *support_random_replay (const KraitGame *game, KraitRandom *random, guint32 ticks);

/* Adds the test /GAME/@name for each game, which is its data. */
void support_add_for_each_game (const char *name, GTestDataFunc test);
