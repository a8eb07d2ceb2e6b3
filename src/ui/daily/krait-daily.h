/* The player's part in the daily challenge. A copy of each day's first attempt is kept in a library
 * of its own, so that deleting the replay changes nothing. */

#pragma once

#include "krait-attempt.h"
#include "krait-day.h"
#include "krait-game-page.h"

void krait_daily_init_setup (KraitSetup *setup, KraitDay day);

/* The attempt that counted on @day, or NULL. */
KraitRun *krait_daily_find_run (KraitWindow *window, KraitDay day);

/* Days played in a row, up to today or yesterday. With none, @label is hidden. */
void krait_daily_show_streak (KraitWindow *window, GtkLabel *label);

/* In the player's language. */
char *krait_daily_format_day (KraitDay day);
char *krait_daily_describe_result (const KraitResult *result);
char *krait_daily_describe (KraitWindow *window, KraitDay day);

/* Puts the result of @day and its code on the clipboard. */
void krait_daily_copy_result (KraitWindow *window, KraitDay day);

/* If @attempt is at a daily challenge, decides whether it counts, and records it if so. */
void krait_daily_accompany (KraitWindow *window, KraitGamePage *page, KraitAttempt *attempt);
