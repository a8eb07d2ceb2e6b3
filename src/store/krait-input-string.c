#include "krait-input-string.h"

#include "krait-error.h"
#include "krait-input-code.h"
#include "krait-replay.h"

#include <glib/gi18n.h>

/* A digit carries five bits of a number, lowest first; the sixth says that another follows. */
static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

#define MORE 32
#define MAX_BITS 30

static void
write_number (GString *text, guint32 number)
{
  for (; number >= MORE; number /= MORE)
    g_string_append_c (text, digits[MORE + number % MORE]);
  g_string_append_c (text, digits[number]);
}

char *
krait_input_string_write (const KraitGame *game, const GArray *inputs)
{
  GString *text = g_string_new (NULL);
  guint32 tick = 0;

  for (guint i = 0; i < inputs->len; i++)
    {
      const KraitInput *input = &g_array_index (inputs, KraitInput, i);

      write_number (text, input->tick - tick);
      write_number (text, krait_input_get_code (input, game));
      write_number (text, input->phase);
      if (game->actions[input->action].kind == KRAIT_ACTION_AXIS)
        write_number (text, input->value);
      tick = input->tick;
    }
  return g_string_free (text, FALSE);
}

static gboolean
read_number (const char **at, guint32 max, guint32 *number)
{
  *number = 0;

  for (int shift = 0; shift < MAX_BITS; shift += 5)
    {
      const char *digit = **at ? strchr (digits, **at) : NULL;

      if (!digit)
        return FALSE;
      ++*at;
      *number |= (guint32) (digit - digits) % MORE << shift;
      if (digit - digits < MORE)
        return *number <= max;
    }
  return FALSE;
}

/* @input arrives as the one before. */
static gboolean
read_input (const KraitSetup *setup, const char **at, KraitInput *input)
{
  guint32 wait, code, phase, value;

  if (!read_number (at, krait_input_get_max_wait (input->tick), &wait) ||
      !read_number (at, G_MAXUINT32, &code) || !krait_input_set_code (input, setup, code) ||
      !read_number (at, KRAIT_MAX_PHASE, &phase))
    return FALSE;

  value = input->value;
  if (setup->game->actions[input->action].kind == KRAIT_ACTION_AXIS &&
      !read_number (at, G_MAXUINT16, &value))
    return FALSE;

  *input = (KraitInput){ input->tick + wait, phase, value, input->player, input->action };
  return TRUE;
}

gboolean
krait_input_string_read (const KraitSetup *setup, const char *text, GArray *inputs, GError **error)
{
  KraitInput input = { 0 };

  while (*text)
    {
      if (!read_input (setup, &text, &input))
        return krait_fail (error, KRAIT_ERROR_INVALID, _ ("The inputs are damaged after tick %u"),
                           input.tick);
      g_array_append_val (inputs, input);
    }
  return TRUE;
}
