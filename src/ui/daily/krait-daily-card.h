/* Today's challenge in one row, which opens its page. */

#pragma once

#include "krait-window.h"

#define KRAIT_TYPE_DAILY_CARD (krait_daily_card_get_type ())
G_DECLARE_FINAL_TYPE (KraitDailyCard, krait_daily_card, KRAIT, DAILY_CARD, GtkButton)

GtkWidget *krait_daily_card_new (KraitWindow *window);
