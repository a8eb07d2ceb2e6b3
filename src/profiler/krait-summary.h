/* The figures that sum a capture up, and their wording, for the panel and the terminal alike. */

#pragma once

#include "krait-capture.h"

typedef enum
{
  KRAIT_FIGURE_FRAMES,
  KRAIT_FIGURE_FPS,
  KRAIT_FIGURE_LOW_1,
  KRAIT_FIGURE_LOW_01,
  KRAIT_FIGURE_MEDIAN,
  KRAIT_FIGURE_P95,
  KRAIT_FIGURE_P99,
  KRAIT_FIGURE_WORST,
  KRAIT_FIGURE_DROPPED,
  KRAIT_FIGURE_OWN_DROPPED,
  KRAIT_FIGURE_STUTTERS,
  KRAIT_FIGURE_UPDATE, /* and the other phases, in their order */
  KRAIT_FIGURE_PAINT,
  KRAIT_FIGURE_RENDER,
  KRAIT_FIGURE_PANEL,
  KRAIT_FIGURE_CPU,
  KRAIT_FIGURE_PIXELS,
  KRAIT_FIGURE_PER_TICK,
  KRAIT_FIGURE_LATE_MEDIAN,
  KRAIT_FIGURE_LATE_P99,
  KRAIT_FIGURE_LATENCY_MEDIAN,
  KRAIT_FIGURE_LATENCY_P99,
  KRAIT_FIGURE_RESIDENT,
  KRAIT_N_FIGURES,
} KraitFigure;

/* What the frames were drawn on and timed by. */
typedef enum
{
  KRAIT_FACT_RENDERER,
  KRAIT_FACT_GTK,
  KRAIT_FACT_REFRESH,
  KRAIT_FACT_WINDOW,
  KRAIT_FACT_CLOCK,
  KRAIT_N_FACTS,
} KraitFact;

typedef struct
{
  double values[KRAIT_N_FIGURES]; /* NAN where there was nothing to measure */
  KraitDisplayInfo display;
  gboolean presented; /* most frames have the display's own time */
} KraitSummary;

KraitSummary krait_summarize (const KraitCapture *capture);

const char *krait_figure_get_id (KraitFigure figure);
const char *krait_figure_get_label (KraitFigure figure);
const char *krait_figure_get_definition (KraitFigure figure);

/* With its unit. */
char *krait_figure_format (KraitFigure figure, double value);

/* "+12%" or "40×", or a dash where no ratio can be given. */
char *krait_figure_format_change (double from, double to);

/* Above 0 if @to is clearly better than @from, below 0 if clearly worse. */
int krait_figure_judge_change (KraitFigure figure, double from, double to);

const char *krait_fact_get_label (KraitFact fact);
char *krait_summary_format_fact (const KraitSummary *self, KraitFact fact);

/* A table for a terminal; with @other, both side by side. */
char *krait_summary_to_text (const KraitSummary *self, const KraitSummary *other);
