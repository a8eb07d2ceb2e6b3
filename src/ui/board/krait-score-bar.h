/* The figures above a board: the score, the game's own, the time, and up to two of the page's. */

#pragma once

#include "krait-sim.h"

#include <gtk/gtk.h>

#define KRAIT_TYPE_SCORE_BAR (krait_score_bar_get_type ())
G_DECLARE_FINAL_TYPE (KraitScoreBar, krait_score_bar, KRAIT, SCORE_BAR, GtkBox)

/* Cheap enough for every tick: text is laid out again only where a figure has changed. */
void krait_score_bar_update (KraitScoreBar *self, const KraitSim *sim);

/* @index is 0 or 1. A NULL @caption hides it. */
void krait_score_bar_set_extra (KraitScoreBar *self, guint index, const char *caption,
                                const char *value);
