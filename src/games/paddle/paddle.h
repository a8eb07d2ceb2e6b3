/* Paddle. Its rules are in docs/paddle.md. */

#pragma once

#include "krait-game.h"

extern const KraitGame paddle_game;
