#include "krait-input-script.h"

#include "krait-error.h"
#include "krait-text.h"

#include <glib/gi18n.h>

#define SPACES " \t"

char *
krait_input_script_write (const KraitReplay *replay)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < replay->inputs->len; i++)
    {
      const KraitInput *input = &g_array_index (replay->inputs, KraitInput, i);
      const KraitAction *action = &replay->setup.game->actions[input->action];

      g_string_append_printf (text, "%u %s", input->tick, action->id);
      if (action->kind == KRAIT_ACTION_AXIS)
        g_string_append_printf (text, " %u", input->value);
      else if (input->value == 0)
        g_string_append (text, " release");
      if (input->player > 0)
        g_string_append_printf (text, " p%d", input->player + 1);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

static gboolean
read_action (const KraitGame *game, const char *word, KraitInput *input, GError **error)
{
  g_autoptr (GString) known = NULL;
  g_autofree char *shown = NULL;

  for (input->action = 0; input->action < game->n_actions; input->action++)
    if (g_ascii_strcasecmp (word, game->actions[input->action].id) == 0)
      return TRUE;

  known = g_string_new (NULL);
  for (guint i = 0; i < game->n_actions; i++)
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", game->actions[i].id);
  shown = krait_text_excerpt (word);
  return krait_fail (error, KRAIT_ERROR_INVALID,
                     _ ("“%s” is not an action of this game, which has: %s"), shown, known->str);
}

static gboolean
read_modifier (const KraitSetup *setup, const char *word, KraitInput *input, GError **error)
{
  g_autofree char *shown = NULL;
  guint64 player;

  if (setup->game->actions[input->action].kind == KRAIT_ACTION_HOLD &&
      g_ascii_strcasecmp (word, "release") == 0)
    {
      input->value = 0;
      return TRUE;
    }
  if (g_ascii_tolower (word[0]) == 'p' &&
      g_ascii_string_to_unsigned (word + 1, 10, 1, setup->n_players, &player, NULL))
    {
      input->player = player - 1;
      return TRUE;
    }

  shown = krait_text_excerpt (word);
  return krait_fail (error, KRAIT_ERROR_INVALID, _ ("“%s” cannot follow this action in this run"),
                     shown);
}

static gboolean
read_line (const KraitSetup *setup, char *line, KraitInput *input, GError **error)
{
  char *rest = NULL;
  const char *tick = strtok_r (line, SPACES, &rest);
  const char *word = strtok_r (NULL, SPACES, &rest);
  guint64 number;

  if (!word || !g_ascii_string_to_unsigned (tick, 10, 0, G_MAXINT32, &number, NULL))
    return krait_fail (error, KRAIT_ERROR_INVALID,
                       _ ("expected a tick from 0 and an action, such as “7 down”"));

  *input = (KraitInput){ .tick = number, .value = 1 };
  if (!read_action (setup->game, word, input, error))
    return FALSE;

  if (setup->game->actions[input->action].kind == KRAIT_ACTION_AXIS)
    {
      word = strtok_r (NULL, SPACES, &rest);
      if (!word || !g_ascii_string_to_unsigned (word, 10, 0, G_MAXUINT16, &number, NULL))
        return krait_fail (error, KRAIT_ERROR_INVALID,
                           _ ("this action needs a position from 0 to 65535"));
      input->value = number;
    }

  while ((word = strtok_r (NULL, SPACES, &rest)))
    if (!read_modifier (setup, word, input, error))
      return FALSE;
  return TRUE;
}

static int
compare_ticks (gconstpointer a, gconstpointer b)
{
  return (int) ((const KraitInput *) a)->tick - (int) ((const KraitInput *) b)->tick;
}

/* The sort is stable, so the inputs of one tick keep their order. */
static void
keep_earliest (GArray *inputs)
{
  g_array_sort (inputs, compare_ticks);
  g_array_set_size (inputs, MIN (inputs->len, KRAIT_SESSION_MAX_INPUTS));
}

GArray *
krait_input_script_read (const KraitSetup *setup, const char *text, GError **error)
{
  g_autoptr (GArray) inputs = g_array_new (FALSE, FALSE, sizeof (KraitInput));
  g_autofree char *copy = g_strdup (text);
  char *cursor = copy, *line;

  for (guint row = 1; (line = krait_text_next_line (&cursor)); row++)
    {
      KraitInput input;

      line[strcspn (line, "#")] = '\0';
      if (line[strspn (line, SPACES)] == '\0')
        continue;
      if (!read_line (setup, line, &input, error))
        {
          g_prefix_error (error, _ ("Line %u: "), row);
          return NULL;
        }
      g_array_append_val (inputs, input);
      if (inputs->len == 2 * KRAIT_SESSION_MAX_INPUTS)
        keep_earliest (inputs);
    }

  keep_earliest (inputs);
  return g_steal_pointer (&inputs);
}

void
krait_input_script_play (const GArray *inputs, KraitSession *session, guint64 ticks)
{
  const KraitState *state = krait_session_get_sim (session)->state;
  guint next = 0;

  while (state->ticks < ticks && !krait_session_is_over (session))
    {
      while (next < inputs->len && g_array_index (inputs, KraitInput, next).tick == state->ticks)
        krait_session_input (session, g_array_index (inputs, KraitInput, next++));
      krait_session_tick (session);
    }
}
