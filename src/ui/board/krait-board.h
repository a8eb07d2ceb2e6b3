/* Shows a game in motion. */

#pragma once

#include "krait-sim.h"

#include <gtk/gtk.h>

#define KRAIT_TYPE_BOARD (krait_board_get_type ())
G_DECLARE_FINAL_TYPE (KraitBoard, krait_board, KRAIT, BOARD, GtkDrawingArea)

/* Shows @sim @progress of the way through its last tick, from the next frame on. The board reads
 * @sim when it draws, so give it another, or NULL, before freeing it. */
void krait_board_show (KraitBoard *self, const KraitSim *sim, double progress);

/* The same for a translucent run under the first. */
void krait_board_show_ghost (KraitBoard *self, const KraitSim *sim, double progress);

/* How far @x in the widget is from the left of the cells in sight, at 0, to their right, at 1. */
double krait_board_get_share_across (KraitBoard *self, double x);

/* Whether the player's part of the board is in the upper half of the widget. */
gboolean krait_board_is_focus_high (KraitBoard *self);
