/* The input queue on a ruler of ticks: each key at the moment when it was pressed, with what
 * became of it. */

#pragma once

#include "krait-timeline.h"

#include <gtk/gtk.h>

#define KRAIT_TYPE_KEY_STRIP (krait_key_strip_get_type ())
G_DECLARE_FINAL_TYPE (KraitKeyStrip, krait_key_strip, KRAIT, KEY_STRIP, GtkDrawingArea)

/* @timeline outlives the strip's time on screen. Queue a draw when its position changes. */
void krait_key_strip_set_timeline (KraitKeyStrip *self, const KraitTimeline *timeline);

/* The key that matters most at the timeline's position, in a sentence. */
char *krait_key_strip_describe (const KraitTimeline *timeline);
