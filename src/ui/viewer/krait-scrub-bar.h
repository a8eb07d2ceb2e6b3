/* A slider over a timeline, under a mark for each event and for the end.
 *
 * Signals: "seek" with the time that the player asks for, and "held" with whether a pointer is
 * down on it. */

#pragma once

#include "krait-timeline.h"

#include <gtk/gtk.h>

#define KRAIT_SKIP_NS (5 * KRAIT_NS_PER_SECOND)

#define KRAIT_TYPE_SCRUB_BAR (krait_scrub_bar_get_type ())
G_DECLARE_FINAL_TYPE (KraitScrubBar, krait_scrub_bar, KRAIT, SCRUB_BAR, GtkBox)

/* @timeline outlives the bar's time on screen. */
void krait_scrub_bar_set_timeline (KraitScrubBar *self, const KraitTimeline *timeline);

/* Follows the timeline's position. */
void krait_scrub_bar_update (KraitScrubBar *self);
