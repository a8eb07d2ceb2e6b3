/* Snake's state, shared by the files of this folder.
 *
 * A body is a list threaded through the grid from tail to head, so any number of snakes share one
 * array, and a tick touches two cells however long the snake is. */

#pragma once

#include "krait-game.h"
#include "krait-random.h"

#define SNAKE_QUEUE_LENGTH 2
#define SNAKE_NO_CELL G_MAXUINT32

/* Free cells are counted in runs of two sizes, so that the k-th is found without a full scan. */
#define SNAKE_GROUP_CELLS 32
#define SNAKE_BLOCK_CELLS 4096
#define SNAKE_MAX_CELLS (KRAIT_LEVEL_MAX_SIDE * KRAIT_LEVEL_MAX_SIDE)

enum
{
  SNAKE_OPTION_SPEED,
  SNAKE_OPTION_FOOD,
};

/* Those before SNAKE_CELL_BODY can be entered. */
typedef enum
{
  SNAKE_CELL_FREE,
  SNAKE_CELL_FOOD,
  SNAKE_CELL_PLACED_FOOD,
  SNAKE_CELL_BODY,
  SNAKE_CELL_WALL,
  SNAKE_CELL_CUT_OFF, /* floor that no snake can reach */
  SNAKE_CELL_CUT_OFF_FOOD,
  SNAKE_CELL_PORTAL,
} SnakeCellKind;

typedef struct
{
  guint32 link;     /* a body: the next cell towards the head; a portal: its other end */
  guint32 stamp;    /* a body: the snake's count of moves when it came; a portal: KraitPortalKind */
  guint8 kind;      /* SnakeCellKind */
  guint8 owner;     /* a body: the player */
  guint8 heading;   /* a body: the direction in which the head came */
  guint8 edges : 4; /* a bit for each direction in which the board ends */
  guint8 portal : 4; /* 1 + the portal's number for drawing, at an entrance or an exit */
} SnakeCell;

typedef enum
{
  SNAKE_ALIVE,
  SNAKE_HIT_EDGE,
  SNAKE_HIT_WALL,
  SNAKE_HIT_BODY,
  SNAKE_HIT_BLOCKED_PORTAL,
} SnakeFate;

typedef struct
{
  guint32 head, tail;
  guint32 length, full_length;
  guint32 moves;
  guint8 player;
  guint8 heading;
  guint8 queue[SNAKE_QUEUE_LENGTH];
  guint8 n_queued;
  guint8 fate; /* SnakeFate */

  /* What the last tick did, for drawing the way there. */
  guint8 meal; /* the SnakeCellKind last eaten */
  guint32 meal_cell, meal_tick;
  guint32 neck;    /* where the head was */
  guint32 vacated; /* where the tail was, or SNAKE_NO_CELL if it stayed */
} Snake;

typedef struct
{
  KraitState base;
  KraitRandom random;
  int width, height;
  gboolean wrap;
  int steps[KRAIT_N_DIRECTIONS]; /* from a cell to its neighbour */
  int wraps[KRAIT_N_DIRECTIONS]; /* the same over an edge */
  KraitPace pace;
  guint32 goal_meals; /* G_MAXUINT32 for none */
  gint64 goal_ns;     /* G_MAXINT64 for none */
  guint32 n_reachable;

  guint32 n_snakes;
  Snake snakes[KRAIT_MAX_PLAYERS];

  guint32 food_wanted, n_food;
  guint32 food[KRAIT_LEVEL_MAX_FOOD]; /* the random ones */
  guint32 food_tick;                  /* when the last of them appeared */

  guint32 n_free;
  guint32 free_in_block[SNAKE_MAX_CELLS / SNAKE_BLOCK_CELLS + 1];
  guint8 free_in_group[SNAKE_MAX_CELLS / SNAKE_GROUP_CELLS + 1];
  guint32 n_cells;
  SnakeCell cells[];
} SnakeState;

gboolean snake_prepare (KraitSetup *setup, GError **error);
gsize snake_get_state_size (const KraitSetup *setup);
void snake_start (KraitState *state, const KraitSetup *setup);

gboolean snake_input (KraitState *state, const KraitInput *input);
void snake_tick (KraitState *state);

/* The cell that a head reaches from @cell, or SNAKE_NO_CELL for a deadly edge or a random portal.
 */
guint32 snake_look_ahead (const SnakeState *self, guint32 cell, KraitDirection direction);

/* There must be a free cell. */
guint32 snake_pick_free_cell (SnakeState *self);
void snake_top_up_food (SnakeState *self);
void snake_forget_food (SnakeState *self, guint32 cell);

void snake_measure (const KraitState *state, KraitExtent *extent);
void snake_describe_cells (const KraitState *state, KraitScene *scene);
void snake_describe_sprites (const KraitState *state, double progress, KraitScene *scene);

extern const KraitPilot snake_pilot;

static inline KraitPoint
snake_cell_point (const SnakeState *self, guint32 cell)
{
  return (KraitPoint){ (int) (cell % self->width), (int) (cell / self->width) };
}

static inline guint32
snake_cell_index (const SnakeState *self, KraitPoint at)
{
  return at.y * self->width + at.x;
}

static inline gboolean
snake_is_at_edge (const SnakeState *self, guint32 cell, KraitDirection direction)
{
  return self->cells[cell].edges >> direction & 1;
}

/* The next cell in @direction, or SNAKE_NO_CELL over a deadly edge. */
static inline guint32
snake_get_neighbour (const SnakeState *self, guint32 cell, KraitDirection direction)
{
  if (G_LIKELY (!snake_is_at_edge (self, cell, direction)))
    return cell + self->steps[direction];
  return self->wrap ? cell + self->wraps[direction] : SNAKE_NO_CELL;
}

/* Call with +1 when @cell becomes free, and with -1 when it stops being so. */
static inline void
snake_count_free (SnakeState *self, guint32 cell, int change)
{
  self->n_free += change;
  self->free_in_block[cell / SNAKE_BLOCK_CELLS] += change;
  self->free_in_group[cell / SNAKE_GROUP_CELLS] += change;
}

/* Whether the snake's head survives a move to @cell on the next tick. */
static inline gboolean
snake_can_enter (const SnakeState *self, const Snake *snake, guint32 cell)
{
  return self->cells[cell].kind < SNAKE_CELL_BODY ||
         (cell == snake->tail && snake->length == snake->full_length);
}
