/* Which action a key stands for. Letters go by position, so they steer alike on every layout. */

#pragma once

#include "krait-game.h"

/* @keycode is GDK's. Each returns the index of an action, or -1. */
int krait_keys_find_action (const KraitGame *game, guint keycode, guint keyval);
int krait_keys_find_direction (const KraitGame *game, KraitDirection direction);
