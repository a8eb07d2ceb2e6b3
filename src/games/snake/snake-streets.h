/* One-way streets, on an empty board whose sides are both even.
 *
 * Rows run left and right in turn, and columns up and down, so a cell has two ways out. Cut the
 * board into blocks of 2×2: each cell touches the middle of one block and one corner between
 * blocks, and the whole border counts as one corner. Call both kinds posts. Every move trades one
 * of the head's two posts for another.
 *
 * A body is *sound* if it returns to a post only by the junction through which it left. It then
 * runs round a tree of blocks, which can be grown to span the board: so the body is part of a round
 * trip through every cell, and can fill the board whatever food comes. */

#pragma once

#include "snake-state.h"

#define SNAKE_STREETS_MAX_CELLS 1600
#define SNAKE_STREETS_MAX_POSTS (SNAKE_STREETS_MAX_CELLS / 2 + 1)

typedef struct
{
  guint16 to;
  guint16 post_left, post_met; /* the same on a move along the border */
  guint8 direction;
} SnakeStreet;

typedef struct
{
  SnakeStreet ways[2];
  guint16 n_ways;
  guint16 junction; /* shared with the one other cell that leads to the same two */
} SnakeCrossing;

/* When the head was last at each place. Times start far above 0, which so means long ago. */
typedef struct
{
  guint32 now, length;
  guint16 head;
  guint32 cell_time[SNAKE_STREETS_MAX_CELLS];
  guint32 post_time[SNAKE_STREETS_MAX_POSTS];
  guint16 post_junction[SNAKE_STREETS_MAX_POSTS];
  guint32 sound_at; /* the time from which the tail has taken every fault with it */
} SnakeTrail;

/* @reversed turns every street round. */
void snake_streets_lay (SnakeCrossing *crossings, const SnakeState *state, gboolean reversed);

/* Returns FALSE if the snake lies against a street. */
gboolean snake_trail_read (SnakeTrail *trail, const SnakeCrossing *crossings,
                           const SnakeState *state);

/* Returns FALSE if the head hits the body. */
gboolean snake_trail_step (SnakeTrail *trail, const SnakeCrossing *crossings,
                           const SnakeStreet *way);

/* The first time at which the head can be at the end of @way. */
static inline guint32
snake_trail_get_free_time (const SnakeTrail *trail, const SnakeStreet *way)
{
  return trail->cell_time[way->to] + trail->length;
}

/* The first time at which a body that has taken @way out of @from can be sound. */
static inline guint32
snake_trail_get_sound_time (const SnakeTrail *trail, const SnakeCrossing *from,
                            const SnakeStreet *way)
{
  if (way->post_met == way->post_left || trail->post_junction[way->post_met] == from->junction)
    return 0;
  return trail->post_time[way->post_met] + trail->length;
}
