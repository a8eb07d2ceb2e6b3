#include "krait-summary.h"
#include "krait-text.h"

#include <glib/gi18n.h>

#define NO_VALUE "–"

/* Two runs of the same thing differ by about this much. */
#define NOISE 0.05

typedef enum
{
  UNIT_COUNT,
  UNIT_FPS,
  UNIT_MS,
  UNIT_US,
  UNIT_MB,
} Unit;

static const struct
{
  const char *id;
  Unit unit;
  const char *label;
  const char *definition;
} figures[KRAIT_N_FIGURES] = {
  { "frames", UNIT_COUNT, N_ ("Frames"), N_ ("Frames that the window drew") },
  { "fps", UNIT_FPS, N_ ("Frame rate"),
    N_ ("Frames divided by the time that they took, without idle time") },
  /* xgettext:no-c-format */
  { "low_1_fps", UNIT_FPS, N_ ("1% low"),
    N_ ("The frame rate of the slowest hundredth of the frames") },
  /* xgettext:no-c-format */
  { "low_0_1_fps", UNIT_FPS, N_ ("0.1% low"),
    N_ ("The frame rate of the slowest thousandth of the frames") },
  { "median_ms", UNIT_MS, N_ ("Median"),
    N_ ("Half of the frames came within this time of the one before") },
  { "p95_ms", UNIT_MS, N_ ("95th percentile"),
    N_ ("95 in 100 frames came within this time of the one before") },
  { "p99_ms", UNIT_MS, N_ ("99th percentile"),
    N_ ("99 in 100 frames came within this time of the one before") },
  { "worst_ms", UNIT_MS, N_ ("Worst frame"), N_ ("The longest wait for a frame") },
  { "dropped", UNIT_COUNT, N_ ("Dropped frames"),
    N_ ("Refreshes of the display that passed while a frame was due") },
  { "own_dropped", UNIT_COUNT, N_ ("Dropped by Krait"),
    N_ ("Dropped frames whose likeliest cause is Krait’s own work") },
  { "stutters", UNIT_COUNT, N_ ("Stutters"),
    N_ ("Frames that came after one or more dropped ones") },
  { "update_ms", UNIT_MS, N_ ("Update"),
    N_ ("Mean time a frame for ticks, seeks and describing the scene") },
  { "paint_ms", UNIT_MS, N_ ("Painting"), N_ ("Mean time a frame for the board’s Cairo painting") },
  { "render_ms", UNIT_MS, N_ ("Rendering"),
    N_ ("Mean time a frame for GTK’s layout and rendering") },
  { "panel_ms", UNIT_MS, N_ ("Profiler"),
    N_ ("Mean time a frame for the profiler’s panel, which the other phases leave out") },
  { "cpu_ms", UNIT_MS, N_ ("CPU time"),
    N_ ("Mean processor time a frame on the drawing thread, whatever it was for") },
  { "pixels", UNIT_COUNT, N_ ("Pixels repainted"),
    N_ ("Mean number of the board’s device pixels painted afresh for a frame") },
  { "tick_us", UNIT_US, N_ ("Time per tick"),
    N_ ("Mean time to run one tick, with the computer players") },
  { "tick_late_median_ms", UNIT_MS, N_ ("Tick lateness, median"),
    N_ ("Half of the ticks ran within this time of their deadline") },
  { "tick_late_p99_ms", UNIT_MS, N_ ("Tick lateness, 99th"),
    N_ ("99 in 100 ticks ran within this time of their deadline") },
  { "latency_median_ms", UNIT_MS, N_ ("Key to frame, median"),
    N_ ("Half of the keys and swipes were followed by a frame within this time") },
  { "latency_p99_ms", UNIT_MS, N_ ("Key to frame, 99th"),
    N_ ("99 in 100 keys and swipes were followed by a frame within this time") },
  { "resident_mb", UNIT_MB, N_ ("Resident memory"),
    N_ ("The most memory that the whole process held") },
};

const char *
krait_figure_get_id (KraitFigure figure)
{
  return figures[figure].id;
}

const char *
krait_figure_get_label (KraitFigure figure)
{
  return _ (figures[figure].label);
}

const char *
krait_figure_get_definition (KraitFigure figure)
{
  return _ (figures[figure].definition);
}

char *
krait_figure_format (KraitFigure figure, double value)
{
  if (isnan (value))
    return g_strdup (NO_VALUE);

  switch (figures[figure].unit)
    {
    case UNIT_FPS:
      return g_strdup_printf (_ ("%.2f fps"), value);
    case UNIT_MS:
      return g_strdup_printf (_ ("%.2f ms"), value);
    case UNIT_US:
      return g_strdup_printf (_ ("%.1f µs"), value);
    case UNIT_MB:
      return g_strdup_printf (_ ("%.1f MB"), value);
    default:
      return g_strdup_printf ("%'.0f", value);
    }
}

char *
krait_figure_format_change (double from, double to)
{
  if (from == to || fabs (to - from) < 0.005 * from)
    return g_strdup ("=");
  if (!(from > 0) || isnan (to))
    return g_strdup (NO_VALUE);
  if (to >= 10 * from)
    return g_strdup_printf (_ ("%.0f×"), to / from);
  return g_strdup_printf (_ ("%+.0f%%"), 100 * (to / from - 1));
}

int
krait_figure_judge_change (KraitFigure figure, double from, double to)
{
  if (figure == KRAIT_FIGURE_FRAMES || !(fabs (to - from) > NOISE * from))
    return 0;
  return (to > from) == (figures[figure].unit == UNIT_FPS) ? 1 : -1;
}

const char *
krait_fact_get_label (KraitFact fact)
{
  static const char *const labels[KRAIT_N_FACTS] = {
    N_ ("Renderer"), N_ ("GTK version"), N_ ("Refresh rate"), N_ ("Window"), N_ ("Clock"),
  };

  return _ (labels[fact]);
}

char *
krait_summary_format_fact (const KraitSummary *self, KraitFact fact)
{
  const KraitDisplayInfo *display = &self->display;

  if (fact == KRAIT_FACT_RENDERER && display->renderer[0])
    return krait_text_excerpt (display->renderer);
  if (fact == KRAIT_FACT_GTK && display->gtk_version[0])
    return krait_text_excerpt (display->gtk_version);
  if (fact == KRAIT_FACT_REFRESH && display->refresh_hz > 0)
    return g_strdup_printf (_ ("%.4g Hz"), display->refresh_hz);
  if (fact == KRAIT_FACT_WINDOW && display->width > 0)
    /* Translators: the window's width, height and scale. */
    return g_strdup_printf (_ ("%u×%u at %g×"), display->width, display->height, display->scale);
  if (fact == KRAIT_FACT_CLOCK && display->renderer[0])
    return g_strdup (self->presented ? _ ("Presentation") : _ ("End of drawing"));
  return g_strdup (NO_VALUE);
}

#define N_ROWS (KRAIT_N_FACTS + KRAIT_N_FIGURES)
#define MAX_COLUMNS 4

static char *
format_cell (int row, int column, const KraitSummary *first, const KraitSummary *second)
{
  const KraitSummary *summary = column == 1 ? first : second;
  int figure = row - KRAIT_N_FACTS;

  if (column == 0)
    return g_strdup (figure < 0 ? krait_fact_get_label (row) : krait_figure_get_label (figure));
  if (column < 3)
    return figure < 0 ? krait_summary_format_fact (summary, row)
                      : krait_figure_format (figure, summary->values[figure]);
  return figure < 0 ? g_strdup ("")
                    : krait_figure_format_change (first->values[figure], second->values[figure]);
}

char *
krait_summary_to_text (const KraitSummary *self, const KraitSummary *other)
{
  int n_columns = other ? MAX_COLUMNS : 2;
  char *cells[N_ROWS][MAX_COLUMNS];
  glong widths[MAX_COLUMNS] = { 0 };
  GString *text = g_string_new (NULL);

  for (int row = 0; row < N_ROWS; row++)
    for (int column = 0; column < n_columns; column++)
      {
        cells[row][column] = format_cell (row, column, self, other);
        widths[column] = MAX (widths[column], g_utf8_strlen (cells[row][column], -1));
      }

  for (int row = 0; row < N_ROWS; row++)
    {
      if (row == KRAIT_N_FACTS)
        g_string_append_c (text, '\n');
      for (int column = 0; column < n_columns; column++)
        {
          g_autofree char *cell = cells[row][column];
          int padding = (int) (widths[column] - g_utf8_strlen (cell, -1));

          if (column == 0)
            g_string_append_printf (text, "%s%*s", cell, padding, "");
          else if (cell[0])
            g_string_append_printf (text, "  %*s%s", padding, "", cell);
        }
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}
