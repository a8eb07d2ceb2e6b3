/* The players of a match side by side: each one's snake, name, score and lives. */

#pragma once

#include "krait-game.h"

#include <gtk/gtk.h>

#define KRAIT_TYPE_STANDINGS (krait_standings_get_type ())
G_DECLARE_FINAL_TYPE (KraitStandings, krait_standings, KRAIT, STANDINGS, GtkBox)

/* Cheap enough for every tick. */
void krait_standings_update (KraitStandings *self, const KraitReport *report);
