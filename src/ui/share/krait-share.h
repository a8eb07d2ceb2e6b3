/* Levels and replays on their way out of the window, and into it. Each function copies what it
 * needs, works off the main thread, and tells the player the result itself. */

#pragma once

#include "krait-document.h"
#include "krait-window.h"

/* Asks where, then writes a .kraitlevel or .kraitreplay file. */
void krait_share_save (KraitWindow *window, const KraitDocument *document);

/* Puts a krait: code on the clipboard. */
void krait_share_copy_code (KraitWindow *window, const KraitDocument *document);

/* Asks where, then writes a PNG of the whole board. */
void krait_share_save_picture (KraitWindow *window, KraitLevel *level);

/* Shows the export dialog. @position_ns is the elapsed time of the moment on screen, which it
 * offers as the frame and as the end of a span; -1 stands for the end of the run. */
void krait_share_export (KraitWindow *window, KraitReplay *replay, gint64 position_ns);

/* Opens the file, code or text that is on the clipboard. */
void krait_share_paste (KraitWindow *window);

/* Makes the window open the same when it is dropped there. */
void krait_share_accept_drops (KraitWindow *window);
