/* The autopilot tries every turn and column of the piece and of the one in hold, and judges the
 * well that each leaves. It plans afresh at each key, so it can take over at any moment. */

#include "blocks-state.h"

#define KEY_TICKS 8

/* Above this speed there is no time to pause between keys. */
#define HURRY_SPEED (BLOCKS_ROW_UNITS / 20)
#define HURRY_TICKS 20

/* While the stack is lower than this, the last column is kept free for four lines at once. */
#define SAFE_HEIGHT 11
#define LAST_COLUMN (1 << (BLOCKS_COLUMNS - 1))

typedef struct
{
  int cost;
  gboolean holds;
  int turns, shifts; /* negative for back, and for left */
} Plan;

typedef struct
{
  guint32 next_tick;
} Pilot;

static int
find_top (const BlocksWell *well)
{
  int y = 0;

  while (y < BLOCKS_ROWS && well->rows[y] == 0)
    y++;
  return y;
}

/* Counts ragged edges, covered gaps and deep clefts. The columns in @filled count as walls. */
static int
judge_surface (const BlocksWell *well, guint filled)
{
  guint above = filled, covered = 0, cleft = 0;
  int cost = 0;

  for (int y = find_top (well); y < BLOCKS_ROWS; y++)
    {
      guint row = well->rows[y] | filled;
      guint from_left = row << 1 | 1, walled = row | 1 << BLOCKS_COLUMNS;
      guint narrow = ~row & from_left & walled >> 1 & BLOCKS_FULL_ROW;

      cost += 32 * (__builtin_popcount (walled ^ from_left) - 2) +
              93 * __builtin_popcount (row ^ above) +
              120 * __builtin_popcount (covered & ~well->rows[y]) +
              34 * __builtin_popcount (narrow) + 45 * __builtin_popcount (narrow & cleft);
      above = row;
      covered |= well->rows[y];
      cleft = narrow;
    }
  return cost + 93 * __builtin_popcount (above ^ BLOCKS_FULL_ROW);
}

static gboolean
can_build (const BlocksWell *well)
{
  int top = find_top (well);
  guint covered = 0;

  for (int y = top; y < BLOCKS_ROWS; y++)
    {
      if (covered & ~well->rows[y])
        return FALSE;
      covered |= well->rows[y];
    }
  return BLOCKS_ROWS - top < SAFE_HEIGHT && !(covered & LAST_COLUMN);
}

static int
judge (BlocksWell well, BlocksPiece piece, gboolean builds)
{
  KraitRect box = krait_piece_get_box (blocks_piece_get_blocks (piece));
  int n_lines, cost;

  piece.y += blocks_well_measure_drop (&well, piece);
  n_lines = __builtin_popcount (blocks_well_lock (&well, piece));
  cost = 22 * (2 * (BLOCKS_ROWS - piece.y - box.y) - box.height) +
         judge_surface (&well, builds ? LAST_COLUMN : 0);

  if (n_lines == KRAIT_PIECE_SIDE)
    return cost - 1000;
  if (!builds)
    return cost - 34 * n_lines;
  /* An I is worth keeping for the last column, and nothing else belongs there. */
  return cost + (piece.kind == BLOCKS_I ? 120 : 0) +
         (piece.x + box.x + box.width == BLOCKS_COLUMNS ? 300 : 0);
}

static void
try_columns (const BlocksWell *well, BlocksPiece start, Plan plan, gboolean builds, Plan *best)
{
  for (int way = -1; way <= 1; way += 2)
    {
      BlocksPiece piece = start;

      do
        {
          plan.shifts = piece.x - start.x;
          /* Of equal places, the one with fewer keys wins. */
          plan.cost =
              16 * judge (*well, piece, builds) + ABS (plan.shifts) + ABS (plan.turns) + plan.holds;
          if (plan.cost < best->cost)
            *best = plan;
        }
      while (blocks_well_move (well, &piece, way, 0));
    }
}

static void
try_turns (const BlocksWell *well, BlocksPiece start, gboolean holds, Plan *best)
{
  gboolean builds = can_build (well);

  for (int turns = -1; turns <= 2; turns++)
    {
      BlocksPiece piece = start;
      int done = 0;

      while (done < ABS (turns) && blocks_well_turn (well, &piece, turns < 0 ? -1 : 1) >= 0)
        done++;
      if (done == ABS (turns))
        try_columns (well, piece, (Plan){ .holds = holds, .turns = turns }, builds, best);
    }
}

static Plan
make_plan (const BlocksState *game)
{
  BlocksKind other = game->held == BLOCKS_NO_KIND ? game->previews[0] : game->held;
  Plan best = { G_MAXINT };
  BlocksPiece piece;

  try_turns (&game->well, game->piece, FALSE, &best);
  if (!game->has_held && blocks_well_enter (&game->well, other, &piece))
    try_turns (&game->well, piece, TRUE, &best);
  return best;
}

/* Takes the first key off @plan, which is the hard drop when there is no other. */
static BlocksAction
take_key (Plan *plan)
{
  int turn = CLAMP (plan->turns, -1, 1), shift = CLAMP (plan->shifts, -1, 1);

  if (plan->holds)
    {
      plan->holds = FALSE;
      return BLOCKS_HOLD;
    }
  plan->turns -= turn;
  if (turn != 0)
    return turn > 0 ? BLOCKS_ROTATE : BLOCKS_ROTATE_BACK;
  plan->shifts -= shift;
  if (shift != 0)
    return shift > 0 ? BLOCKS_RIGHT : BLOCKS_LEFT;
  return BLOCKS_HARD_DROP;
}

static guint
choose (gpointer pilot, const KraitState *state, KraitInput *inputs)
{
  const BlocksState *game = (const BlocksState *) state;
  Pilot *self = pilot;
  gboolean hurries = blocks_get_fall_speed (game) > HURRY_SPEED;
  gboolean is_new = game->last_lock.tick == state->ticks;
  guint n_inputs = 0;
  Plan plan;

  if (state->ticks < self->next_tick && !(hurries && is_new))
    return 0;

  plan = make_plan (game);
  self->next_tick = state->ticks + (hurries ? HURRY_TICKS : KEY_TICKS);
  do
    {
      BlocksAction action = take_key (&plan);

      if (action == BLOCKS_HARD_DROP && hurries && (is_new || n_inputs > 0))
        break;
      inputs[n_inputs++] = (KraitInput){ .action = action, .value = 1 };
      if (action < BLOCKS_N_HELD_ACTIONS)
        inputs[n_inputs++] = (KraitInput){ .action = action };
    }
  while (hurries && n_inputs + 2 <= KRAIT_MAX_ACTIONS);
  return n_inputs;
}

static gpointer
create (const KraitState *state, guint player)
{
  return g_new0 (Pilot, 1);
}

const KraitPilot blocks_pilot = { create, choose, g_free };
