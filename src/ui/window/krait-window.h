/* The one window: a home with its tabs, and over it a stack of pages that each fill the window.
 * A page has its own header bar, whose Back button is the action "win.back".
 *
 * Its signal "attempt-began" comes for each attempt that is to be kept, with the KraitGamePage and
 * the KraitAttempt. */

#pragma once

#include "krait-document.h"
#include "krait-level-library.h"
#include "krait-progress.h"
#include "krait-run-library.h"

#include <adwaita.h>

#define KRAIT_TYPE_WINDOW (krait_window_get_type ())
G_DECLARE_FINAL_TYPE (KraitWindow, krait_window, KRAIT, WINDOW, AdwApplicationWindow)

KraitWindow *krait_window_new (GtkApplication *application, GSettings *settings);

GSettings *krait_window_get_settings (KraitWindow *self);
KraitRunLibrary *krait_window_get_runs (KraitWindow *self);
KraitRunLibrary *krait_window_get_daily_runs (KraitWindow *self);
KraitLevelLibrary *krait_window_get_levels (KraitWindow *self);
KraitProgress *krait_window_get_progress (KraitWindow *self);

/* The page on top is given the focus. Each is popped, and so unrooted, before the window closes:
 * that is the moment for it to save. With no page left, the home shows. */
void krait_window_push (KraitWindow *self, GtkWidget *page);
void krait_window_pop (KraitWindow *self);

/* Closes every page, and waits until all that the player has made is on the disk. */
gboolean krait_window_put_away (KraitWindow *self, GError **error);

/* Shows the home, if there is no page yet. */
void krait_window_present (KraitWindow *self);

/* A toast of plain text. It is returned so that a button can be added. */
AdwToast *krait_window_toast (KraitWindow *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void krait_window_withdraw_toast (KraitWindow *self, AdwToast *toast);
void krait_window_show_error (KraitWindow *self, const char *heading, const GError *error);

/* Plays a level or shows a replay. Each reads off the main thread, and reports its own errors.
 * @source is what krait_document_load() takes. */
void krait_window_open_document (KraitWindow *self, const KraitDocument *document);
void krait_window_open_source (KraitWindow *self, const char *source);
void krait_window_open_file (KraitWindow *self, GFile *file);
void krait_window_open_text (KraitWindow *self, const char *text);

/* @id is NULL for a replay that is not in the library. */
void krait_window_watch (KraitWindow *self, KraitReplay *replay, const char *id);

/* Reads a stored run and passes it on, or else reports why not. */
typedef void (*KraitRunRead) (KraitWindow *window, KraitReplay *replay, const char *id);
void krait_window_read_run (KraitWindow *self, const char *id, KraitRunRead then);
void krait_window_read_from (KraitWindow *self, KraitRunLibrary *runs, const char *id,
                             KraitRunRead then);
