#include "krait-capture-formats.h"
#include "krait-error.h"
#include "krait-summary.h"
#include "krait-text.h"

#include <glib/gi18n.h>

#define MAX_FIELDS 256
#define MAX_NUMBER 1e12
#define BLANKS " \t"

typedef enum
{
  TYPE_COUNT,
  TYPE_FLOAT,
  TYPE_DOUBLE,
  TYPE_TEXT,
} ColumnType;

typedef struct
{
  const char *name;
  ColumnType type;
  int decimals;
  gsize offset, size;
  gboolean of_display; /* it is filled in on the first row only */
} Column;

#define OF_FRAME(member) offsetof (KraitFrame, member), 0, FALSE
#define OF_DISPLAY(member)                                                                         \
  offsetof (KraitDisplayInfo, member), G_SIZEOF_MEMBER (KraitDisplayInfo, member), TRUE

/* The first N_REQUIRED must be in every file. */
#define N_REQUIRED 7
static const Column columns[] = {
  { "frame", TYPE_COUNT, 0, OF_FRAME (number) },
  { "time_ms", TYPE_DOUBLE, 3, OF_FRAME (time) },
  { "interval_ms", TYPE_FLOAT, 3, OF_FRAME (interval) },
  { "update_ms", TYPE_FLOAT, 3, OF_FRAME (phases[KRAIT_CAUSE_UPDATE]) },
  { "paint_ms", TYPE_FLOAT, 3, OF_FRAME (phases[KRAIT_CAUSE_PAINT]) },
  { "render_ms", TYPE_FLOAT, 3, OF_FRAME (phases[KRAIT_CAUSE_RENDER]) },
  { "tick", TYPE_COUNT, 0, OF_FRAME (tick) },
  { "panel_ms", TYPE_FLOAT, 3, OF_FRAME (phases[KRAIT_CAUSE_PANEL]) },
  { "cpu_ms", TYPE_FLOAT, 3, OF_FRAME (cpu) },
  { "idle_ms", TYPE_FLOAT, 3, OF_FRAME (idle) },
  { "refresh_ms", TYPE_FLOAT, 3, OF_FRAME (refresh) },
  { "present_ms", TYPE_FLOAT, 3, OF_FRAME (delay) },
  { "latency_ms", TYPE_FLOAT, 3, OF_FRAME (latency) },
  { "ticks", TYPE_COUNT, 0, OF_FRAME (ticks) },
  { "tick_late_ms", TYPE_FLOAT, 3, OF_FRAME (late) },
  { "per_tick_ms", TYPE_FLOAT, 5, OF_FRAME (per_tick) },
  { "pixels", TYPE_COUNT, 0, OF_FRAME (pixels) },
  { "resident_mb", TYPE_FLOAT, 1, OF_FRAME (resident_mb) },
  { "run", TYPE_COUNT, 0, OF_FRAME (run) },
  { "renderer", TYPE_TEXT, 0, OF_DISPLAY (renderer) },
  { "gtk_version", TYPE_TEXT, 0, OF_DISPLAY (gtk_version) },
  { "refresh_hz", TYPE_FLOAT, 2, OF_DISPLAY (refresh_hz) },
  { "window_width", TYPE_COUNT, 0, OF_DISPLAY (width) },
  { "window_height", TYPE_COUNT, 0, OF_DISPLAY (height) },
  { "scale", TYPE_FLOAT, 2, OF_DISPLAY (scale) },
};
#define N_COLUMNS G_N_ELEMENTS (columns)

/* Text is GTK's own name for something, and never needs quoting. */
static void
write_cell (GString *text, const Column *column, const void *owner)
{
  const void *member = (const char *) owner + column->offset;

  if (column->type == TYPE_TEXT)
    g_string_append (text, member);
  else if (column->type == TYPE_COUNT)
    krait_append_decimal (text, *(const guint32 *) member, 0);
  else if (column->type == TYPE_DOUBLE)
    krait_append_decimal (text, *(const double *) member, column->decimals);
  else if (!isnan (*(const float *) member))
    krait_append_decimal (text, *(const float *) member, column->decimals);
}

GString *
krait_capture_to_csv (const KraitCapture *self)
{
  GString *text = g_string_new (NULL);

  for (guint c = 0; c < N_COLUMNS; c++)
    g_string_append_printf (text, "%s,", columns[c].name);
  g_string_append (text, "dropped,cause\n");

  for (guint i = 0; i < self->length; i++)
    {
      const KraitFrame *frame = krait_capture_get (self, i);
      guint dropped = krait_frame_get_dropped (frame);

      for (const Column *column = columns; column < columns + N_COLUMNS; column++)
        {
          if (!column->of_display)
            write_cell (text, column, frame);
          else if (i == 0)
            write_cell (text, column, &self->display);
          g_string_append_c (text, ',');
        }
      krait_append_decimal (text, dropped, 0);
      g_string_append_c (text, ',');
      if (dropped)
        g_string_append (text, krait_cause_get_id (krait_frame_get_cause (frame)));
      g_string_append_c (text, '\n');
    }
  return text;
}

typedef struct
{
  char *cursor;
  guint line;
  char separator;
  char *fields[MAX_FIELDS];
  guint n_fields;
  guint n_headings;
  int places[N_COLUMNS]; /* of each column among the fields, or -1 */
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

static char *
next_row (Reader *self)
{
  char *line;

  do
    {
      line = krait_text_next_line (&self->cursor);
      self->line++;
    }
  while (line && (line[strspn (line, BLANKS ",;\"")] == '\0' || line[0] == '#'));
  return line;
}

static gboolean
read_headings (Reader *self, GError **error)
{
  char *line = next_row (self);

  if (!line)
    return krait_fail (error, KRAIT_ERROR_INVALID, _ ("It is empty"));
  if (strchr ("{[", line[strspn (line, BLANKS)]))
    return krait_fail (error, KRAIT_ERROR_INVALID,
                       _ ("It is JSON. Only captures that were saved as CSV can be opened"));

  self->separator = line[strcspn (line, ",;\t")];
  split (self, line);
  self->n_headings = self->n_fields;

  for (guint c = 0; c < N_COLUMNS; c++)
    {
      self->places[c] = -1;
      for (guint i = 0; i < self->n_fields; i++)
        if (g_ascii_strcasecmp (self->fields[i], columns[c].name) == 0)
          {
            if (self->places[c] >= 0)
              return krait_fail (error, KRAIT_ERROR_INVALID, _ ("The column “%s” stands twice"),
                                 columns[c].name);
            self->places[c] = (int) i;
          }
      if (c < N_REQUIRED && self->places[c] < 0)
        return krait_fail (error, KRAIT_ERROR_INVALID,
                           _ ("It is not a frame capture: line %u has no heading “%s”"), self->line,
                           columns[c].name);
    }
  return TRUE;
}

static gboolean
read_cell (const Column *column, char *field, gboolean decimal_comma, void *owner)
{
  void *member = (char *) owner + column->offset;
  char *end;
  double value;

  if (column->type == TYPE_TEXT)
    {
      g_strlcpy (member, field, column->size);
      return TRUE;
    }

  if (decimal_comma && column->type != TYPE_COUNT)
    g_strdelimit (field, ",", '.');
  value = g_ascii_strtod (field, &end);
  if (end == field || *end || !(value >= 0 && value <= MAX_NUMBER))
    return FALSE;

  if (column->type == TYPE_DOUBLE)
    *(double *) member = value;
  else if (column->type == TYPE_FLOAT)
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

  for (guint c = 0; c < N_COLUMNS; c++)
    {
      const Column *column = &columns[c];
      int place = self->places[c];
      char *field = place >= 0 && place < (int) self->n_fields ? self->fields[place] : NULL;

      if (!field || !field[0])
        {
          if (c < N_REQUIRED)
            return krait_fail (error, KRAIT_ERROR_INVALID, _ ("Line %u has no value for “%s”"),
                               self->line, column->name);
        }
      else if (!read_cell (column, field, self->separator == ';',
                           column->of_display ? (void *) &capture->display : &frame))
        {
          g_autofree char *shown = krait_text_excerpt (field);

          return krait_fail (error, KRAIT_ERROR_INVALID,
                             column->type == TYPE_COUNT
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
  float refresh = self->display.refresh_hz > 0 ? 1000 / self->display.refresh_hz : NAN;

  for (KraitFrame *frame = self->ring; frame < self->ring + self->length; frame++)
    if (!(frame->refresh > 0))
      {
        if (isnan (refresh))
          refresh = (float) krait_summarize (self).values[KRAIT_FIGURE_MEDIAN];
        frame->refresh = MAX (refresh, 0.001F);
      }
}

KraitCapture *
krait_capture_from_csv (char *text, GError **error)
{
  g_autoptr (KraitCapture) self = krait_capture_new (1024);
  Reader reader = { 0 };
  char *line;

  reader.cursor = text;
  if (!read_headings (&reader, error))
    return NULL;

  while ((line = next_row (&reader)))
    {
      split (&reader, line);
      if (!read_row (&reader, self, error))
        return NULL;
    }

  if (self->length == 0)
    {
      g_set_error_literal (error, KRAIT_ERROR, KRAIT_ERROR_INVALID, _ ("It holds no frames"));
      return NULL;
    }
  fill_in_refresh (self);
  return g_steal_pointer (&self);
}
