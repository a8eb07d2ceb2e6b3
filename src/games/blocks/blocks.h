/* Blocks. Its rules are in docs/blocks.md. */

#pragma once

#include "krait-game.h"

extern const KraitGame blocks_game;
