/* The board being edited. It zooms and pans, and passes pointer, touch and keys to the sketch. Its
 * accessible name says where the cursor is and what lies there. */

#pragma once

#include "krait-draft.h"

#include <gtk/gtk.h>

#define KRAIT_TYPE_CANVAS (krait_canvas_get_type ())
G_DECLARE_FINAL_TYPE (KraitCanvas, krait_canvas, KRAIT, CANVAS, GtkDrawingArea)

void krait_canvas_set_draft (KraitCanvas *self, KraitDraft *draft);

/* About the cursor: in for a positive @direction, out for a negative one, and to fit for 0. */
void krait_canvas_zoom (KraitCanvas *self, int direction);

/* Moves the cursor, and the view with it. */
void krait_canvas_go_to (KraitCanvas *self, KraitPoint cell);

/* Where the cursor is, what lies there, and what is wrong there. */
const char *krait_canvas_get_reading (KraitCanvas *self);
