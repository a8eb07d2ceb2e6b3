/* The Levels tab: the campaign, the built-in boards and the player's own levels, in one grid. */

#pragma once

#include "krait-window.h"

#define KRAIT_TYPE_LEVELS_PAGE (krait_levels_page_get_type ())
G_DECLARE_FINAL_TYPE (KraitLevelsPage, krait_levels_page, KRAIT, LEVELS_PAGE, GtkBox)

GtkWidget *krait_levels_page_new (KraitWindow *window);
