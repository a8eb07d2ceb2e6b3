/* Snake. Its rules are in docs/rules.md. */

#pragma once

#include "krait-game.h"

extern const KraitGame snake_game;
