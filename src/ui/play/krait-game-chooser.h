/* A card for each game, with a picture of it in play. The signal "chosen" comes with the id of the
 * game whose card was clicked, and "demo-ready" when the run for a picture has been played. */

#pragma once

#include "krait-replay.h"

#include <gtk/gtk.h>

#define KRAIT_TYPE_GAME_CHOOSER (krait_game_chooser_get_type ())
G_DECLARE_FINAL_TYPE (KraitGameChooser, krait_game_chooser, KRAIT, GAME_CHOOSER, GtkBox)

void krait_game_chooser_select (KraitGameChooser *self, const KraitGame *game);

/* The run on the card of @game; NULL until it is ready. */
KraitReplay *krait_game_chooser_get_demo (KraitGameChooser *self, const KraitGame *game);
