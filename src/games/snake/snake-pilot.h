/* The autopilot's three ways of choosing a direction. */

#pragma once

#include "snake-state.h"

/* A round trip through every cell of an empty board. A snake that lies along it in order can
 * always take the next step, and so fills the board. */
typedef struct
{
  gboolean transposed, mirrored, reversed;
} SnakeCycle;

/* The board is empty. Returns FALSE if it has no such trip, or the snake lies along none. */
gboolean snake_cycle_find (SnakeCycle *cycle, const SnakeState *state, const Snake *snake);
KraitDirection snake_cycle_choose (const SnakeCycle *cycle, const SnakeState *state,
                                   const Snake *snake);

/* For any other board, and for rivals: the shortest way to food that leaves room to go on. */
typedef struct SnakeSearch SnakeSearch;

SnakeSearch *snake_search_new (const SnakeState *state, guint player, SnakeStrength strength);
void snake_search_free (SnakeSearch *self);
KraitDirection snake_search_choose (SnakeSearch *self, const SnakeState *state, const Snake *snake);

/* For a small empty board with even sides, which it fills in far fewer moves than the round trip.
 */
typedef struct SnakePlanner SnakePlanner;

/* Returns NULL if the board or the snake's place on it does not suit. Free with g_free. */
SnakePlanner *snake_planner_new (const SnakeState *state);
KraitDirection snake_planner_choose (SnakePlanner *self, const SnakeState *state);
