#include "krait-input-code.h"

/* What six digits of a replay's `inputs` can hold. */
#define MAX_WAIT ((1U << 30) - 1)

guint32
krait_input_get_code (const KraitInput *input, const KraitGame *game)
{
  gboolean released = game->actions[input->action].kind == KRAIT_ACTION_HOLD && input->value == 0;

  return input->action + released * KRAIT_INPUT_RELEASED + input->player * KRAIT_INPUT_PLAYER_STEP;
}

gboolean
krait_input_set_code (KraitInput *input, const KraitSetup *setup, guint32 code)
{
  input->action = code % KRAIT_INPUT_RELEASED;
  input->value = (code & KRAIT_INPUT_RELEASED) == 0;
  input->player = code / KRAIT_INPUT_PLAYER_STEP;

  return code < setup->n_players * KRAIT_INPUT_PLAYER_STEP &&
         input->action < setup->game->n_actions &&
         (input->value == 1 || setup->game->actions[input->action].kind == KRAIT_ACTION_HOLD);
}

guint32
krait_input_get_max_wait (guint32 tick)
{
  return MIN (G_MAXINT32 - tick, MAX_WAIT);
}
