/* A scrolling grid of level cards, with widgets only for the rows in view. GtkGridView keeps thirty
 * rows, each with a picture to paint, and in GTK 4.8 loses its place under a fast wheel. */

#pragma once

#include "krait-level-card.h"

#define KRAIT_TYPE_LEVEL_GRID (krait_level_grid_get_type ())
G_DECLARE_FINAL_TYPE (KraitLevelGrid, krait_level_grid, KRAIT, LEVEL_GRID, GtkWidget)

/* Shows @entries from the top. With @are_stages, they are the campaign's. */
void krait_level_grid_show (KraitLevelGrid *self, GListModel *entries, gboolean are_stages);

/* Scrolls to the card at @position, and gives it the focus if the grid has that. */
void krait_level_grid_go_to (KraitLevelGrid *self, int position);

/* For when scores or medals have changed. */
void krait_level_grid_refresh (KraitLevelGrid *self);
