/* Time attack: the most food in two minutes. */

#include "snake-rule.h"

#include <glib/gi18n.h>

#define DURATION_NS (120 * KRAIT_NS_PER_SECOND)

static void
start (SnakeState *self)
{
  self->goal_ns = DURATION_NS;
  if (self->food_wanted > 0)
    self->goal_meals = G_MAXUINT32;
}

static void
report (const SnakeState *self, KraitReport *out)
{
  if (self->match == SNAKE_SOLO && self->base.outcome == KRAIT_WON &&
      self->base.elapsed_ns >= DURATION_NS)
    out->ending = N_ ("Time is up");
}

const SnakeRule snake_time_attack = { .start = start, .report = report };
