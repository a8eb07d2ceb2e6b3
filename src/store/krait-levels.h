/* Finding levels: those built in, and those in the player's folder. */

#pragma once

#include "krait-game.h"

/* The game that levels are made for. */
const KraitGame *krait_levels_get_game (void);

/* The built-in boards outside the campaign, `classic` first. Ends with NULL. */
const char *const *krait_levels_get_boards (void);

/* The names of the built-in boards, `classic` first, then the paths of the player's levels. */
GStrv krait_levels_list (void);

/* @name is a built-in level, anything that holds or lends a level, or the name of a file in the
 * player's folder without its ending, in that order. Errors name it. */
KraitLevel *krait_levels_load (const char *name, GError **error);
