/* Levels, spins and points. */

#include "blocks-state.h"

#define LINES_PER_LEVEL 10
#define COMBO_POINTS 50

int
blocks_get_level (const BlocksState *self)
{
  int gained =
      self->rules.mode == BLOCKS_SPRINT ? 0 : (int) self->base.milestones / LINES_PER_LEVEL;

  return MIN (self->rules.start_level + gained, BLOCKS_MAX_LEVEL);
}

void
blocks_add_points (BlocksState *self, int points)
{
  self->base.score += MIN (points, G_MAXINT32 - self->base.score);
}

BlocksSpin
blocks_find_spin (const BlocksState *self)
{
  /* Clockwise, so that a T points between the corner of its own number and the next. */
  static const KraitPoint corners[] = { { 0, 0 }, { 2, 0 }, { 2, 2 }, { 0, 2 } };
  const BlocksPiece *piece = &self->piece;
  int n_taken = 0, n_ahead = 0;

  if (piece->kind != BLOCKS_T || self->kick < 0)
    return BLOCKS_NO_SPIN;

  for (int i = 0; i < 4; i++)
    {
      KraitPoint corner = corners[(piece->turns + i) % 4];

      if (blocks_well_is_taken (&self->well, piece->x + corner.x, piece->y + corner.y))
        {
          n_taken++;
          n_ahead += i < 2;
        }
    }

  if (n_taken < 3)
    return BLOCKS_NO_SPIN;
  return n_ahead == 2 || self->kick == BLOCKS_N_KICKS - 1 ? BLOCKS_FULL_SPIN : BLOCKS_MINI_SPIN;
}

static gboolean
is_empty (const BlocksWell *well)
{
  static const BlocksWell empty;

  return memcmp (well, &empty, sizeof empty) == 0;
}

void
blocks_score_lock (BlocksState *self, BlocksLock *lock)
{
  static const int for_lines[][KRAIT_PIECE_SIDE + 1] = {
    [BLOCKS_NO_SPIN] = { 0, 100, 300, 500, 800 },
    [BLOCKS_MINI_SPIN] = { 100, 200, 400, 1600 },
    [BLOCKS_FULL_SPIN] = { 400, 800, 1200, 1600 },
  };
  static const int for_empty_well[] = { 0, 800, 1200, 1800, 2000 };
  int n_lines = __builtin_popcount (lock->cleared);
  int points = for_lines[lock->spin][n_lines];

  if (n_lines > 0)
    {
      gboolean is_hard = n_lines == KRAIT_PIECE_SIDE || lock->spin != BLOCKS_NO_SPIN;

      lock->back_to_back = is_hard && self->last_clear_was_hard;
      lock->combo = self->n_clears_running++;
      self->last_clear_was_hard = is_hard;
      points += (lock->back_to_back ? points / 2 : 0) + lock->combo * COMBO_POINTS +
                (is_empty (&self->well) ? for_empty_well[n_lines] : 0);
    }
  else
    self->n_clears_running = 0;

  lock->points = points * blocks_get_level (self);
  blocks_add_points (self, lock->points);
  self->base.milestones += n_lines;
}
