/* Records the frames of a window, for as long as it lives. */

#pragma once

#include "krait-recorder.h"

#include <gtk/gtk.h>

typedef struct KraitFrameWatch KraitFrameWatch;

/* A window has one watch, which its users share; the first decides its @capacity in frames. It may
 * be made before the window is realised, and read after the window is gone. */
KraitFrameWatch *krait_frame_watch_acquire (GtkWidget *window, guint capacity);
void krait_frame_watch_release (KraitFrameWatch *self);

/* @on_frame, which may be NULL, is called with @user_data after each frame. */
void krait_frame_watch_set_listener (KraitFrameWatch *self, void (*on_frame) (gpointer),
                                     gpointer user_data);

/* The recorder, with every frame that the display has answered for, or had the time to. */
KraitRecorder *krait_frame_watch_sync (KraitFrameWatch *self);
