/* Snake's state, shared by the files of this folder.
 *
 * A body is a list threaded through the grid from tail to head, so any number of snakes share one
 * array, and a tick touches two cells however long the snake is. */

#pragma once

#include "krait-game.h"
#include "krait-random.h"

#define SNAKE_QUEUE_LENGTH 2
#define SNAKE_MAX_PEOPLE 4
#define SNAKE_MAX_POISON 24
#define SNAKE_NO_CELL G_MAXUINT32

/* Free cells are counted in runs of two sizes, so that the k-th is found without a full scan. */
#define SNAKE_GROUP_CELLS 32
#define SNAKE_BLOCK_CELLS 4096
#define SNAKE_MAX_CELLS (KRAIT_LEVEL_MAX_SIDE * KRAIT_LEVEL_MAX_SIDE)

/* Placed food is counted in square plots, so that the nearest is found without a full scan. */
#define SNAKE_PLOT_SIDE 32
#define SNAKE_MAX_PLOTS (KRAIT_LEVEL_MAX_SIDE / SNAKE_PLOT_SIDE + 1) /* on a side */

enum
{
  SNAKE_OPTION_SPEED,
  SNAKE_OPTION_FOOD,
  SNAKE_OPTION_MODE,
  SNAKE_OPTION_RIVALS,
  SNAKE_OPTION_STRENGTH,
  SNAKE_OPTION_PEOPLE,
  SNAKE_OPTION_MATCH,
  SNAKE_OPTION_ROUNDS,
};

/* These two are the values of their options. */
typedef enum
{
  SNAKE_SOLO,
  SNAKE_RACE,
  SNAKE_DUEL,
} SnakeMatch;

typedef enum
{
  SNAKE_EASY = 1,
  SNAKE_MEDIUM,
  SNAKE_HARD,
} SnakeStrength;

/* Those before SNAKE_CELL_BODY can be entered. */
typedef enum
{
  SNAKE_CELL_FREE,
  SNAKE_CELL_FOOD,
  SNAKE_CELL_PLACED_FOOD,
  SNAKE_CELL_BONUS, /* a treat, like the next three */
  SNAKE_CELL_SHRINK,
  SNAKE_CELL_DOUBLE,
  SNAKE_CELL_LIFE,
  SNAKE_CELL_BODY,
  SNAKE_CELL_POISON,
  SNAKE_CELL_WALL,
  SNAKE_CELL_BUILT_WALL,
  SNAKE_CELL_CUT_OFF, /* floor that no snake can reach */
  SNAKE_CELL_CUT_OFF_FOOD,
  SNAKE_CELL_PORTAL,
} SnakeCellKind;

typedef struct
{
  /* A body: the next cell towards the head. A portal: its other end. Random food: where the head
   * that eats it comes out. */
  guint32 link;
  /* A body: the snake's count of moves when it came. A portal: its KraitPortalKind. Random food:
   * 1 + its pair's number for drawing, or 0. */
  guint32 stamp;
  guint8 kind;       /* SnakeCellKind */
  guint8 owner;      /* a body: the player */
  guint8 heading;    /* a body: the direction in which the head came */
  guint8 edges : 4;  /* a bit for each direction in which the board ends */
  guint8 portal : 4; /* 1 + the portal's number for drawing, at an entrance or an exit */
} SnakeCell;

typedef enum
{
  SNAKE_ALIVE,
  SNAKE_HIT_EDGE,
  SNAKE_HIT_WALL,
  SNAKE_HIT_BODY,
  SNAKE_HIT_BLOCKED_PORTAL,
  SNAKE_HIT_RIVAL,
  SNAKE_POISONED,
  SNAKE_STARVED,
} SnakeFate;

typedef struct
{
  guint32 head, tail;
  guint32 length; /* 0 while it is off the board */
  guint32 full_length;
  guint32 moves;
  guint8 player;
  guint8 heading;
  guint8 queue[SNAKE_QUEUE_LENGTH];
  guint8 n_queued;
  guint8 fate;       /* SnakeFate */
  guint8 rest;       /* the ticks to come on which it does not move */
  guint8 is_held_up; /* it was spared a crash on this tick */
  guint8 lives;
  gint32 score;
  guint32 crash_tick;

  guint32 start, start_cells; /* its start, and how much of it lies there */
  guint8 start_heading;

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
  guint32 goal_meals;    /* G_MAXUINT32 for none */
  gint64 goal_ns;        /* G_MAXINT64 for none */
  gint64 plain_until_ns; /* until then, a step onto a free cell is all that a tick need do */
  guint32 n_reachable;
  guint32 start_length;

  KraitMode mode;
  SnakeMatch match;
  SnakeStrength strength; /* for the computer players; the rules never read it */
  guint32 round, n_rounds;
  guint32 break_ticks; /* until the next round, once one has ended */
  gint64 round_began_ns;

  guint32 meals; /* in this round */
  gint64 meal_ns;

  guint32 n_snakes, n_people;
  Snake snakes[KRAIT_MAX_PLAYERS];

  guint32 food_wanted, n_food;
  guint32 food[2 * KRAIT_LEVEL_MAX_FOOD]; /* the random ones */
  guint32 food_tick;                      /* when the last of them appeared */
  guint32 treat;                          /* SNAKE_NO_CELL for none */
  gint64 treat_began_ns, treat_ends_ns;
  guint32 n_poison, poison[SNAKE_MAX_POISON];

  guint32 n_free;
  guint32 free_in_block[SNAKE_MAX_CELLS / SNAKE_BLOCK_CELLS + 1];
  guint8 free_in_group[SNAKE_MAX_CELLS / SNAKE_GROUP_CELLS + 1];
  guint16 placed_in_plot[SNAKE_MAX_PLOTS][SNAKE_MAX_PLOTS];
  guint32 n_cells;
  SnakeCell cells[];
} SnakeState;

gboolean snake_prepare (KraitSetup *setup, GError **error);
gsize snake_get_state_size (const KraitSetup *setup);
void snake_start (KraitState *state, const KraitSetup *setup);

gboolean snake_input (KraitState *state, const KraitInput *input);
void snake_tick (KraitState *state);

/* Puts the snakes and the food on a board that has neither. */
void snake_begin_round (SnakeState *self);

/* snake-aim.c */

typedef struct
{
  gboolean is_made; /* the snake is neither dead nor resting */
  gboolean grows, through_portal;
  guint32 target;
  SnakeFate fate;
} SnakeMove;

/* Works out each snake's move along its heading, all at the same moment. */
void snake_aim_all (SnakeState *self, SnakeMove *moves);

/* The cell that a head reaches from @cell, or SNAKE_NO_CELL for a deadly edge or a random portal.
 */
guint32 snake_look_ahead (const SnakeState *self, guint32 cell, KraitDirection direction);
gboolean snake_has_room_ahead (const SnakeState *self, guint32 cell, KraitDirection direction);

/* A free cell, with room ahead if one is soon found; SNAKE_NO_CELL if none is free. */
guint32 snake_pick_landing (SnakeState *self, KraitDirection direction);

/* snake-body.c */

/* Lays a new body, whose head is on the free @cell. */
void snake_lay (SnakeState *self, Snake *snake, guint32 cell);
void snake_shed_to (SnakeState *self, Snake *snake, guint32 length);
void snake_reverse (SnakeState *self, Snake *snake);
void snake_kill (SnakeState *self, Snake *snake, SnakeFate fate);
void snake_award (SnakeState *self, Snake *snake, int points);

/* snake-food.c */

/* There must be a free cell. */
guint32 snake_pick_free_cell (SnakeState *self);
void snake_place (SnakeState *self, guint32 cell, SnakeCellKind kind);

/* Frees a cell that has food of any kind, poison or a built wall. */
void snake_clear_cell (SnakeState *self, guint32 cell);
void snake_top_up_food (SnakeState *self);

/* Takes the place of any treat that is on the board. */
void snake_offer_treat (SnakeState *self, SnakeCellKind kind, int seconds);

/* snake-obstacle.c */

/* A free cell away from the heads that can be blocked without cutting the floor or leaving a dead
 * end, or SNAKE_NO_CELL. */
guint32 snake_pick_obstacle_cell (SnakeState *self);

/* snake-sight.c */

/* The food nearest to @cell as the crow flies, or SNAKE_NO_CELL. */
guint32 snake_find_nearest_food (const SnakeState *self, guint32 cell);

void snake_measure (const KraitState *state, KraitExtent *extent);

/* Where @to is, seen from @from by the shortest way: off the board, if that is over an edge. */
KraitPoint snake_get_bearing (const SnakeState *self, guint32 from, guint32 to);

/* snake-scene-cells.c and snake-scene-sprites.c */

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

static inline void
snake_count_placed (SnakeState *self, guint32 cell, int change)
{
  KraitPoint at = snake_cell_point (self, cell);

  self->placed_in_plot[at.y / SNAKE_PLOT_SIDE][at.x / SNAKE_PLOT_SIDE] += change;
}

/* Whether the snake's head survives a move to @cell on the next tick. */
static inline gboolean
snake_can_enter (const SnakeState *self, const Snake *snake, guint32 cell)
{
  return self->cells[cell].kind < SNAKE_CELL_BODY ||
         (cell == snake->tail && snake->length == snake->full_length);
}

static inline gboolean
snake_is_food (SnakeCellKind kind)
{
  return kind == SNAKE_CELL_FOOD || kind == SNAKE_CELL_PLACED_FOOD;
}

static inline gboolean
snake_is_treat (SnakeCellKind kind)
{
  return kind >= SNAKE_CELL_BONUS && kind <= SNAKE_CELL_LIFE;
}

/* For the drawing: the last tick did not move it. */
static inline void
snake_stand_still (Snake *snake)
{
  snake->neck = snake->head;
  snake->vacated = SNAKE_NO_CELL;
}

/* The fewest steps between two cells, walls and portals aside. */
static inline guint32
snake_get_distance (const SnakeState *self, guint32 from, guint32 to)
{
  KraitPoint a = snake_cell_point (self, from), b = snake_cell_point (self, to);
  int across = ABS (a.x - b.x), down = ABS (a.y - b.y);

  if (self->wrap)
    return MIN (across, self->width - across) + MIN (down, self->height - down);
  return across + down;
}
