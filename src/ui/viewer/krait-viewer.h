/* The page that shows a replay. Signal: "finished" when play reaches the end. */

#pragma once

#include "krait-window.h"

#define KRAIT_TYPE_VIEWER (krait_viewer_get_type ())
G_DECLARE_FINAL_TYPE (KraitViewer, krait_viewer, KRAIT, VIEWER, GtkBox)

/* Pushes a new page on @window, and verifies @replay off the main thread. It then plays if @tick is
 * 0, and otherwise stands there. Unless it @is_stored, the player is offered to keep it. */
KraitViewer *krait_viewer_open (KraitWindow *window, KraitReplay *replay, gboolean is_stored,
                                guint32 tick);
