/* What goes with a moving board, besides its picture: sounds, a screen that does not blank, and
 * the game's state for screen readers. */

#pragma once

#include "krait-attempt.h"
#include "krait-player.h"
#include "krait-window.h"

/* Each lasts as long as its first argument. @board is in a KraitWindow. */
void krait_feedback_follow_attempt (KraitAttempt *attempt, GtkWidget *board);
void krait_feedback_follow_player (KraitPlayer *player, GtkWidget *board);

/* At the player's volume. The first one that can be heard starts the audio. */
void krait_feedback_sound (KraitWindow *window, guint effect);
