/* A button for each of a game's actions, for fingers. Its signal "pressed" carries the action's
 * index, and whether the button went down or up. */

#pragma once

#include "krait-game.h"

#include <gtk/gtk.h>

#define KRAIT_TYPE_SCREEN_BUTTONS (krait_screen_buttons_get_type ())
G_DECLARE_FINAL_TYPE (KraitScreenButtons, krait_screen_buttons, KRAIT, SCREEN_BUTTONS, GtkBox)

GtkWidget *krait_screen_buttons_new (const KraitGame *game);

/* Puts @child where @direction is among the arrow keys. */
void krait_grid_attach_direction (GtkGrid *grid, GtkWidget *child, KraitDirection direction);
