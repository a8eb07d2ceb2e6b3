/* The autopilot points at where the ball will come down, off centre to vary its returns. While the
 * ball rises, it fetches a power-up that helps. */

#include "paddle-state.h"

#define LOOK_TICKS 4

typedef struct
{
  KraitRandom random;
  guint32 n_returns;
  int aim; /* from the paddle's middle, in eighths of its reach */
} Pilot;

/* How far down and up the ball has yet to go. */
static gint64
get_way_left (const PaddleState *game)
{
  int y = game->now.ball.y;

  return game->heading.y > 0 ? MAX (PADDLE_CONTACT_Y - y, 0)
                             : y + PADDLE_CONTACT_Y - 2 * PADDLE_BALL_RADIUS;
}

static gboolean
should_fetch (const PaddleState *game)
{
  return game->token_falls && game->heading.y < 0 && game->now.token.y > PADDLE_TOP * 3 / 4 &&
         krait_token_helps (game->token);
}

static int
choose_place (Pilot *self, const PaddleState *game)
{
  int landing = paddle_fold (game->now.ball.x +
                             get_way_left (game) * game->heading.x / ABS (game->heading.y));

  if (self->n_returns != game->base.milestones)
    self->aim = (int) krait_random_below (&self->random, 13) - 6;
  self->n_returns = game->base.milestones;

  if (should_fetch (game))
    return game->now.token.x;
  return game->heading.y < 0 ? (landing + PADDLE_COURT / 2) / 2
                             : landing - self->aim * game->now.reach / 8;
}

static guint
choose (gpointer pilot, const KraitState *state, KraitInput *inputs)
{
  const PaddleState *game = (const PaddleState *) state;
  const int step = PADDLE_COURT / KRAIT_AXIS_MAX;
  int place;

  if (!game->is_served)
    {
      inputs[0] = (KraitInput){ .action = PADDLE_SERVE, .value = 1 };
      return 1;
    }
  if (state->ticks % LOOK_TICKS != 0)
    return 0;

  place = choose_place (pilot, game);
  place = CLAMP (place, 0, PADDLE_COURT);
  if (ABS (place - game->target) < PADDLE_CELL / 4)
    return 0;
  inputs[0] = (KraitInput){ .action = PADDLE_POINT, .value = place / step };
  return 1;
}

static gpointer
create (const KraitState *state, guint player)
{
  return g_new0 (Pilot, 1);
}

const KraitPilot paddle_pilot = { create, choose, g_free };
