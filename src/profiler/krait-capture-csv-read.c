#include "krait-capture-csv.h"
#include "krait-capture-formats.h"
#include "krait-error.h"
#include "krait-lines.h"
#include "krait-summary.h"
#include "krait-text.h"

#include <errno.h>
#include <glib/gi18n.h>

#define MAX_FIELDS 256
#define MAX_TITLE_LINES 20
#define MAX_NUMBER 1e12
#define MIN_REFRESH_MS 0.001F /* the least that a file can say */
#define MAX_LINE_BYTES 65536
#define BLANKS " \t"

typedef struct
{
  KraitCapture *capture;
  guint line;
  gboolean has_title; /* lines above the headings, as a spreadsheet may add */
  char separator;
  char decimal_mark; /* 0 while it could be either */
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
names_a_column (const Reader *self)
{
  for (guint i = 0; i < self->n_fields; i++)
    for (guint c = 0; c < KRAIT_N_REQUIRED_COLUMNS; c++)
      if (g_ascii_strcasecmp (self->fields[i], krait_columns[c].name) == 0)
        return TRUE;
  return FALSE;
}

static gboolean
fail_without_headings (GError **error)
{
  return krait_fail (error, KRAIT_ERROR_INVALID,
                     _ ("It is not a frame capture: it does not start with headings such as “%s”"),
                     krait_columns[0].name);
}

static gboolean
place_columns (Reader *self, GError **error)
{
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
read_headings (Reader *self, char *line, GError **error)
{
  if (strchr ("{[", line[strspn (line, BLANKS)]))
    return krait_fail (error, KRAIT_ERROR_INVALID,
                       _ ("It is JSON. Only captures that were saved as CSV can be opened"));

  self->separator = line[strcspn (line, ",;\t")];
  self->decimal_mark = self->separator == ';' ? 0 : '.';
  split (self, line);
  if (!names_a_column (self))
    {
      self->has_title = TRUE;
      return self->line <= MAX_TITLE_LINES || fail_without_headings (error);
    }

  self->n_headings = self->n_fields;
  return place_columns (self, error);
}

/* Either mark may be one between thousands, so a file keeps to one, and a count to none of those.
 */
static gboolean
read_number (Reader *self, char *field, gboolean is_count, double *value)
{
  char *mark = strpbrk (field, ".,");
  char *end;

  if (mark)
    {
      if (!self->decimal_mark)
        self->decimal_mark = *mark;
      if (*mark != self->decimal_mark || (is_count && self->separator == ';' && strlen (mark) == 4))
        return FALSE;
      *mark = '.';
    }

  *value = g_ascii_strtod (field, &end);
  if (mark)
    *mark = self->decimal_mark;
  return end > field && !*end && *value >= 0 && *value <= MAX_NUMBER;
}

static gboolean
read_cell (Reader *self, const KraitColumn *column, char *field, void *owner)
{
  void *member = (char *) owner + column->offset;
  double value;

  if (column->type == KRAIT_COLUMN_TEXT)
    {
      krait_csv_take_text (field, member, column->size);
      return TRUE;
    }
  if (!read_number (self, field, column->type == KRAIT_COLUMN_COUNT, &value))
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
append_frame (KraitCapture *capture, const KraitFrame *frame, GError **error)
{
  if (capture->length == capture->capacity)
    {
      guint capacity = capture->capacity + capture->capacity / 4;
      KraitFrame *ring = g_try_renew (KraitFrame, capture->ring, capacity);

      if (!ring)
        return krait_fail (error, KRAIT_ERROR_TOO_LARGE, "%s", g_strerror (ENOMEM));
      capture->ring = ring;
      capture->capacity = capacity;
    }
  krait_capture_add (capture, frame);
  return TRUE;
}

static gboolean
read_row (Reader *self, GError **error)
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
      else if (!read_cell (self, column, field,
                           column->of_display ? (void *) &self->capture->display : &frame))
        {
          g_autofree char *shown = krait_text_excerpt (field);

          if (self->separator == ';' && strpbrk (field, ".,") &&
              !strchr (field, self->decimal_mark))
            return krait_fail (error, KRAIT_ERROR_INVALID,
                               _ ("Line %u, column “%s”: “%s” has another decimal mark than the "
                                  "numbers before it"),
                               self->line, column->name, shown);
          return krait_fail (error, KRAIT_ERROR_INVALID,
                             column->type == KRAIT_COLUMN_COUNT
                                 ? _ ("Line %u, column “%s”: “%s” is not a whole number from 0 up")
                                 : _ ("Line %u, column “%s”: “%s” is not a number from 0 up"),
                             self->line, column->name, shown);
        }
    }

  return append_frame (self->capture, &frame, error);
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
read_line (Reader *self, char *line, GError **error)
{
  self->line++;
  if (line[strspn (line, BLANKS ",;\"")] == '\0' || line[0] == '#')
    return TRUE;
  if (self->n_headings == 0)
    return read_headings (self, line, error);

  split (self, line);
  return read_row (self, error);
}

static gboolean
read_lines (Reader *self, GInputStream *stream, GError **error)
{
  g_autoptr (GInputStream) buffer = g_buffered_input_stream_new_sized (stream, MAX_LINE_BYTES);

  for (;;)
    {
      g_autofree char *text = krait_lines_read (G_BUFFERED_INPUT_STREAM (buffer), error);
      char *cursor = text, *line;

      if (!text || !text[0])
        return text != NULL;
      while ((line = krait_text_next_line (&cursor)))
        if (!read_line (self, line, error))
          return FALSE;
    }
}

static gboolean
check_found (const Reader *self, GError **error)
{
  if (self->n_headings > 0)
    return self->capture->length > 0 ||
           krait_fail (error, KRAIT_ERROR_INVALID, _ ("It holds no frames"));
  return self->has_title ? fail_without_headings (error)
                         : krait_fail (error, KRAIT_ERROR_INVALID, _ ("It is empty"));
}

KraitCapture *
krait_capture_from_csv (GInputStream *stream, GError **error)
{
  g_autoptr (KraitCapture) self = krait_capture_new (1024);
  Reader reader = { self };

  if (!read_lines (&reader, stream, error) || !check_found (&reader, error))
    return NULL;
  fill_in_refresh (self);
  return g_steal_pointer (&self);
}
