/* Shows an attempt as it goes: its figures, its board with any ghost, and the card of each phase.
 */
#pragma once

#include "krait-attempt.h"
#include "krait-board.h"

#define KRAIT_TYPE_GAME_VIEW (krait_game_view_get_type ())
G_DECLARE_FINAL_TYPE (KraitGameView, krait_game_view, KRAIT, GAME_VIEW, GtkBox)

/* Follows @attempt from now on. @rival, which may be NULL, runs beside it. */
void krait_game_view_show (KraitGameView *self, KraitAttempt *attempt, KraitReplay *rival);

/* NULL hides the figure. */
void krait_game_view_show_best (KraitGameView *self, const char *best);
/* It stays until the next attempt. */
void krait_game_view_show_result (KraitGameView *self, GtkWidget *card);
/* Above the board, in place of the hint that would cover it. */
void krait_game_view_brief (KraitGameView *self, const char *text);

KraitBoard *krait_game_view_get_board (KraitGameView *self);
GtkBox *krait_game_view_get_hint (KraitGameView *self);
