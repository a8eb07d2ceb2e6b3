/* The well between two panels: hold, the last score and a ghost's well on the left, the previews
 * on the right. */

#include "blocks-state.h"

#define WELL_X KRAIT_SLOT_SIDE
#define FIRST_ROW (BLOCKS_RIM - 2)
#define SCENE_COLUMNS (BLOCKS_COLUMNS + 2 * KRAIT_SLOT_SIDE)
#define SCENE_ROWS (BLOCKS_ROWS - FIRST_ROW)
#define NEWS_ROW 7
#define GHOST_ROW 15
#define NEWS_TICKS (2 * KRAIT_STEPS_PER_SECOND)
#define FLASH_TICKS 26

/* The row of the scene in which the piece's square would land. */
static int
find_landing (const BlocksState *self)
{
  return self->piece.y + blocks_well_measure_drop (&self->well, self->piece) - FIRST_ROW;
}

void
blocks_measure (const KraitState *state, KraitExtent *extent)
{
  int row = find_landing ((const BlocksState *) state);

  *extent = (KraitExtent){ SCENE_COLUMNS, SCENE_ROWS, { SCENE_COLUMNS / 2, MAX (row, 0) } };
}

static void
show_slot (KraitScene *scene, KraitPoint at, BlocksKind kind, gboolean is_usable)
{
  guint8 blocks = kind == BLOCKS_NO_KIND ? 0 : blocks_piece_get_blocks ((BlocksPiece){ kind });
  guint8 ink = blocks && is_usable ? KRAIT_INK_PIECE + kind : KRAIT_INK_WALL;

  for (int i = 0; i < KRAIT_SLOT_SIDE * KRAIT_SLOT_SIDE; i++)
    krait_scene_put (scene, at.x + i % KRAIT_SLOT_SIDE, at.y + i / KRAIT_SLOT_SIDE,
                     (KraitCell){ KRAIT_SHAPE_SLOT, ink, blocks, i });
}

/* Centred on the left panel. */
static void
show_number (KraitScene *scene, int y, char sign, int number)
{
  char text[2 * KRAIT_SLOT_SIDE + 1] = { 0 };
  int length = g_snprintf (text, sizeof text, "%c%d", sign, number);
  int indent = (2 * KRAIT_SLOT_SIDE - length + 1) / 2;

  g_snprintf (text, sizeof text, "%*s%c%d", MAX (indent, 0), "", sign, number);
  for (gsize x = 0; x < KRAIT_SLOT_SIDE; x++)
    krait_scene_put (
        scene, (int) x, y,
        (KraitCell){ KRAIT_SHAPE_LETTERS, KRAIT_INK_EDGE, text[2 * x], text[2 * x + 1] });
}

/* In signs that need no translation: the points, the combo, ×1.5 for back-to-back, a T for a spin.
 */
static void
show_news (const BlocksLock *lock, KraitScene *scene)
{
  int y = NEWS_ROW;

  show_number (scene, y, '+', lock->points);
  if (lock->combo > 0)
    show_number (scene, ++y, 'x', lock->combo + 1);
  if (lock->back_to_back)
    {
      y++;
      krait_scene_put (scene, 1, y, (KraitCell){ KRAIT_SHAPE_LETTERS, KRAIT_INK_EDGE, ' ', '*' });
      krait_scene_put (scene, 2, y, (KraitCell){ KRAIT_SHAPE_LETTERS, KRAIT_INK_EDGE, '*', ' ' });
    }
  if (lock->spin != BLOCKS_NO_SPIN)
    show_slot (scene, (KraitPoint){ 0, y + 1 }, BLOCKS_T, lock->spin == BLOCKS_FULL_SPIN);
}

static void
show_panels (const BlocksState *self, KraitScene *scene)
{
  const BlocksLock *news = &self->last_scoring_lock;

  for (int y = 0; y < SCENE_ROWS; y++)
    for (int x = 0; x < SCENE_COLUMNS; x++)
      if (x < WELL_X || x >= WELL_X + BLOCKS_COLUMNS)
        krait_scene_put (scene, x, y, (KraitCell){ KRAIT_SHAPE_PANEL, KRAIT_INK_EDGE });
      else if (y + FIRST_ROW == BLOCKS_RIM - 1)
        krait_scene_put (scene, x, y, (KraitCell){ KRAIT_SHAPE_LIMIT, KRAIT_INK_EDGE });

  show_slot (scene, (KraitPoint){ 0, 1 }, self->held, !self->has_held);
  for (int i = 0; i < BLOCKS_N_PREVIEWS; i++)
    show_slot (scene, (KraitPoint){ WELL_X + BLOCKS_COLUMNS, 1 + i * KRAIT_SLOT_SIDE },
               self->previews[i], TRUE);
  if (news->points > 0 && self->base.ticks - news->tick < NEWS_TICKS)
    show_news (news, scene);
}

static void
show_shadow (const BlocksState *self, KraitScene *scene)
{
  guint blocks = blocks_piece_get_blocks (self->piece);
  int top = find_landing (self);

  for (int y = 0; y < KRAIT_PIECE_SIDE; y++)
    for (int x = 0; x < KRAIT_PIECE_SIDE; x++)
      if (krait_piece_has (blocks, x, y))
        krait_scene_put (scene, WELL_X + self->piece.x + x, top + y,
                         (KraitCell){ KRAIT_SHAPE_SHADOW, KRAIT_INK_PIECE + self->piece.kind,
                                      krait_piece_get_sides (blocks, x, y) });
}

void
blocks_describe_cells (const KraitState *state, KraitScene *scene)
{
  const BlocksState *self = (const BlocksState *) state;
  gboolean is_lost = state->outcome == KRAIT_LOST;

  show_panels (self, scene);
  if (!self->ending)
    show_shadow (self, scene);

  for (int y = FIRST_ROW; y < BLOCKS_ROWS; y++)
    for (int x = 0; x < BLOCKS_COLUMNS; x++)
      if (blocks_well_is_taken (&self->well, x, y))
        krait_scene_put (
            scene, WELL_X + x, y - FIRST_ROW,
            (KraitCell){ KRAIT_SHAPE_BLOCK,
                         is_lost ? KRAIT_INK_WALL : KRAIT_INK_PIECE + self->looks[y][x].kind,
                         self->looks[y][x].sides });
}

/* The inset's dots are the well's blocks, with a margin at the sides and the bottom. */
static KraitDot
get_ghost_dot (const BlocksState *self, int across, int down)
{
  int x = across - 1, y = down + BLOCKS_RIM;
  BlocksPiece piece = self->piece;

  if (x < 0 || x >= BLOCKS_COLUMNS || y >= BLOCKS_ROWS)
    return KRAIT_DOT_PANEL;
  if (!self->ending && krait_piece_has (blocks_piece_get_blocks (piece), x - piece.x, y - piece.y))
    return KRAIT_DOT_INK;
  return blocks_well_is_taken (&self->well, x, y) ? KRAIT_DOT_INK : KRAIT_DOT_FLOOR;
}

void
blocks_describe_ghost (const KraitState *ghost, KraitScene *scene)
{
  for (int y = 0; GHOST_ROW + y < SCENE_ROWS; y++)
    for (int x = 0; x < WELL_X; x++)
      {
        KraitDot dots[KRAIT_INSET_DOTS];

        for (int i = 0; i < KRAIT_INSET_DOTS; i++)
          dots[i] = get_ghost_dot ((const BlocksState *) ghost,
                                   x * KRAIT_INSET_SIDE + i % KRAIT_INSET_SIDE,
                                   y * KRAIT_INSET_SIDE + i / KRAIT_INSET_SIDE);
        krait_scene_put (scene, x, GHOST_ROW + y, krait_inset_look (KRAIT_INK_GHOST, dots));
      }
}

static void
add_piece (KraitScene *scene, BlocksPiece piece, double fall, double glow)
{
  krait_scene_add_sprite (
      scene, &(KraitSprite){ { KRAIT_SHAPE_PIECE, KRAIT_INK_PIECE + piece.kind },
                             (float) (WELL_X + piece.x + 0.5),
                             (float) (piece.y - FIRST_ROW + 0.5 + fall),
                             1,
                             .piece = { blocks_piece_get_blocks (piece), (float) glow } });
}

/* The piece that has just locked shines, or else the rows that it cleared. */
static void
add_flashes (const BlocksLock *lock, double glow, KraitScene *scene)
{
  if (!lock->cleared)
    add_piece (scene, lock->piece, 0, glow);

  for (int y = 0; y < KRAIT_PIECE_SIDE; y++)
    if (lock->cleared >> y & 1)
      krait_scene_add_sprite (
          scene, &(KraitSprite){ { KRAIT_SHAPE_FLASH, KRAIT_INK_PIECE + lock->piece.kind },
                                 WELL_X + BLOCKS_COLUMNS / 2.0F,
                                 (float) (lock->piece.y + y - FIRST_ROW + 0.5),
                                 1,
                                 .bar = { BLOCKS_COLUMNS, (float) glow, (float) glow } });
}

void
blocks_describe_sprites (const KraitState *state, double progress, KraitScene *scene)
{
  const BlocksState *self = (const BlocksState *) state;
  double age =
      self->ending ? progress : (state->ticks - self->last_lock.tick + progress) / FLASH_TICKS;
  gboolean glides = !scene->is_calm && blocks_well_measure_drop (&self->well, self->piece) > 0;

  if (self->n_pieces > 0 && age < 1 && !scene->is_calm &&
      (!self->ending || self->ending == BLOCKS_SPRINT_DONE))
    add_flashes (&self->last_lock, 1 - age, scene);

  /* The glide runs ahead of the rules, into a row that is free, so the piece never shows late. */
  if (self->ending != BLOCKS_SPRINT_DONE)
    add_piece (scene, self->piece, glides ? (double) self->fall / BLOCKS_ROW_UNITS : 0,
               (double) self->lock_ticks / BLOCKS_LOCK_TICKS);
}
