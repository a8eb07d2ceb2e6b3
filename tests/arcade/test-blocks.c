#include "blocks-state.h"
#include "krait-share-code.h"
#include "runs.h"

#define FLOOR_Y (BLOCKS_ROWS - 2) /* of a flat piece that lies on the floor */

static BlocksState *
get_state (KraitSession *session)
{
  return (BlocksState *) krait_session_get_sim (session)->state;
}

/* @rows, separated by spaces, become the bottom of the well. */
static void
arrange (KraitSession *session, const char *rows, BlocksPiece piece)
{
  BlocksState *state = get_state (session);
  g_auto (GStrv) each = g_strsplit (rows, " ", -1);
  guint n_rows = g_strv_length (each);

  state->well = (BlocksWell){ 0 };
  for (guint y = 0; y < n_rows; y++)
    for (int x = 0; x < BLOCKS_COLUMNS; x++)
      state->well.rows[BLOCKS_ROWS - n_rows + y] |= (each[y][x] == '#') << x;
  state->piece = piece;
  state->lowest_y = piece.y;
  g_assert_true (blocks_well_fits (&state->well, piece));
}

static KraitSession *
new_game (const char *options)
{
  return support_session ("blocks", NULL, 1, options);
}

static void
tap (KraitSession *session, BlocksAction action)
{
  runs_send (session, action, 1);
  if (action < BLOCKS_N_HELD_ACTIONS)
    runs_send (session, action, 0);
  runs_wait (session, 1);
}

/* Returns the points of the lock. */
static int
drop (KraitSession *session)
{
  tap (session, BLOCKS_HARD_DROP);
  return get_state (session)->last_lock.points;
}

static void
test_each_bag_has_every_piece (void)
{
  g_autoptr (KraitSession) session = new_game ("");
  BlocksState *state = get_state (session);

  for (int bag = 0; bag < 50; bag++)
    {
      guint seen = 0;

      for (int i = 0; i < BLOCKS_N_KINDS; i++)
        {
          BlocksKind previewed = state->previews[0];

          seen |= 1 << state->piece.kind;
          arrange (session, "", state->piece);
          drop (session);
          g_assert_cmpint (state->piece.kind, ==, previewed);
        }
      g_assert_cmphex (seen, ==, 0x7f);
    }
}

static void
test_hold_works_once_a_piece (void)
{
  g_autoptr (KraitSession) session = new_game ("");
  BlocksState *state = get_state (session);
  BlocksKind first = state->piece.kind, second = state->previews[0];

  tap (session, BLOCKS_HOLD);
  tap (session, BLOCKS_HOLD);
  g_assert_cmpint (state->piece.kind, ==, second);
  drop (session);
  tap (session, BLOCKS_HOLD);
  g_assert_cmpint (state->piece.kind, ==, first);
}

static void
test_auto_shift (void)
{
  g_autoptr (KraitSession) session = new_game ("shift-delay=100 shift-rate=17");
  g_autoptr (KraitSession) instant = new_game ("shift-delay=50 shift-rate=0");
  const BlocksPiece *piece = &get_state (session)->piece;

  arrange (session, "", (BlocksPiece){ BLOCKS_T, 0, 0, 22 });
  tap (session, BLOCKS_RIGHT);
  runs_wait (session, 30);
  g_assert_cmpint (piece->x, ==, 1);

  runs_send (session, BLOCKS_RIGHT, 1);
  for (int tick = 0; tick <= 16; tick++)
    {
      /* As the system's key repeat would. */
      runs_send (session, BLOCKS_RIGHT, 1);
      runs_wait (session, 1);
      g_assert_cmpint (piece->x, ==, tick < 12 ? 2 : 3 + (tick - 12) / 2);
    }

  runs_send (session, BLOCKS_LEFT, 1);
  runs_wait (session, 40);
  g_assert_cmpint (piece->x, ==, 0);
  runs_send (session, BLOCKS_LEFT, 0);
  runs_wait (session, 40);
  g_assert_cmpint (piece->x, ==, 7);

  arrange (instant, "", (BlocksPiece){ BLOCKS_T, 0, 0, 22 });
  runs_send (instant, BLOCKS_RIGHT, 1);
  runs_wait (instant, 7);
  g_assert_cmpint (get_state (instant)->piece.x, ==, 7);
}

static void
test_a_flood_of_keys_leaves_none_stuck (void)
{
  g_autoptr (KraitSession) session = new_game ("");

  for (int i = 0; i < 100; i++)
    runs_send (session, i % BLOCKS_HOLD == BLOCKS_HARD_DROP ? BLOCKS_HOLD : i % BLOCKS_HOLD, 1);
  krait_session_release_all (session);
  runs_wait (session, 1);
  g_assert_cmpint (get_state (session)->shift, ==, 0);
  g_assert_false (get_state (session)->is_down[BLOCKS_SOFT_DROP]);
}

static void
test_sliding_for_ever_locks (void)
{
  g_autoptr (KraitSession) session = new_game ("");
  BlocksState *state = get_state (session);

  arrange (session, "", (BlocksPiece){ BLOCKS_T, 0, 3, FLOOR_Y });
  runs_wait (session, BLOCKS_LOCK_TICKS - 1);
  for (int i = 0; i < BLOCKS_MAX_RESETS; i++)
    {
      tap (session, i % 2 ? BLOCKS_LEFT : BLOCKS_RIGHT);
      runs_wait (session, BLOCKS_LOCK_TICKS - 2);
    }
  g_assert_cmpuint (state->n_pieces, ==, 0);
  tap (session, BLOCKS_LEFT);
  g_assert_cmpuint (state->n_pieces, ==, 1);
}

static void
test_never_locks_in_mid_air (void)
{
  KraitRandom random = { 2 };

  for (int run = 0; run < 20; run++)
    {
      g_autoptr (KraitSession) session =
          support_session ("blocks", NULL, run, run % 2 ? "start-level=15" : "start-level=9");
      BlocksState *state = get_state (session);

      while (!krait_session_is_over (session))
        {
          const BlocksAction actions[] = { BLOCKS_LEFT, BLOCKS_RIGHT, BLOCKS_ROTATE,
                                           BLOCKS_ROTATE_BACK };
          BlocksWell before = state->well;

          tap (session, actions[krait_random_below (&random, G_N_ELEMENTS (actions))]);
          if (state->last_lock.tick == state->base.ticks)
            g_assert_cmpint (blocks_well_measure_drop (&before, state->last_lock.piece), ==, 0);
          g_assert_cmpuint (state->base.ticks - state->entry_tick, <, 3000);
        }
    }
}

static void
test_spins (void)
{
  static const struct
  {
    const char *rows;
    BlocksPiece piece;
    BlocksAction turn;
    int points;
  } cases[] = {
    { "####...... ###...#### ####.#####", { BLOCKS_T, 1, 3, 37 }, BLOCKS_ROTATE, 1200 },
    /* A triple, by the fifth offset. */
    { "##........ #......... #.######## #..####### #.########",
      { BLOCKS_T, 0, 1, 35 },
      BLOCKS_ROTATE,
      1600 },
    /* A mini, kicked against the wall. */
    { ".#########", { BLOCKS_T, 0, 0, 37 }, BLOCKS_ROTATE, 200 },
    /* The same place without a turn is a plain line. */
    { ".#########", { BLOCKS_T, 1, -1, 30 }, BLOCKS_SOFT_DROP, 100 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KraitSession) session = new_game ("");

      arrange (session, cases[i].rows, cases[i].piece);
      tap (session, cases[i].turn);
      g_assert_cmpint (drop (session), ==, cases[i].points);
    }
}

static void
test_runs_of_clears (void)
{
  const char *four = "#......... #########. #########. #########. #########.";
  const BlocksPiece upright = { BLOCKS_I, 1, 7, 26 };
  g_autoptr (KraitSession) session = new_game ("start-level=2");

  arrange (session, four, upright);
  g_assert_cmpint (drop (session), ==, 2 * 800);
  g_assert_cmpint (get_state (session)->base.score, ==, 2 * 800 + 2 * 10);
  arrange (session, four, upright);
  g_assert_cmpint (drop (session), ==, 2 * (1200 + 50));
  arrange (session, "", upright);
  g_assert_cmpint (drop (session), ==, 0);
  arrange (session, four + strlen ("#......... "), upright);
  g_assert_cmpint (drop (session), ==, 2 * (1200 + 2000));

  /* Twelve lines have made it level 3, and a single breaks back-to-back. */
  arrange (session, "#########.", upright);
  g_assert_cmpint (drop (session), ==, 3 * (100 + 50));
  arrange (session, four, upright);
  g_assert_cmpint (drop (session), ==, 3 * (800 + 100));
}

static void
test_autopilot_finishes_each_mode (void)
{
  g_autoptr (KraitSession) sprint = runs_new_piloted ("blocks", 1, "mode=sprint", 6000);
  g_autoptr (KraitSession) attack = runs_new_piloted ("blocks", 2, "mode=attack", 20000);
  g_autoptr (KraitSession) marathon = runs_new_piloted ("blocks", 3, "start-level=15", 15000);

  g_assert_cmpint (get_state (sprint)->base.outcome, ==, KRAIT_WON);
  g_assert_true (krait_session_get_replay (sprint)->setup.ranks_by_time);
  g_assert_cmpint (get_state (attack)->base.outcome, ==, KRAIT_WON);
  g_assert_cmpuint (krait_session_get_replay (attack)->result.duration_ms, ==, 120000);
  g_assert_cmpint (get_state (marathon)->base.outcome, ==, KRAIT_UNFINISHED);
  g_assert_cmpint (blocks_get_level (get_state (marathon)), ==, BLOCKS_MAX_LEVEL);
}

static void
test_two_minute_sprint_fits_a_code (void)
{
  g_autoptr (KraitSession) session = runs_new_slow_sprint (1);
  KraitReplay *replay = krait_session_get_replay (session);
  g_autofree char *code = krait_share_code_write (&(KraitDocument){ .replay = replay }, NULL);

  g_assert_cmpint (replay->result.outcome, ==, KRAIT_WON);
  g_assert_cmpuint (replay->result.duration_ms, >, 110000);
  g_assert_cmpuint (strlen (code), <=, 2000);
}

static void
test_handling_shares_a_table (void)
{
  g_autoptr (KraitSession) usual = new_game ("mode=sprint");
  g_autoptr (KraitSession) quick =
      new_game ("mode=sprint shift-delay=50 shift-rate=0 soft-drop=fast");
  KraitSetup *setup = &krait_session_get_replay (quick)->setup;
  g_autofree char *described = krait_setup_describe_options (setup);

  g_assert_cmpstr (setup->table, ==, krait_session_get_replay (usual)->setup.table);
  g_assert_cmpstr (described, ==, "Sprint");
  krait_setup_adopt_preferences (setup, "mode=attack shift-rate=8");
  g_assert_cmpstr (setup->name, ==, "blocks/1//mode=sprint shift-rate=8");
}

static void
test_a_ghost_shows_its_well (void)
{
  static const char signs[KRAIT_N_INKS] = {
    [KRAIT_INK_EDGE] = '|', [KRAIT_INK_FLOOR] = '.', [KRAIT_INK_GHOST] = '#'
  };
  g_autoptr (KraitSession) session = new_game ("");
  g_auto (KraitScene) scene = { 0 };
  g_autoptr (GString) bottom = g_string_new (NULL);
  KraitExtent extent;

  arrange (session, "##.#.....#", (BlocksPiece){ BLOCKS_O, 0, 4, FLOOR_Y });
  blocks_measure (&get_state (session)->base, &extent);
  krait_scene_reset (&scene, &extent, (KraitRect){ 0, 0, extent.columns, extent.rows });
  blocks_describe_ghost (&get_state (session)->base, &scene);
  for (int x = 0; x < 12; x++)
    g_string_append_c (
        bottom,
        signs[krait_inset_get_ink (*krait_scene_cell (&scene, x / 3, extent.rows - 1), 3 + x % 3)]);
  g_assert_cmpstr (bottom->str, ==, "|##.#.##..#|");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/blocks/each-bag-has-every-piece", test_each_bag_has_every_piece);
  g_test_add_func ("/blocks/hold-works-once-a-piece", test_hold_works_once_a_piece);
  g_test_add_func ("/blocks/auto-shift", test_auto_shift);
  g_test_add_func ("/blocks/a-flood-of-keys-leaves-none-stuck",
                   test_a_flood_of_keys_leaves_none_stuck);
  g_test_add_func ("/blocks/sliding-for-ever-locks", test_sliding_for_ever_locks);
  g_test_add_func ("/blocks/never-locks-in-mid-air", test_never_locks_in_mid_air);
  g_test_add_func ("/blocks/spins", test_spins);
  g_test_add_func ("/blocks/runs-of-clears", test_runs_of_clears);
  g_test_add_func ("/blocks/autopilot-finishes-each-mode", test_autopilot_finishes_each_mode);
  g_test_add_func ("/blocks/two-minute-sprint-fits-a-code", test_two_minute_sprint_fits_a_code);
  g_test_add_func ("/blocks/handling-shares-a-table", test_handling_shares_a_table);
  g_test_add_func ("/blocks/a-ghost-shows-its-well", test_a_ghost_shows_its_well);
  return g_test_run ();
}
