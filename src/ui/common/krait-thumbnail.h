/* A picture of a level, or of how a replay ends, that fills the room it is given. It is read and
 * painted off the main thread, and only once it is on the screen. */

#pragma once

#include "krait-replay.h"

#include <gtk/gtk.h>

#define KRAIT_TYPE_THUMBNAIL (krait_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (KraitThumbnail, krait_thumbnail, KRAIT, THUMBNAIL, GtkWidget)

/* In each, NULL shows nothing. */
void krait_thumbnail_show_level (KraitThumbnail *self, KraitLevel *level);
void krait_thumbnail_show_replay (KraitThumbnail *self, KraitReplay *replay);
void krait_thumbnail_show_file (KraitThumbnail *self, const char *path);
