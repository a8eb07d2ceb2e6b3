/* What is in sight, in the renderer's vocabulary: a layer of cells, and a few sprites at
 * fractional places. Games say what is there; the renderer finds what changed. */

#pragma once

#include "krait-level.h"

#define KRAIT_MAX_SPRITES 64

/* A body fades in this many steps, so that a tick changes a bounded number of cells. */
#define KRAIT_MAX_SHADE 10

#define KRAIT_N_PLAYER_INKS 6
#define KRAIT_N_PORTAL_INKS 4
#define KRAIT_N_PIECE_INKS 7

/* A role that the theme gives a colour. */
typedef enum
{
  KRAIT_INK_FLOOR,
  KRAIT_INK_FLOOR_ALTERNATE,
  KRAIT_INK_EDGE,
  KRAIT_INK_WALL,
  KRAIT_INK_FOOD,
  KRAIT_INK_PLACED_FOOD,
  KRAIT_INK_LEAF,
  KRAIT_INK_EYE,
  KRAIT_INK_PUPIL,
  KRAIT_INK_DANGER,
  KRAIT_INK_GHOST,
  KRAIT_INK_PLAYER,
  KRAIT_INK_PORTAL = KRAIT_INK_PLAYER + KRAIT_N_PLAYER_INKS,
  /* By default cyan, blue, orange, yellow, green, purple and red. */
  KRAIT_INK_PIECE = KRAIT_INK_PORTAL + KRAIT_N_PORTAL_INKS,
  KRAIT_N_INKS = KRAIT_INK_PIECE + KRAIT_N_PIECE_INKS,
} KraitInk;

typedef enum
{
  KRAIT_SHAPE_NONE,
  KRAIT_SHAPE_WALL, /* sides: a bit for each KraitDirection in which the wall goes on */
  KRAIT_SHAPE_APPLE,
  KRAIT_SHAPE_PEAR,
  KRAIT_SHAPE_TOADSTOOL,
  KRAIT_SHAPE_STAR,
  KRAIT_SHAPE_CHERRIES,
  KRAIT_SHAPE_HEART,
  KRAIT_SHAPE_BERRY,
  KRAIT_SHAPE_PORTAL, /* sides: its KraitPortalKind; shade: a number that its ends share */
  KRAIT_SHAPE_PORTAL_EXIT,
  KRAIT_SHAPE_BLOCK,   /* sides: as for a wall, towards the blocks that it is joined to */
  KRAIT_SHAPE_SHADOW,  /* where a block would land; sides: likewise */
  KRAIT_SHAPE_PANEL,   /* covers its cell with the board's edge */
  KRAIT_SHAPE_LETTERS, /* on a panel; sides and shade: two ASCII digits or signs */
  KRAIT_SHAPE_SLOT,    /* see KRAIT_SLOT_SIDE */
  KRAIT_SHAPE_INSET,   /* see KRAIT_INSET_SIDE */
  KRAIT_SHAPE_LIMIT,   /* a broken line along the cell's lower side */
  KRAIT_SHAPE_TOKEN,   /* sides: its KraitToken; shade: time left, to KRAIT_MAX_SHADE, or 0 */
  KRAIT_SHAPE_START,   /* sides: its KraitDirection */
  KRAIT_SHAPE_BODY,    /* sides: see KRAIT_BODY_SIDES */
  KRAIT_SHAPE_TRAIL,   /* a mark in the ghost's layer, like the next two; sides: as for a wall */
  KRAIT_SHAPE_HATCHING,
  KRAIT_SHAPE_CROSS,
  KRAIT_SHAPE_HEAD, /* a sprite only, like those below */
  KRAIT_SHAPE_BURST,
  KRAIT_SHAPE_PIECE,
  KRAIT_SHAPE_BALL, /* shade: how far it has faded, to KRAIT_MAX_SHADE */
  KRAIT_SHAPE_BAT,
  KRAIT_SHAPE_FLASH,
  KRAIT_SHAPE_POINTER, /* to what is out of sight; sides: as for a wall, one or two */
  KRAIT_N_SHAPES,
} KraitShape;

typedef enum
{
  KRAIT_TOKEN_WIDER,
  KRAIT_TOKEN_NARROWER,
  KRAIT_TOKEN_SLOWER,
  KRAIT_TOKEN_FASTER,
  KRAIT_N_TOKENS,
} KraitToken;

static inline gboolean
krait_token_helps (KraitToken token)
{
  return token == KRAIT_TOKEN_WIDER || token == KRAIT_TOKEN_SLOWER;
}

/* A piece is a square of blocks with a bit for each, in reading order from the lowest bit. */
#define KRAIT_PIECE_SIDE 4

/* A slot is a window in a panel, a square of cells that shows a piece. Each cell has the piece's
 * top two rows as its sides, and its own number in reading order as its shade. */
#define KRAIT_SLOT_SIDE 4

/* An inset is a small picture on a panel. A cell has three rows of three dots, which
 * krait_inset_look() packs into its sides and shade. */
#define KRAIT_INSET_SIDE 3
#define KRAIT_INSET_DOTS (KRAIT_INSET_SIDE * KRAIT_INSET_SIDE)

typedef enum
{
  KRAIT_DOT_PANEL,
  KRAIT_DOT_FLOOR,
  KRAIT_DOT_INK,
  KRAIT_N_DOTS,
} KraitDot;

static inline gboolean
krait_piece_has (guint blocks, int x, int y)
{
  return (guint) x < KRAIT_PIECE_SIDE && (guint) y < KRAIT_PIECE_SIDE &&
         (blocks >> (y * KRAIT_PIECE_SIDE + x) & 1) != 0;
}

/* A bit for each KraitDirection in which the piece goes on from its block at @x and @y. */
guint8 krait_piece_get_sides (guint blocks, int x, int y);

/* The least rectangle that holds the piece's blocks. */
KraitRect krait_piece_get_box (guint blocks);

/* A body runs from the side towards its tail, through the middle, to the side towards its head. */
#define KRAIT_BODY_SIDES(back, front) ((back) | (front) << 3)
#define KRAIT_BODY_BACK(sides) ((KraitDirection) ((sides) &7))
#define KRAIT_BODY_FRONT(sides) ((KraitDirection) ((sides) >> 3 & 7))
/* Set where the shade is one less at the front than at the back. */
#define KRAIT_BODY_FADES 0x40

typedef struct
{
  guint8 shape; /* KraitShape */
  guint8 ink;   /* KraitInk */
  guint8 sides;
  guint8 shade;
} KraitCell;

typedef struct
{
  KraitCell look;
  float x, y; /* of its middle, in cells: cell (0, 0) has it at (0.5, 0.5) */
  float scale;
  union
  {
    /* How far it reaches from its middle, in cells; 0.5 is the cell's side. */
    struct
    {
      float back, front;
      gboolean is_tail;
    } body;
    /* Quarter turns clockwise from up. */
    struct
    {
      float angle, gaze;
      gboolean dazed;
    } head;
    struct
    {
      float age; /* 0 … 1 */
    } burst;
    /* Its top left block is at the sprite's place. */
    struct
    {
      guint16 blocks;
      float glow; /* 0 … 1 */
    } piece;
    /* A bat or a flash, in cells. */
    struct
    {
      float width, height;
      float glow; /* 0 … 1 */
    } bar;
  };
} KraitSprite;

typedef struct
{
  int columns, rows;
  KraitPoint focus; /* the cell to keep in sight */
  gboolean open_edges;
  KraitPoint spread; /* how many cells to either side of the focus must be in sight too */
} KraitExtent;

typedef struct
{
  KraitExtent extent;
  KraitRect view;   /* the cells in sight */
  KraitCell *cells; /* those, in reading order */
  KraitSprite sprites[KRAIT_MAX_SPRITES];
  guint n_sprites;
  gboolean is_calm; /* set by the viewer: no gliding between cells, and no effects */
} KraitScene;

/* The dots are in reading order. */
KraitCell krait_inset_look (KraitInk ink, const KraitDot dots[KRAIT_INSET_DOTS]);
KraitInk krait_inset_get_ink (KraitCell look, int dot);

/* Each part is -1, 0 or 1. */
static inline KraitPoint
krait_pointer_get_way (KraitCell look)
{
  return (KraitPoint){ (look.sides >> KRAIT_RIGHT & 1) - (look.sides >> KRAIT_LEFT & 1),
                       (look.sides >> KRAIT_DOWN & 1) - (look.sides >> KRAIT_UP & 1) };
}

/* Empties the scene and points it at @view. A zeroed scene is ready for this. */
void krait_scene_reset (KraitScene *self, const KraitExtent *extent, KraitRect view);
void krait_scene_clear (KraitScene *self);

void krait_scene_add_sprite (KraitScene *self, const KraitSprite *sprite);

/* If the cell @to is out of sight, adds a pointer at the side of the view, as near to it as can be.
 * It may lie off the board. */
void krait_scene_add_pointer (KraitScene *self, KraitInk ink, KraitPoint to);

/* Sets the sides of each wall from its neighbours. */
void krait_scene_join_walls (KraitScene *self);

/* How the level's portal number @index looks at an entrance, or at a one-way portal's exit. */
KraitCell krait_scene_portal_look (KraitPortalKind kind, guint index, gboolean is_exit);

/* Shows @view of a level as it is before any run, starts included. */
void krait_scene_show_level (KraitScene *self, const KraitLevel *level, KraitRect view);

/* @x and @y are on the board, and in the view. */
static inline KraitCell *
krait_scene_cell (const KraitScene *self, int x, int y)
{
  return &self->cells[(y - self->view.y) * self->view.width + x - self->view.x];
}

/* Does nothing for a cell that is out of sight. */
static inline void
krait_scene_put (KraitScene *self, int x, int y, KraitCell look)
{
  if (krait_rect_contains (self->view, (KraitPoint){ x, y }))
    *krait_scene_cell (self, x, y) = look;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KraitScene, krait_scene_clear)
