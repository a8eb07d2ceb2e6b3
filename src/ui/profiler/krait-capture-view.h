/* One capture's graph and histogram, with a reading of the chosen frame. It emits "held" when the
 * user has pinned a frame, and "closed" from the button beside its title. */

#pragma once

#include "krait-frame-graph.h"
#include "krait-summary.h"

#define KRAIT_TYPE_CAPTURE_VIEW (krait_capture_view_get_type ())
G_DECLARE_FINAL_TYPE (KraitCaptureView, krait_capture_view, KRAIT, CAPTURE_VIEW, GtkBox)

KraitFrameGraph *krait_capture_view_get_graph (KraitCaptureView *self);

/* The graph alone is cheap to bring up to date; this does the rest. */
void krait_capture_view_show_summary (KraitCaptureView *self, const KraitCapture *capture,
                                      const KraitSummary *summary);

/* NULL hides the title. */
void krait_capture_view_set_title (KraitCaptureView *self, const char *title, gboolean closable);
