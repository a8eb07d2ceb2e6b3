/* How Snake looks: what its cells and its sprites share. */

#pragma once

#include "snake-state.h"

KraitCell snake_get_body_look (const SnakeState *self, guint32 index);
KraitCell snake_get_food_look (SnakeCellKind kind, guint32 pair);

/* The food that has just appeared, and is a sprite while it swells. */
guint32 snake_get_new_food (const SnakeState *self);
