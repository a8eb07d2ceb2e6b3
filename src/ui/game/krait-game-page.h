/* The board in live play. Its signal "finished" comes when a result is shown, with the run's
 * KraitReplay and the KraitResultCard, to which handlers may add. */

#pragma once

#include "krait-play-request.h"
#include "krait-window.h"

#define KRAIT_TYPE_GAME_PAGE (krait_game_page_get_type ())
G_DECLARE_FINAL_TYPE (KraitGamePage, krait_game_page, KRAIT, GAME_PAGE, GtkBox)

/* Pushes a new page on @window. It keeps its own copies of what @request has. */
KraitGamePage *krait_game_page_open (KraitWindow *window, const KraitPlayRequest *request);

/* Each is a KraitRunRead that opens a page: to go on with @replay, or with it as the ghost. */
void krait_game_page_continue (KraitWindow *window, KraitReplay *replay, const char *id);
void krait_game_page_race (KraitWindow *window, KraitReplay *replay, const char *id);

/* Says what the level is about. Any @text stands above the board, in place of the hint. */
void krait_game_page_brief (KraitGamePage *self, const char *subtitle, const char *text);

/* As if the player had pressed the key of @action. */
void krait_game_page_press (KraitGamePage *self, guint action);

/* The latest attempt so far. It can still be read in a handler of "unmap". */
KraitReplay *krait_game_page_get_replay (KraitGamePage *self);
