#include "blocks-well.h"

#define ENTRY_X 3
#define ENTRY_Y (BLOCKS_RIM - 2)

/* A piece's square may hang over a wall by less than this. */
#define OVERHANG KRAIT_PIECE_SIDE

guint16
blocks_piece_get_blocks (BlocksPiece piece)
{
  static const guint16 blocks[BLOCKS_N_KINDS][4] = {
    [BLOCKS_I] = { 0x00f0, 0x4444, 0x0f00, 0x2222 },
    [BLOCKS_J] = { 0x0071, 0x0226, 0x0470, 0x0322 },
    [BLOCKS_L] = { 0x0074, 0x0622, 0x0170, 0x0223 },
    [BLOCKS_O] = { 0x0066, 0x0066, 0x0066, 0x0066 },
    [BLOCKS_S] = { 0x0036, 0x0462, 0x0360, 0x0231 },
    [BLOCKS_T] = { 0x0072, 0x0262, 0x0270, 0x0232 },
    [BLOCKS_Z] = { 0x0063, 0x0264, 0x0630, 0x0132 },
  };

  return blocks[piece.kind][piece.turns];
}

gboolean
blocks_well_is_taken (const BlocksWell *self, int x, int y)
{
  return (guint) x >= BLOCKS_COLUMNS || (guint) y >= BLOCKS_ROWS || (self->rows[y] >> x & 1) != 0;
}

gboolean
blocks_well_fits (const BlocksWell *self, BlocksPiece piece)
{
  guint blocks = blocks_piece_get_blocks (piece);

  for (int y = piece.y; blocks != 0; y++, blocks >>= KRAIT_PIECE_SIDE)
    {
      guint room = (guint) y < BLOCKS_ROWS ? BLOCKS_FULL_ROW & ~self->rows[y] : 0;

      if ((blocks & 0xf) << (piece.x + OVERHANG) & ~(room << OVERHANG))
        return FALSE;
    }
  return TRUE;
}

gboolean
blocks_well_move (const BlocksWell *self, BlocksPiece *piece, int dx, int dy)
{
  BlocksPiece moved = { piece->kind, piece->turns, piece->x + dx, piece->y + dy };

  if (!blocks_well_fits (self, moved))
    return FALSE;
  *piece = moved;
  return TRUE;
}

gboolean
blocks_well_enter (const BlocksWell *self, BlocksKind kind, BlocksPiece *piece)
{
  *piece = (BlocksPiece){ kind, 0, ENTRY_X, ENTRY_Y };
  if (!blocks_well_fits (self, *piece))
    return FALSE;
  blocks_well_move (self, piece, 0, 1);
  return TRUE;
}

int
blocks_well_turn (const BlocksWell *self, BlocksPiece *piece, int way)
{
  /* For a clockwise turn from each facing, with y downwards. The turn back undoes each. */
  static const KraitPoint kicks[2][4][BLOCKS_N_KICKS] = {
    {
        { { 0, 0 }, { -1, 0 }, { -1, -1 }, { 0, 2 }, { -1, 2 } },
        { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, -2 }, { 1, -2 } },
        { { 0, 0 }, { 1, 0 }, { 1, -1 }, { 0, 2 }, { 1, 2 } },
        { { 0, 0 }, { -1, 0 }, { -1, 1 }, { 0, -2 }, { -1, -2 } },
    },
    {
        { { 0, 0 }, { -2, 0 }, { 1, 0 }, { -2, 1 }, { 1, -2 } },
        { { 0, 0 }, { -1, 0 }, { 2, 0 }, { -1, -2 }, { 2, 1 } },
        { { 0, 0 }, { 2, 0 }, { -1, 0 }, { 2, -1 }, { -1, 2 } },
        { { 0, 0 }, { 1, 0 }, { -2, 0 }, { 1, 2 }, { -2, -1 } },
    },
  };
  BlocksPiece turned = { piece->kind, (piece->turns + way + 4) % 4, piece->x, piece->y };
  const KraitPoint *tries = kicks[piece->kind == BLOCKS_I][way > 0 ? piece->turns : turned.turns];

  for (int i = 0; i < BLOCKS_N_KICKS; i++)
    if (blocks_well_move (self, &turned, way * tries[i].x, way * tries[i].y))
      {
        *piece = turned;
        return i;
      }
  return -1;
}

int
blocks_well_measure_drop (const BlocksWell *self, BlocksPiece piece)
{
  int rows = 0;

  while (blocks_well_move (self, &piece, 0, 1))
    rows++;
  return rows;
}

guint
blocks_well_lock (BlocksWell *self, BlocksPiece piece)
{
  guint blocks = blocks_piece_get_blocks (piece), cleared = 0;

  for (int row = 0; blocks != 0; row++, blocks >>= KRAIT_PIECE_SIDE)
    {
      int y = piece.y + row;

      if ((blocks & 0xf) == 0)
        continue;
      self->rows[y] |= (blocks & 0xf) << (piece.x + OVERHANG) >> OVERHANG;
      if (self->rows[y] == BLOCKS_FULL_ROW)
        {
          memmove (self->rows + 1, self->rows, y * sizeof *self->rows);
          self->rows[0] = 0;
          cleared |= 1 << row;
        }
    }
  return cleared;
}
