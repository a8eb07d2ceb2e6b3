/* One tick: the paddle, then the ball, then the power-up. */

#include "paddle-state.h"

#define RETURN_POINTS 10
#define RETURNS_PER_TOKEN 3
#define SERVE_TICKS (2 * KRAIT_STEPS_PER_SECOND)
#define SPEED_GAIN (PADDLE_PACE / 2)
#define USUAL_REACH (2 * PADDLE_CELL)
#define GROWTH (PADDLE_CELL / 32)
#define POINTER_HASTE 3

/* How far across a heading is: never straight up, and never flatter than 30°. */
#define MIN_SLANT 96
#define MAX_SLANT 886

/* A little chance in each return, so that no path repeats for ever. */
#define SLANT_JITTER 16

void
paddle_start (PaddleState *self, PaddleRules rules, guint64 seed)
{
  self->base.tick_ns = KRAIT_STEP_NS;
  self->rules = rules;
  self->random.state = seed;
  self->target = -1;
  self->now = self->before = (PaddlePlaces){ .ball = { PADDLE_COURT / 2, PADDLE_CONTACT_Y },
                                             .paddle_x = PADDLE_COURT / 2,
                                             .reach = USUAL_REACH };
}

static int
get_held_way (const PaddleState *self)
{
  return self->is_down[PADDLE_RIGHT] - self->is_down[PADDLE_LEFT];
}

/* The latest input rules the paddle, whether key or pointer. */
gboolean
paddle_input (KraitState *state, const KraitInput *input)
{
  PaddleState *self = (PaddleState *) state;
  gboolean pressed = input->value != 0;

  if (input->action == PADDLE_SERVE)
    {
      self->wants_serve = TRUE;
      return !self->is_served;
    }

  if (input->action == PADDLE_POINT)
    {
      /* A pointer that is only nudged must not take the paddle from a key that is down. */
      if (self->way != 0)
        return FALSE;
      self->target = MIN (input->value, KRAIT_AXIS_MAX) * PADDLE_COURT / KRAIT_AXIS_MAX;
      return TRUE;
    }

  if (self->is_down[input->action] == pressed)
    return FALSE;
  self->is_down[input->action] = pressed;
  if (pressed)
    {
      self->way = input->action == PADDLE_LEFT ? -1 : 1;
      self->target = -1;
    }
  return TRUE;
}

static int
approach (int from, int to, int step)
{
  return from + CLAMP (to - from, -step, step);
}

static void
move_paddle (PaddleState *self)
{
  PaddlePlaces *now = &self->now;
  int reach = USUAL_REACH;

  if (self->effect_ticks[KRAIT_TOKEN_WIDER] > 0)
    reach = USUAL_REACH * 3 / 2;
  else if (self->effect_ticks[KRAIT_TOKEN_NARROWER] > 0)
    reach = USUAL_REACH * 5 / 8;
  now->reach = approach (now->reach, reach, GROWTH);

  now->paddle_x += self->way * self->rules.paddle_speed;
  if (self->target >= 0)
    now->paddle_x =
        approach (now->paddle_x, self->target, POINTER_HASTE * self->rules.paddle_speed);
  now->paddle_x = CLAMP (now->paddle_x, now->reach, PADDLE_COURT - now->reach);

  /* Only now, so that a tap shorter than a tick has moved it. */
  if (!self->is_down[self->way < 0 ? PADDLE_LEFT : PADDLE_RIGHT])
    self->way = get_held_way (self);
}

int
paddle_get_ball_speed (const PaddleState *self)
{
  int speed =
      MIN (self->rules.ball_speed + (int) self->base.milestones * SPEED_GAIN, PADDLE_TOP_SPEED);

  if (self->effect_ticks[KRAIT_TOKEN_SLOWER] > 0)
    return speed * 2 / 3;
  return self->effect_ticks[KRAIT_TOKEN_FASTER] > 0 ? speed * 5 / 4 : speed;
}

int
paddle_fold (gint64 x)
{
  const gint64 room = PADDLE_COURT - 2 * PADDLE_BALL_RADIUS;
  gint64 along = ABS (x - PADDLE_BALL_RADIUS) % (2 * room);

  return (int) (PADDLE_BALL_RADIUS + MIN (along, 2 * room - along));
}

static int
draw_within (PaddleState *self, int bound)
{
  return (int) krait_random_below (&self->random, 2 * bound + 1) - bound;
}

static void
send_up (PaddleState *self, int slant)
{
  int across = CLAMP (ABS (slant), MIN_SLANT, MAX_SLANT), up = PADDLE_UNIT;

  while (across * across + up * up > PADDLE_UNIT * PADDLE_UNIT)
    up--;
  self->heading = (KraitPoint){ slant < 0 ? -across : across, -up };
}

/* Whether something that crossed from @from to @to met the paddle anywhere on its own way. */
static gboolean
meets_paddle (const PaddleState *self, int from, int to, int radius)
{
  int reach = self->now.reach + radius;

  return MAX (from, to) >= MIN (self->before.paddle_x, self->now.paddle_x) - reach &&
         MIN (from, to) <= MAX (self->before.paddle_x, self->now.paddle_x) + reach;
}

static gboolean
is_level_with_paddle (int from_y, int to_y, int radius)
{
  return to_y >= PADDLE_TOP - radius && from_y <= PADDLE_TOP + PADDLE_THICKNESS + radius;
}

static void
drop_token (PaddleState *self)
{
  self->token_falls = TRUE;
  self->token = krait_random_below (&self->random, KRAIT_N_TOKENS);
  self->now.token = self->before.token =
      (KraitPoint){ PADDLE_COURT / 2 + draw_within (self, PADDLE_COURT / 2 - USUAL_REACH),
                    -PADDLE_TOKEN_RADIUS };
}

static void
return_ball (PaddleState *self, int x)
{
  gint64 offset = x - self->now.paddle_x;

  send_up (self, (int) (offset * MAX_SLANT / (self->now.reach + PADDLE_BALL_RADIUS)) +
                     draw_within (self, SLANT_JITTER));
  self->base.score += RETURN_POINTS;
  self->base.milestones++;
  self->return_tick = self->base.ticks;
  self->return_x = x;
  krait_state_cue (&self->base, KRAIT_CUE_SCORE);

  if (self->rules.has_tokens && !self->token_falls &&
      self->base.milestones % RETURNS_PER_TOKEN == 0)
    drop_token (self);
}

/* The test covers the ball's whole path from where it came level with the paddle. */
static void
try_return (PaddleState *self, KraitPoint step)
{
  KraitPoint from = self->before.ball, *ball = &self->now.ball;
  gint64 above = MAX (PADDLE_CONTACT_Y - from.y, 0);
  int x = paddle_fold (from.x + step.x * above / step.y);

  if (!meets_paddle (self, x, ball->x, PADDLE_BALL_RADIUS))
    return;
  *ball = (KraitPoint){ x, MAX (from.y, PADDLE_CONTACT_Y) };
  return_ball (self, x);
}

static void
move_ball (PaddleState *self)
{
  int speed = paddle_get_ball_speed (self);
  KraitPoint step = { self->heading.x * speed / PADDLE_UNIT,
                      self->heading.y * speed / PADDLE_UNIT };
  KraitPoint *ball = &self->now.ball, unhindered = { ball->x + step.x, ball->y + step.y };

  *ball = (KraitPoint){ paddle_fold (unhindered.x),
                        PADDLE_BALL_RADIUS + ABS (unhindered.y - PADDLE_BALL_RADIUS) };
  if (ball->x != unhindered.x)
    self->heading.x *= -1;
  if (ball->y != unhindered.y)
    self->heading.y *= -1;
  if (!krait_point_equal (*ball, unhindered))
    krait_state_cue (&self->base, KRAIT_CUE_BOUNCE);

  if (step.y > 0 && is_level_with_paddle (self->before.ball.y, ball->y, PADDLE_BALL_RADIUS))
    try_return (self, step);
  if (ball->y >= PADDLE_ROWS * PADDLE_CELL)
    self->base.outcome = KRAIT_LOST;
}

static void
carry_ball (PaddleState *self)
{
  self->now.ball.x = self->now.paddle_x;
  if (!self->wants_serve && self->base.ticks < SERVE_TICKS)
    return;
  self->is_served = TRUE;
  send_up (self, draw_within (self, MAX_SLANT / 2));
  krait_state_cue (&self->base, KRAIT_CUE_TURN);
}

static void
move_token (PaddleState *self)
{
  KraitPoint *token = &self->now.token;

  token->y += PADDLE_TOKEN_SPEED;
  self->token_falls = token->y < PADDLE_ROWS * PADDLE_CELL + PADDLE_TOKEN_RADIUS;
  if (!is_level_with_paddle (self->before.token.y, token->y, PADDLE_TOKEN_RADIUS) ||
      !meets_paddle (self, token->x, token->x, PADDLE_TOKEN_RADIUS))
    return;

  /* Tokens come in opposed pairs, and each ends the other. */
  self->effect_ticks[self->token] = PADDLE_EFFECT_TICKS;
  self->effect_ticks[self->token ^ 1] = 0;
  self->token_falls = FALSE;
  self->catch_tick = self->base.ticks;
  krait_state_cue (&self->base, krait_token_helps (self->token) ? KRAIT_CUE_BONUS : KRAIT_CUE_MISS);
}

void
paddle_tick (KraitState *state)
{
  PaddleState *self = (PaddleState *) state;
  const PaddlePlaces *now = &self->now;

  self->before = self->now;
  for (int i = 0; i < KRAIT_N_TOKENS; i++)
    self->effect_ticks[i] -= self->effect_ticks[i] > 0;

  move_paddle (self);
  (self->is_served ? move_ball : carry_ball) (self);
  if (self->token_falls)
    move_token (self);

  krait_digest_fold (&state->digest,
                     (guint64) now->ball.x << 42 | (guint64) now->ball.y << 21 | now->paddle_x);
}
