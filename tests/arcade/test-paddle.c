#include "paddle-state.h"
#include "runs.h"

static PaddleState *
get_state (KraitSession *session)
{
  return (PaddleState *) krait_session_get_sim (session)->state;
}

static KraitSession *
new_game (void)
{
  return support_session ("paddle", NULL, 1, "");
}

/* Sends the ball at its very fastest, so that it comes down at @x. */
static void
aim_at (PaddleState *state, int x, KraitPoint heading, int height)
{
  int start = x - (int) ((gint64) height * heading.x / heading.y);

  state->is_served = TRUE;
  state->rules.ball_speed = PADDLE_TOP_SPEED;
  state->effect_ticks[KRAIT_TOKEN_FASTER] = PADDLE_EFFECT_TICKS;
  state->now.ball = (KraitPoint){ paddle_fold (start), PADDLE_CONTACT_Y - height };
  state->heading = (KraitPoint){ state->now.ball.x == start ? heading.x : -heading.x, heading.y };
}

static void
test_never_passes_through (void)
{
  static const KraitPoint headings[] = { { -886, 513 }, { -96, 1019 }, { 500, 893 }, { 886, 513 } };
  const int reach = 2 * PADDLE_CELL;
  KraitRandom random = { 1 };

  for (int middle = reach; middle <= PADDLE_COURT - reach; middle += PADDLE_COURT / 2 - reach)
    for (int offset = -reach; offset <= reach; offset += PADDLE_CELL / 16)
      for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
        {
          g_autoptr (KraitSession) session = new_game ();
          PaddleState *state = get_state (session);

          state->now.paddle_x = middle;
          aim_at (state,
                  CLAMP (middle + offset, PADDLE_BALL_RADIUS, PADDLE_COURT - PADDLE_BALL_RADIUS),
                  headings[i], 1 + (int) krait_random_below (&random, 2 * PADDLE_CELL));
          runs_wait (session, 25);
          g_assert_cmpint (state->base.score, ==, 10);
          g_assert_cmpint (state->heading.y, <=, -PADDLE_UNIT / 2);
        }
}

static void
test_place_sets_the_angle (void)
{
  int last = -PADDLE_UNIT;

  for (int offset = -2; offset <= 2; offset++)
    {
      g_autoptr (KraitSession) session = new_game ();
      PaddleState *state = get_state (session);

      aim_at (state, PADDLE_COURT / 2 + offset * PADDLE_CELL, (KraitPoint){ 96, 1019 },
              PADDLE_CELL);
      runs_wait (session, 5);
      g_assert_cmpint (state->heading.x, >, last + 200);
      g_assert_cmpint (state->heading.x, !=, 0);
      last = state->heading.x;
    }
}

static void
test_one_miss_ends_it (void)
{
  g_autoptr (KraitSession) session = new_game ();

  aim_at (get_state (session), 3 * PADDLE_CELL, (KraitPoint){ 96, 1019 }, PADDLE_CELL);
  runs_wait (session, 25);
  g_assert_cmpint (get_state (session)->base.outcome, ==, KRAIT_LOST);
}

static void
test_keys_and_pointer_take_turns (void)
{
  g_autoptr (KraitSession) session = new_game ();
  const PaddleState *state = get_state (session);
  int step = state->rules.paddle_speed, rest = PADDLE_COURT / 4;

  runs_send (session, PADDLE_POINT, KRAIT_AXIS_MAX / 4);
  runs_wait (session, 20);
  g_assert_cmpint (state->now.paddle_x, ==, rest);

  /* A tap shorter than a tick moves it, and the resting pointer does not pull it back. */
  runs_send (session, PADDLE_RIGHT, 1);
  runs_send (session, PADDLE_RIGHT, 0);
  runs_wait (session, 20);
  g_assert_cmpint (state->now.paddle_x, ==, rest + step);

  runs_send (session, PADDLE_RIGHT, 1);
  runs_send (session, PADDLE_POINT, 0);
  runs_wait (session, 10);
  runs_send (session, PADDLE_LEFT, 1);
  runs_wait (session, 4);
  g_assert_cmpint (state->now.paddle_x, ==, rest + 7 * step);
}

static void
test_power_ups_act_and_wear_off (void)
{
  static const int quarter_cells[KRAIT_N_TOKENS] = { 12, 5, 8, 8 },
                   twelfths[KRAIT_N_TOKENS] = { 12, 12, 8, 15 };

  for (KraitToken token = 0; token < KRAIT_N_TOKENS; token++)
    {
      g_autoptr (KraitSession) session = support_session ("paddle", NULL, 1, "power-ups=off");
      PaddleState *state = get_state (session);

      state->token_falls = TRUE;
      state->token = token;
      state->now.token = (KraitPoint){ PADDLE_COURT / 2, PADDLE_TOP - PADDLE_CELL };
      runs_wait (session, 60);
      g_assert_cmpint (state->now.reach, ==, quarter_cells[token] * PADDLE_CELL / 4);
      g_assert_cmpint (paddle_get_ball_speed (state), ==, 17 * PADDLE_PACE * twelfths[token] / 12);

      krait_session_set_autopilot (session, 0, TRUE);
      runs_wait (session, PADDLE_EFFECT_TICKS);
      g_assert_cmpint (state->now.reach, ==, 2L * PADDLE_CELL);
      g_assert_cmpint (paddle_get_ball_speed (state), ==,
                       17 * PADDLE_PACE + state->base.milestones * 273);
    }
}

static void
test_ball_keeps_coming_back (void)
{
  for (guint64 seed = 0; seed < 10; seed++)
    {
      g_autoptr (KraitSession) session =
          runs_new_piloted ("paddle", seed, "ball-speed=slow paddle-speed=slow", 0);
      const PaddleState *state = get_state (session);

      for (int tick = 0; tick < 30000; tick++)
        {
          krait_session_tick (session);
          g_assert_cmpint (state->base.outcome, ==, KRAIT_UNFINISHED);
          g_assert_cmpint (state->now.ball.x, ==, paddle_fold (state->now.ball.x));
          g_assert_cmpuint (state->base.ticks - state->return_tick, <,
                            10L * KRAIT_STEPS_PER_SECOND);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/paddle/never-passes-through", test_never_passes_through);
  g_test_add_func ("/paddle/place-sets-the-angle", test_place_sets_the_angle);
  g_test_add_func ("/paddle/one-miss-ends-it", test_one_miss_ends_it);
  g_test_add_func ("/paddle/keys-and-pointer-take-turns", test_keys_and_pointer_take_turns);
  g_test_add_func ("/paddle/power-ups-act-and-wear-off", test_power_ups_act_and_wear_off);
  g_test_add_func ("/paddle/ball-keeps-coming-back", test_ball_keeps_coming_back);
  return g_test_run ();
}
