#include "krait-input-columns.h"

#include "krait-input-code.h"
#include "krait-share-pack.h"

#define MAX_NUMBER_BITS 35

enum
{
  CODES,
  PRESS_WAITS,
  RELEASE_WAITS,
  PHASES,
  MOVES, /* how far an axis is from the last position */
  N_COLUMNS,
};

#define SAME_RELEASED 0 /* the code for letting go of what the input before pressed */

typedef struct
{
  const guint8 *at, *end;
} Reader;

/* What an input is written relative to. */
typedef struct
{
  guint32 tick, code;
  guint16 position;
} History;

static void
put_number (GString *column, guint32 number)
{
  for (; number >= 0x80; number >>= 7)
    g_string_append_c (column, (char) (number | 0x80));
  g_string_append_c (column, (char) number);
}

static void
put_input (GString **columns, const KraitGame *game, const KraitInput *input, History *last)
{
  guint32 code = krait_input_get_code (input, game);
  gboolean released = (code & KRAIT_INPUT_RELEASED) != 0;

  put_number (columns[CODES],
              released && code == last->code + KRAIT_INPUT_RELEASED ? SAME_RELEASED : code + 1);
  put_number (columns[released ? RELEASE_WAITS : PRESS_WAITS], input->tick - last->tick);
  put_number (columns[PHASES], input->phase);
  if (game->actions[input->action].kind == KRAIT_ACTION_AXIS)
    {
      int move = input->value - last->position;

      put_number (columns[MOVES], move < 0 ? -2 * move - 1 : 2 * move);
      last->position = input->value;
    }
  last->tick = input->tick;
  last->code = code;
}

static void
free_column (gpointer column)
{
  g_string_free (column, TRUE);
}

GPtrArray *
krait_input_columns_write (const KraitGame *game, const GArray *inputs, GString *sizes)
{
  GPtrArray *columns = g_ptr_array_new_with_free_func (free_column);
  History last = { 0 };

  for (int i = 0; i < N_COLUMNS; i++)
    g_ptr_array_add (columns, g_string_new (NULL));
  for (guint i = 0; i < inputs->len; i++)
    put_input ((GString **) columns->pdata, game, &g_array_index (inputs, KraitInput, i), &last);
  for (int i = 0; i < N_COLUMNS; i++)
    put_number (sizes, ((GString *) columns->pdata[i])->len);
  return columns;
}

static gboolean
take_number (Reader *reader, guint32 max, guint32 *number)
{
  guint64 sum = 0;

  for (int shift = 0; shift < MAX_NUMBER_BITS && reader->at < reader->end; shift += 7)
    {
      sum |= (guint64) (*reader->at & 0x7f) << shift;
      *number = (guint32) sum;
      if (*reader->at++ < 0x80)
        return sum <= max;
    }
  return FALSE;
}

static gboolean
take_position (Reader *moves, History *last, KraitInput *input)
{
  guint32 move;

  if (!take_number (moves, 2 * G_MAXUINT16, &move))
    return FALSE;
  last->position += move % 2 == 1 ? -((move + 1) / 2) : move / 2;
  input->value = last->position;
  return TRUE;
}

static gboolean
take_input (Reader *columns, const KraitSetup *setup, History *last, KraitInput *input)
{
  guint32 code, wait, phase;

  if (!take_number (&columns[CODES], G_MAXUINT32, &code))
    return FALSE;
  last->code = code == SAME_RELEASED ? last->code | KRAIT_INPUT_RELEASED : code - 1;

  if (!krait_input_set_code (input, setup, last->code) ||
      !take_number (&columns[input->value == 0 ? RELEASE_WAITS : PRESS_WAITS],
                    krait_input_get_max_wait (last->tick), &wait) ||
      !take_number (&columns[PHASES], KRAIT_MAX_PHASE, &phase))
    return FALSE;

  input->tick = last->tick += wait;
  input->phase = phase;
  return setup->game->actions[input->action].kind != KRAIT_ACTION_AXIS ||
         take_position (&columns[MOVES], last, input);
}

static gboolean
split_columns (Reader rest, Reader *columns)
{
  guint32 sizes[N_COLUMNS];

  for (int i = 0; i < N_COLUMNS; i++)
    if (!take_number (&rest, G_MAXINT32, &sizes[i]))
      return FALSE;
  for (int i = 0; i < N_COLUMNS; i++)
    {
      if (sizes[i] > (gsize) (rest.end - rest.at))
        return FALSE;
      columns[i] = (Reader){ rest.at, rest.at + sizes[i] };
      rest.at += sizes[i];
    }
  return rest.at == rest.end;
}

gboolean
krait_input_columns_read (const KraitSetup *setup, const guint8 *data, gsize size, GArray *inputs,
                          GError **error)
{
  Reader columns[N_COLUMNS];
  History last = { 0 };
  KraitInput input;

  if (!split_columns ((Reader){ data, data + size }, columns))
    return krait_share_fail_damaged (error);

  while (columns[CODES].at < columns[CODES].end)
    {
      if (!take_input (columns, setup, &last, &input))
        return krait_share_fail_damaged (error);
      if (!krait_share_check_input_count (inputs->len + 1, error))
        return FALSE;
      g_array_append_val (inputs, input);
    }
  return TRUE;
}
