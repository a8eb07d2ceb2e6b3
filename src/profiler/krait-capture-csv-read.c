#include "krait-capture-csv.h"
#include "krait-capture-formats.h"
#include "krait-error.h"
#include "krait-files.h"
#include "krait-summary.h"
#include "krait-text.h"

#include <glib/gi18n.h>

#define MAX_FIELDS 256
#define MAX_NUMBER 1e12
#define MIN_REFRESH_MS 0.001F /* the least that a file can say */
#define BUFFER_BYTES 65536
#define BLANKS " \t"

typedef struct
{
  guint line;
  char separator;
  char *fields[MAX_FIELDS];
  guint n_fields;
  guint n_headings;
  int places[KRAIT_N_COLUMNS]; /* of each column among the fields, or -1 */
} Reader;

/* Cuts @line into fields, without their quotes and outer blanks. */
static void
split (Reader *self, char *line)
{
  gboolean more = TRUE;

  for (self->n_fields = 0; more && self->n_fields < MAX_FIELDS; line++)
    {
      char *field = line;
      char *end = line;

      for (gboolean quoted = FALSE; *line && (quoted || *line != self->separator); line++)
        if (*line == '"')
          quoted = !quoted;
        else if (end > field || (*line != ' ' && *line != '\t'))
          *end++ = *line;
      more = *line != '\0';
      while (end > field && g_ascii_isspace (end[-1]))
        end--;
      *end = '\0';
      self->fields[self->n_fields++] = field;
    }
}

static gboolean
read_headings (Reader *self, char *line, GError **error)
{
  if (strchr ("{[", line[strspn (line, BLANKS)]))
    return krait_fail (error, KRAIT_ERROR_INVALID,
                       _ ("It is JSON. Only captures that were saved as CSV can be opened"));

  self->separator = line[strcspn (line, ",;\t")];
  split (self, line);
  self->n_headings = self->n_fields;

  for (guint c = 0; c < KRAIT_N_COLUMNS; c++)
    {
      self->places[c] = -1;
      for (guint i = 0; i < self->n_fields; i++)
        if (g_ascii_strcasecmp (self->fields[i], krait_columns[c].name) == 0)
          {
            if (self->places[c] >= 0)
              return krait_fail (error, KRAIT_ERROR_INVALID, _ ("The column “%s” stands twice"),
                                 krait_columns[c].name);
            self->places[c] = (int) i;
          }
      if (c < KRAIT_N_REQUIRED_COLUMNS && self->places[c] < 0)
        return krait_fail (error, KRAIT_ERROR_INVALID,
                           _ ("It is not a frame capture: line %u has no heading “%s”"), self->line,
                           krait_columns[c].name);
    }
  return TRUE;
}

static gboolean
read_cell (const KraitColumn *column, char *field, gboolean decimal_comma, void *owner)
{
  void *member = (char *) owner + column->offset;
  char *end;
  double value;

  if (column->type == KRAIT_COLUMN_TEXT)
    {
      /* Nothing is left that a spreadsheet would take for a formula or for the end of a cell. */
      g_strlcpy (member, field, column->size);
      g_strchomp (g_strcanon (member, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS " ._", '?'));
      return TRUE;
    }

  if (decimal_comma && column->type != KRAIT_COLUMN_COUNT)
    g_strdelimit (field, ",", '.');
  value = g_ascii_strtod (field, &end);
  if (end == field || *end || !(value >= 0 && value <= MAX_NUMBER))
    return FALSE;

  if (column->type == KRAIT_COLUMN_DOUBLE)
    *(double *) member = value;
  else if (column->type == KRAIT_COLUMN_FLOAT)
    *(float *) member = (float) value;
  else if (value <= G_MAXUINT32 && value == floor (value))
    *(guint32 *) member = (guint32) value;
  else
    return FALSE;
  return TRUE;
}

static gboolean
read_row (Reader *self, KraitCapture *capture, GError **error)
{
  KraitFrame frame = krait_frame_blank ();

  for (guint i = self->n_headings; i < self->n_fields; i++)
    if (self->fields[i][0])
      return krait_fail (error, KRAIT_ERROR_INVALID,
                         _ ("Line %u has more values than there are headings"), self->line);

  for (guint c = 0; c < KRAIT_N_COLUMNS; c++)
    {
      const KraitColumn *column = &krait_columns[c];
      int place = self->places[c];
      char *field = place >= 0 && place < (int) self->n_fields ? self->fields[place] : NULL;

      if (!field || !field[0])
        {
          if (c < KRAIT_N_REQUIRED_COLUMNS)
            return krait_fail (error, KRAIT_ERROR_INVALID, _ ("Line %u has no value for “%s”"),
                               self->line, column->name);
        }
      else if (!read_cell (column, field, self->separator == ';',
                           column->of_display ? (void *) &capture->display : &frame))
        {
          g_autofree char *shown = krait_text_excerpt (field);

          return krait_fail (error, KRAIT_ERROR_INVALID,
                             column->type == KRAIT_COLUMN_COUNT
                                 ? _ ("Line %u, column “%s”: “%s” is not a whole number from 0 up")
                                 : _ ("Line %u, column “%s”: “%s” is not a number from 0 up"),
                             self->line, column->name, shown);
        }
    }

  if (capture->length == capture->capacity)
    {
      capture->capacity *= 2;
      capture->ring = g_renew (KraitFrame, capture->ring, capture->capacity);
    }
  krait_capture_add (capture, &frame);
  return TRUE;
}

/* Without a refresh interval nothing could count as dropped, so the usual interval stands in. */
static void
fill_in_refresh (KraitCapture *self)
{
  float refresh = self->display.refresh_hz >= 1 ? 1000 / self->display.refresh_hz : NAN;

  for (KraitFrame *frame = self->ring; frame < self->ring + self->length; frame++)
    if (!(frame->refresh >= MIN_REFRESH_MS))
      {
        if (isnan (refresh))
          refresh = (float) krait_summarize (self).values[KRAIT_FIGURE_MEDIAN];
        frame->refresh = MAX (refresh, MIN_REFRESH_MS);
      }
}

static gboolean
read_line (Reader *self, GBytes *bytes, KraitCapture *capture, GError **error)
{
  g_autofree char *line = krait_files_to_text (bytes, error);

  self->line++;
  if (!line)
    return FALSE;
  if (line[strspn (line, BLANKS ",;\"\r")] == '\0' || line[0] == '#')
    return TRUE;
  if (self->n_headings == 0)
    return read_headings (self, line, error);

  split (self, line);
  return read_row (self, capture, error);
}

static gboolean
read_lines (GDataInputStream *lines, KraitCapture *capture, GError **error)
{
  g_autoptr (GError) failure = NULL;
  Reader reader = { 0 };
  gsize length;
  char *line;

  while ((line = g_data_input_stream_read_line (lines, &length, NULL, &failure)))
    {
      g_autoptr (GBytes) bytes = g_bytes_new_take (line, length);

      if (!read_line (&reader, bytes, capture, error))
        return FALSE;
    }

  if (failure)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  if (reader.n_headings == 0)
    return krait_fail (error, KRAIT_ERROR_INVALID, _ ("It is empty"));
  return capture->length > 0 || krait_fail (error, KRAIT_ERROR_INVALID, _ ("It holds no frames"));
}

KraitCapture *
krait_capture_from_csv (GInputStream *stream, GError **error)
{
  g_autoptr (KraitCapture) self = krait_capture_new (1024);
  g_autoptr (GDataInputStream) lines =
      g_object_new (G_TYPE_DATA_INPUT_STREAM, "base-stream", stream, "buffer-size", BUFFER_BYTES,
                    "newline-type", G_DATA_STREAM_NEWLINE_TYPE_ANY, NULL);

  if (!read_lines (lines, self, error))
    return NULL;
  fill_in_refresh (self);
  return g_steal_pointer (&self);
}
