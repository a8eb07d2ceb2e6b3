/* The list of games. */

#pragma once

#include "krait-game.h"

/* Ends with NULL. */
const KraitGame *const *krait_games_get_all (void);

const KraitGame *krait_games_find (const char *id, GError **error);
