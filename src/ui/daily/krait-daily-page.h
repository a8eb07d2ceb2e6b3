/* A day's challenge: its arena, the player's result, friends' results, and the days before. */

#pragma once

#include "krait-window.h"

#define KRAIT_TYPE_DAILY_PAGE (krait_daily_page_get_type ())
G_DECLARE_FINAL_TYPE (KraitDailyPage, krait_daily_page, KRAIT, DAILY_PAGE, GtkBox)

/* Pushes today's on @window. */
void krait_daily_page_open (KraitWindow *window);
