/* The well, and how a piece moves in it. Rows count down from far above its rim. */

#pragma once

#include "krait-scene.h"

#define BLOCKS_COLUMNS 10
#define BLOCKS_ROWS 40
#define BLOCKS_RIM 20 /* the first row inside the well */
#define BLOCKS_FULL_ROW ((1 << BLOCKS_COLUMNS) - 1)
#define BLOCKS_N_KICKS 5

/* In the order of the theme's inks. */
typedef enum
{
  BLOCKS_I,
  BLOCKS_J,
  BLOCKS_L,
  BLOCKS_O,
  BLOCKS_S,
  BLOCKS_T,
  BLOCKS_Z,
  BLOCKS_N_KINDS,
  BLOCKS_NO_KIND = BLOCKS_N_KINDS,
} BlocksKind;

typedef struct
{
  BlocksKind kind;
  int turns; /* clockwise quarters, 0 … 3 */
  int x, y;  /* of its square's top left corner */
} BlocksPiece;

typedef struct
{
  guint16 rows[BLOCKS_ROWS]; /* a bit for each block, the lowest at the left */
} BlocksWell;

/* As KRAIT_PIECE_SIDE describes. */
guint16 blocks_piece_get_blocks (BlocksPiece piece);

/* The walls, the floor and the ceiling count as taken. */
gboolean blocks_well_is_taken (const BlocksWell *self, int x, int y);
gboolean blocks_well_fits (const BlocksWell *self, BlocksPiece piece);

/* Each of these three returns FALSE, or -1, if there is no room. */
gboolean blocks_well_enter (const BlocksWell *self, BlocksKind kind, BlocksPiece *piece);
gboolean blocks_well_move (const BlocksWell *self, BlocksPiece *piece, int dx, int dy);
/* @way is 1 for clockwise, or -1. Returns the number of the kick that fitted. */
int blocks_well_turn (const BlocksWell *self, BlocksPiece *piece, int way);

/* How many rows @piece can fall. */
int blocks_well_measure_drop (const BlocksWell *self, BlocksPiece piece);

/* Adds @piece and takes out full rows. Returns a bit for each row of its square that was full. */
guint blocks_well_lock (BlocksWell *self, BlocksPiece piece);
