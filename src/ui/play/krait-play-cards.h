/* The Play page's other ways in: the run to continue, today's challenge and the campaign. */

#pragma once

#include "krait-window.h"

#define KRAIT_TYPE_PLAY_CARDS (krait_play_cards_get_type ())
G_DECLARE_FINAL_TYPE (KraitPlayCards, krait_play_cards, KRAIT, PLAY_CARDS, GtkBox)

KraitPlayCards *krait_play_cards_new (KraitWindow *window);

/* Call whenever the page shows. Only a game with levels has a challenge and a campaign. */
void krait_play_cards_show (KraitPlayCards *self, const KraitGame *game);
