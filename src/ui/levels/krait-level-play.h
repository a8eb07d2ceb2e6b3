/* Playing a level: its medals, and in the campaign its briefing and the way on to the next. */

#pragma once

#include "krait-attempt.h"
#include "krait-game-page.h"

/* Plays @level under its own rules, or says why it cannot be played. */
void krait_level_play (KraitWindow *window, KraitLevel *level);
void krait_level_play_stage (KraitWindow *window, int stage);

/* A level from outside is played and joins the player's own, or if it cannot be played, edited. */
void krait_level_open (KraitWindow *window, KraitLevel *level);

/* If @attempt is at a level, adds its briefing, medals and way on, and records the progress. */
void krait_level_accompany (KraitWindow *window, KraitGamePage *page, KraitAttempt *attempt);

/* "4 of 30 levels won · 9 of 90 medals" */
char *krait_campaign_describe (KraitProgress *progress);
