/* What a file's and a share code's notations for inputs have in common. */

#pragma once

#include "krait-game.h"

/* An input's code is its action, plus the first for a release, plus the second for each player. */
#define KRAIT_INPUT_RELEASED KRAIT_MAX_ACTIONS
#define KRAIT_INPUT_PLAYER_STEP (2 * KRAIT_MAX_ACTIONS)

guint32 krait_input_get_code (const KraitInput *input, const KraitGame *game);

/* Sets the player, the action and a value of 0 or 1. Returns FALSE if @setup has no such input. */
gboolean krait_input_set_code (KraitInput *input, const KraitSetup *setup, guint32 code);

/* The most ticks that a file may have between @tick and the next input. */
guint32 krait_input_get_max_wait (guint32 tick);
