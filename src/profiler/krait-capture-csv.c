#include "krait-capture-csv.h"

#include "krait-capture-formats.h"
#include "krait-text.h"

/* A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first. */
#define FORMULA_STARTS "=+-@"

#define OF_FRAME(member) offsetof (KraitFrame, member), 0, FALSE
#define OF_DISPLAY(member)                                                                         \
  offsetof (KraitDisplayInfo, member), G_SIZEOF_MEMBER (KraitDisplayInfo, member), TRUE

const KraitColumn krait_columns[KRAIT_N_COLUMNS] = {
  { "frame", KRAIT_COLUMN_COUNT, 0, OF_FRAME (number) },
  { "time_ms", KRAIT_COLUMN_DOUBLE, 3, OF_FRAME (time) },
  { "interval_ms", KRAIT_COLUMN_FLOAT, 3, OF_FRAME (interval) },
  { "update_ms", KRAIT_COLUMN_FLOAT, 3, OF_FRAME (phases[KRAIT_CAUSE_UPDATE]) },
  { "paint_ms", KRAIT_COLUMN_FLOAT, 3, OF_FRAME (phases[KRAIT_CAUSE_PAINT]) },
  { "render_ms", KRAIT_COLUMN_FLOAT, 3, OF_FRAME (phases[KRAIT_CAUSE_RENDER]) },
  { "tick", KRAIT_COLUMN_COUNT, 0, OF_FRAME (tick) },
  { "panel_ms", KRAIT_COLUMN_FLOAT, 3, OF_FRAME (phases[KRAIT_CAUSE_PANEL]) },
  { "cpu_ms", KRAIT_COLUMN_FLOAT, 3, OF_FRAME (cpu) },
  { "idle_ms", KRAIT_COLUMN_FLOAT, 3, OF_FRAME (idle) },
  { "refresh_ms", KRAIT_COLUMN_FLOAT, 3, OF_FRAME (refresh) },
  { "present_ms", KRAIT_COLUMN_FLOAT, 3, OF_FRAME (delay) },
  { "latency_ms", KRAIT_COLUMN_FLOAT, 3, OF_FRAME (latency) },
  { "ticks", KRAIT_COLUMN_COUNT, 0, OF_FRAME (ticks) },
  { "tick_late_ms", KRAIT_COLUMN_FLOAT, 3, OF_FRAME (late) },
  { "per_tick_ms", KRAIT_COLUMN_FLOAT, 5, OF_FRAME (per_tick) },
  { "pixels", KRAIT_COLUMN_COUNT, 0, OF_FRAME (pixels) },
  { "resident_mb", KRAIT_COLUMN_FLOAT, 1, OF_FRAME (resident_mb) },
  { "run", KRAIT_COLUMN_COUNT, 0, OF_FRAME (run) },
  { "renderer", KRAIT_COLUMN_TEXT, 0, OF_DISPLAY (renderer) },
  { "gtk_version", KRAIT_COLUMN_TEXT, 0, OF_DISPLAY (gtk_version) },
  { "refresh_hz", KRAIT_COLUMN_FLOAT, 2, OF_DISPLAY (refresh_hz) },
  { "window_width", KRAIT_COLUMN_COUNT, 0, OF_DISPLAY (width) },
  { "window_height", KRAIT_COLUMN_COUNT, 0, OF_DISPLAY (height) },
  { "scale", KRAIT_COLUMN_FLOAT, 2, OF_DISPLAY (scale) },
};

static gboolean
looks_like_formula (const char *text)
{
  return strspn (text + strspn (text, "'"), FORMULA_STARTS) > 0;
}

void
krait_csv_take_text (const char *cell, char *text, gsize size)
{
  g_autofree char *line = g_strstrip (krait_text_one_line (cell));
  const char *end;

  g_strlcpy (text, line + (line[0] == '\'' && looks_like_formula (line)), size);
  g_utf8_validate (text, -1, &end);
  text[end - text] = '\0';
  g_strchomp (text);
}

/* @text has no quotes: it is GTK's own name for something, or lost them when it was read. */
static void
write_text (GString *csv, const char *text)
{
  const char *quote = strpbrk (text, ",;") ? "\"" : "";

  g_string_append_printf (csv, "%s%s%s%s", quote, looks_like_formula (text) ? "'" : "", text,
                          quote);
}

static void
write_cell (GString *text, const KraitColumn *column, const void *owner)
{
  const void *member = (const char *) owner + column->offset;

  if (column->type == KRAIT_COLUMN_TEXT)
    write_text (text, member);
  else if (column->type == KRAIT_COLUMN_COUNT)
    krait_append_decimal (text, *(const guint32 *) member, 0);
  else if (column->type == KRAIT_COLUMN_DOUBLE)
    krait_append_decimal (text, *(const double *) member, column->decimals);
  else if (!isnan (*(const float *) member))
    krait_append_decimal (text, *(const float *) member, column->decimals);
}

GString *
krait_capture_to_csv (const KraitCapture *self)
{
  GString *text = g_string_new (NULL);

  for (guint c = 0; c < KRAIT_N_COLUMNS; c++)
    g_string_append_printf (text, "%s,", krait_columns[c].name);
  g_string_append (text, "dropped,cause\n");

  for (guint i = 0; i < self->length; i++)
    {
      const KraitFrame *frame = krait_capture_get (self, i);
      guint dropped = krait_frame_get_dropped (frame);

      for (const KraitColumn *column = krait_columns; column < krait_columns + KRAIT_N_COLUMNS;
           column++)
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
