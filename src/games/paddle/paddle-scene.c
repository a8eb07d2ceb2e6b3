/* The court, with the power-ups in force along its top. */

#include "paddle-state.h"

#define EFFECT_TICKS 36
#define N_TRAIL_BALLS 3

void
paddle_measure (const KraitState *state, KraitExtent *extent)
{
  KraitPoint ball = ((const PaddleState *) state)->now.ball;

  *extent = (KraitExtent){ PADDLE_COLUMNS,
                           PADDLE_ROWS,
                           { ball.x / PADDLE_CELL, MIN (ball.y / PADDLE_CELL, PADDLE_ROWS - 1) } };
}

static KraitCell
get_token_look (KraitToken token, int shade)
{
  static const guint8 inks[KRAIT_N_TOKENS] = { KRAIT_INK_LEAF, KRAIT_INK_DANGER, KRAIT_INK_PORTAL,
                                               KRAIT_INK_PORTAL + 1 };

  return (KraitCell){ KRAIT_SHAPE_TOKEN, inks[token], token, shade };
}

void
paddle_describe_cells (const KraitState *state, KraitScene *scene)
{
  const PaddleState *self = (const PaddleState *) state;

  for (int x = 0; x < PADDLE_COLUMNS; x++)
    krait_scene_put (scene, x, PADDLE_ROWS - 1, (KraitCell){ KRAIT_SHAPE_LIMIT, KRAIT_INK_DANGER });

  for (KraitToken token = 0; token < KRAIT_N_TOKENS; token++)
    if (self->effect_ticks[token] > 0)
      krait_scene_put (scene, PADDLE_COLUMNS / 2 - 1 + (int) token / 2, 0,
                       get_token_look (token, 1 + (self->effect_ticks[token] - 1) *
                                                      KRAIT_MAX_SHADE / PADDLE_EFFECT_TICKS));
}

static float
between (int from, int to, double progress)
{
  return (float) ((from + (to - from) * progress) / PADDLE_CELL);
}

static float
to_cells (int length)
{
  return (float) length / PADDLE_CELL;
}

/* 0 … 1 for what happened at @tick, and 1 once its effect is over. */
static float
get_age (const PaddleState *self, guint32 tick, double progress, const KraitScene *scene)
{
  if (tick == 0 || self->base.outcome != KRAIT_UNFINISHED || scene->is_calm)
    return 1;
  return (float) MIN ((self->base.ticks - tick + progress) / EFFECT_TICKS, 1);
}

static void
add_burst (KraitScene *scene, KraitInk ink, KraitPoint at, float scale, float age)
{
  if (age < 1)
    krait_scene_add_sprite (scene, &(KraitSprite){ { KRAIT_SHAPE_BURST, ink },
                                                   to_cells (at.x),
                                                   to_cells (at.y),
                                                   scale,
                                                   .burst = { age } });
}

/* Fainter balls follow it, a tick and a half apart. */
static void
add_ball (const PaddleState *self, double progress, KraitScene *scene)
{
  KraitPoint from = self->before.ball, to = self->now.ball;
  gboolean has_trail = self->is_served && !scene->is_calm &&
                       self->base.ticks - self->return_tick > 2 * N_TRAIL_BALLS;

  for (int i = has_trail ? N_TRAIL_BALLS : 0; i >= 0; i--)
    krait_scene_add_sprite (
        scene, &(KraitSprite){ { KRAIT_SHAPE_BALL, KRAIT_INK_FOOD,
                                 .shade = i > 0 ? KRAIT_MAX_SHADE - 1 - N_TRAIL_BALLS + i : 0 },
                               between (from.x, to.x, progress - 1.5 * i),
                               between (from.y, to.y, progress - 1.5 * i),
                               to_cells (2 * PADDLE_BALL_RADIUS) * (1 - 0.15F * (float) i) });
}

void
paddle_describe_sprites (const KraitState *state, double progress, KraitScene *scene)
{
  const PaddleState *self = (const PaddleState *) state;
  const PaddlePlaces *from = &self->before, *to = &self->now;
  gboolean is_over = state->outcome != KRAIT_UNFINISHED;
  double moved = is_over ? 1 : progress;
  float since_return = get_age (self, self->return_tick, progress, scene);

  krait_scene_add_sprite (
      scene, &(KraitSprite){ { KRAIT_SHAPE_BAT, KRAIT_INK_PLAYER },
                             between (from->paddle_x, to->paddle_x, moved),
                             to_cells (PADDLE_TOP + PADDLE_THICKNESS / 2),
                             1,
                             .bar = { 2 * between (from->reach, to->reach, moved),
                                      to_cells (PADDLE_THICKNESS), 1 - since_return } });
  add_burst (scene, KRAIT_INK_FOOD, (KraitPoint){ self->return_x, PADDLE_TOP }, 0.9F, since_return);
  add_ball (self, moved, scene);
  if (is_over)
    add_burst (scene, KRAIT_INK_DANGER, to->ball, 2.5F, (float) progress);

  if (self->token_falls)
    krait_scene_add_sprite (scene,
                            &(KraitSprite){ get_token_look (self->token, 0), to_cells (to->token.x),
                                            between (from->token.y, to->token.y, moved),
                                            to_cells (2 * PADDLE_TOKEN_RADIUS) });
  else
    add_burst (scene, get_token_look (self->token, 0).ink, to->token, 1.5F,
               get_age (self, self->catch_tick, progress, scene));
}
