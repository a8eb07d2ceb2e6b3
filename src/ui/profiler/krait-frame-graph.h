/* A bar for each frame: as tall as its interval, with its phases stacked at the foot. It emits
 * "chosen" when the frame to read has changed, and "held" when the user has pinned one. */

#pragma once

#include "krait-capture.h"

#include <gtk/gtk.h>

#define KRAIT_TYPE_FRAME_GRAPH (krait_frame_graph_get_type ())
G_DECLARE_FINAL_TYPE (KraitFrameGraph, krait_frame_graph, KRAIT, FRAME_GRAPH, GtkWidget)

/* Shows the end of @capture, which is borrowed and may be NULL. Call it again when that changes. */
void krait_frame_graph_show (KraitFrameGraph *self, const KraitCapture *capture);

/* The frame under the pointer, else the pinned one, else NULL. */
const KraitFrame *krait_frame_graph_get_chosen (KraitFrameGraph *self);

/* Pins a frame, by its index in the capture, and brings it into view. */
void krait_frame_graph_pin (KraitFrameGraph *self, int index);
void krait_frame_graph_step (KraitFrameGraph *self, int frames);

/* Each step inwards halves the number of frames in view. */
void krait_frame_graph_zoom (KraitFrameGraph *self, int steps);
void krait_frame_graph_reset_zoom (KraitFrameGraph *self);
