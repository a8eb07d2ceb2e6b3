/* What the profiler's charts have in common: colours and captions. */

#pragma once

#include "krait-capture.h"

#include <gtk/gtk.h>

extern const GdkRGBA krait_chart_phase_colors[KRAIT_N_PHASES];
extern const GdkRGBA krait_chart_stutter_color;

/* The colour of text, in the current style, at @alpha. */
GdkRGBA krait_chart_get_ink (float alpha);

/* Small text, kept inside the chart, whose point @align of the way along stands at @x. */
void krait_chart_append_caption (GtkWidget *chart, GtkSnapshot *snapshot, const char *text, float x,
                                 float y, float align);
void krait_chart_append_time (GtkWidget *chart, GtkSnapshot *snapshot, float ms, float x, float y,
                              float align);
