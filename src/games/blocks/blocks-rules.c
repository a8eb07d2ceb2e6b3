/* One tick: the waiting inputs, auto-shift, gravity, and the lock delay. */

#include "blocks-state.h"

#define HARD_DROP_POINTS 2
#define SLIP_TICKS 12
#define MAX_FALL_SPEED (BLOCKS_ROWS * BLOCKS_ROW_UNITS)

int
blocks_get_fall_speed (const BlocksState *self)
{
  static const int gravity[BLOCKS_MAX_LEVEL] = {
    547,   689,   885,   1156,  1538,  2085,   2880,   4054,   5818,   8514,
    12708, 19355, 30085, 47742, 77372, 128094, 216713, 374799, 662859, 1199245,
  };
  gint64 factor = self->is_down[BLOCKS_SOFT_DROP] ? self->rules.soft_drop : 1;

  return (int) MIN (gravity[blocks_get_level (self) - 1] * factor, MAX_FALL_SPEED);
}

static BlocksKind
draw_from_bag (BlocksState *self)
{
  guint index;
  BlocksKind kind;

  if (self->n_in_bag == 0)
    for (; self->n_in_bag < BLOCKS_N_KINDS; self->n_in_bag++)
      self->bag[self->n_in_bag] = self->n_in_bag;

  index = krait_random_below (&self->random, self->n_in_bag);
  kind = self->bag[index];
  self->bag[index] = self->bag[--self->n_in_bag];
  return kind;
}

static BlocksKind
take_next (BlocksState *self)
{
  BlocksKind kind = self->previews[0];

  memmove (self->previews, self->previews + 1, BLOCKS_N_PREVIEWS - 1);
  self->previews[BLOCKS_N_PREVIEWS - 1] = draw_from_bag (self);
  return kind;
}

static void
enter (BlocksState *self, BlocksKind kind)
{
  if (!blocks_well_enter (&self->well, kind, &self->piece))
    self->ending = BLOCKS_TOPPED_OUT;
  self->entry_tick = self->base.ticks;
  self->lowest_y = self->piece.y;
  self->fall = self->lock_ticks = self->n_resets = 0;
  self->kick = -1;
  self->is_aloft = FALSE;
}

void
blocks_start (BlocksState *self, BlocksRules rules, guint64 seed)
{
  self->base.tick_ns = KRAIT_STEP_NS;
  self->rules = rules;
  self->random.state = seed;
  self->held = BLOCKS_NO_KIND;
  for (int i = 0; i < BLOCKS_N_PREVIEWS; i++)
    self->previews[i] = draw_from_bag (self);
  enter (self, take_next (self));
}

/* Blocks that a cleared row parts are no longer joined. */
static void
remove_looks (BlocksState *self, int y)
{
  for (int x = 0; x < BLOCKS_COLUMNS; x++)
    {
      if (y > 0)
        self->looks[y - 1][x].sides &= ~(1 << KRAIT_DOWN);
      if (y < BLOCKS_ROWS - 1)
        self->looks[y + 1][x].sides &= ~(1 << KRAIT_UP);
    }
  memmove (self->looks + 1, self->looks, y * sizeof *self->looks);
}

static void
keep_looks (BlocksState *self, const BlocksLock *lock)
{
  BlocksPiece piece = lock->piece;
  guint blocks = blocks_piece_get_blocks (piece);

  for (int y = 0; y < KRAIT_PIECE_SIDE; y++)
    for (int x = 0; x < KRAIT_PIECE_SIDE; x++)
      if (krait_piece_has (blocks, x, y))
        {
          self->looks[piece.y + y][piece.x + x].kind = piece.kind;
          self->looks[piece.y + y][piece.x + x].sides = krait_piece_get_sides (blocks, x, y);
        }

  for (int y = 0; y < KRAIT_PIECE_SIDE; y++)
    if (lock->cleared >> y & 1)
      remove_looks (self, piece.y + y);
}

static KraitCue
choose_cue (const BlocksLock *lock)
{
  if (lock->spin != BLOCKS_NO_SPIN || lock->cleared == 0xf)
    return KRAIT_CUE_BONUS;
  return lock->cleared ? KRAIT_CUE_SCORE : KRAIT_CUE_LAND;
}

static void
lock_piece (BlocksState *self)
{
  BlocksPiece piece = self->piece;
  BlocksLock lock = { piece, self->base.ticks, .spin = blocks_find_spin (self) };
  KraitRect box = krait_piece_get_box (blocks_piece_get_blocks (piece));

  lock.cleared = blocks_well_lock (&self->well, piece);
  keep_looks (self, &lock);
  blocks_score_lock (self, &lock);
  krait_state_cue (&self->base, choose_cue (&lock));
  self->last_lock = lock;
  if (lock.points > 0)
    self->last_scoring_lock = lock;
  self->n_pieces++;
  self->has_held = FALSE;

  if (self->rules.mode == BLOCKS_SPRINT && self->base.milestones >= BLOCKS_SPRINT_LINES)
    self->ending = BLOCKS_SPRINT_DONE;
  else if (!lock.cleared && piece.y + box.y + box.height <= BLOCKS_RIM)
    self->ending = BLOCKS_TOPPED_OUT;
  else
    enter (self, take_next (self));
}

static void
note_depth (BlocksState *self)
{
  self->is_aloft = FALSE;
  if (self->piece.y <= self->lowest_y)
    return;
  self->lowest_y = self->piece.y;
  self->lock_ticks = self->n_resets = 0;
}

/* After the player has shifted or turned the piece. */
static void
note_movement (BlocksState *self, int kick, KraitCue cue)
{
  self->kick = kick;
  if (self->lock_ticks > 0 && self->n_resets < BLOCKS_MAX_RESETS)
    {
      self->lock_ticks = 0;
      self->n_resets++;
    }
  note_depth (self);

  /* The sound of a lock in this tick matters more. */
  if (self->last_lock.tick != self->base.ticks)
    krait_state_cue (&self->base, cue);
}

static gboolean
shift (BlocksState *self)
{
  if (!blocks_well_move (&self->well, &self->piece, self->shift, 0))
    return FALSE;
  note_movement (self, -1, KRAIT_CUE_MOVE);
  return TRUE;
}

static void
turn (BlocksState *self, int way)
{
  int kick = blocks_well_turn (&self->well, &self->piece, way);

  if (kick >= 0)
    note_movement (self, kick, KRAIT_CUE_TURN);
}

static void
drop (BlocksState *self, int rows, int points_per_row)
{
  for (; rows > 0 && blocks_well_move (&self->well, &self->piece, 0, 1); rows--)
    {
      self->kick = -1;
      blocks_add_points (self, points_per_row);
    }
  note_depth (self);
}

static void
hold (BlocksState *self)
{
  BlocksKind kind = self->held;

  if (self->has_held)
    return;
  self->has_held = TRUE;
  self->held = self->piece.kind;
  enter (self, kind == BLOCKS_NO_KIND ? take_next (self) : kind);
  krait_state_cue (&self->base, KRAIT_CUE_BOUNCE);
}

/* The later of two held directions wins, and the other comes back when it is let go. */
static void
steer (BlocksState *self, int way, gboolean pressed)
{
  if (!pressed && self->shift != way)
    return;

  self->shift = pressed ? way : self->is_down[BLOCKS_RIGHT] - self->is_down[BLOCKS_LEFT];
  self->shift_wait = self->rules.shift_delay;
  if (pressed)
    shift (self);
}

static void
act (BlocksState *self, BlocksAction action, gboolean pressed)
{
  if (action < BLOCKS_N_HELD_ACTIONS)
    self->is_down[action] = pressed;

  switch (action)
    {
    case BLOCKS_LEFT:
    case BLOCKS_RIGHT:
      steer (self, action == BLOCKS_LEFT ? -1 : 1, pressed);
      break;
    case BLOCKS_SOFT_DROP:
      drop (self, pressed ? 1 : 0, 1);
      break;
    case BLOCKS_HARD_DROP:
      drop (self, BLOCKS_ROWS, HARD_DROP_POINTS);
      lock_piece (self);
      break;
    case BLOCKS_ROTATE:
    case BLOCKS_ROTATE_BACK:
      turn (self, action == BLOCKS_ROTATE ? 1 : -1);
      break;
    case BLOCKS_HOLD:
      hold (self);
      break;
    }
}

gboolean
blocks_input (KraitState *state, const KraitInput *input)
{
  BlocksState *self = (BlocksState *) state;
  gboolean pressed = input->value != 0;

  if (pressed && self->n_waiting >= BLOCKS_MAX_WAITING)
    return FALSE;
  if (input->action < BLOCKS_N_HELD_ACTIONS)
    {
      if (self->will_be_down[input->action] == pressed)
        return FALSE;
      self->will_be_down[input->action] = pressed;
    }
  else if (!pressed)
    return FALSE;

  self->waiting[self->n_waiting].action = input->action;
  self->waiting[self->n_waiting++].value = pressed;
  return TRUE;
}

/* Nobody reacts to a new piece so soon: the drop was for the one that locked. */
gboolean
blocks_is_slip (const KraitState *state, const KraitInput *input)
{
  return input->action == BLOCKS_HARD_DROP &&
         state->ticks < ((const BlocksState *) state)->slips_until;
}

static void
auto_shift (BlocksState *self)
{
  if (self->shift == 0)
    return;

  if (self->shift_wait == 0)
    {
      while (shift (self) && self->rules.shift_rate == 0)
        ;
      self->shift_wait = MAX (self->rules.shift_rate, 1);
    }
  self->shift_wait--;
}

static void
sink (BlocksState *self)
{
  BlocksPiece below;

  self->fall += blocks_get_fall_speed (self);
  if (self->is_aloft && self->fall < BLOCKS_ROW_UNITS)
    return;
  drop (self, self->fall / BLOCKS_ROW_UNITS, self->is_down[BLOCKS_SOFT_DROP]);
  self->fall %= BLOCKS_ROW_UNITS;

  below = self->piece;
  self->is_aloft = blocks_well_move (&self->well, &below, 0, 1);
  if (self->is_aloft)
    return;
  self->fall = 0;
  if (++self->lock_ticks < BLOCKS_LOCK_TICKS)
    return;
  lock_piece (self);
  self->slips_until = self->base.ticks + SLIP_TICKS;
}

void
blocks_tick (KraitState *state)
{
  BlocksState *self = (BlocksState *) state;
  const BlocksPiece *piece = &self->piece;

  for (guint i = 0; i < self->n_waiting && !self->ending; i++)
    act (self, self->waiting[i].action, self->waiting[i].value);
  self->n_waiting = 0;

  if (!self->ending)
    auto_shift (self);
  if (!self->ending && self->entry_tick != state->ticks)
    sink (self);
  if (!self->ending && self->rules.mode == BLOCKS_ATTACK && state->ticks >= BLOCKS_ATTACK_TICKS)
    self->ending = BLOCKS_TIME_UP;
  if (self->ending)
    state->outcome = self->ending == BLOCKS_TOPPED_OUT ? KRAIT_LOST : KRAIT_WON;

  krait_digest_fold (&state->digest, (guint64) state->score << 32 | piece->kind << 24 |
                                         piece->turns << 16 | (piece->x + KRAIT_PIECE_SIDE) << 8 |
                                         (piece->y + KRAIT_PIECE_SIDE));
}
