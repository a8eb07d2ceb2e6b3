/* The Play tab: the next game, its options, and a run to continue. */

#pragma once

#include "krait-window.h"

#define KRAIT_TYPE_PLAY_PAGE (krait_play_page_get_type ())
G_DECLARE_FINAL_TYPE (KraitPlayPage, krait_play_page, KRAIT, PLAY_PAGE, AdwBin)

GtkWidget *krait_play_page_new (KraitWindow *window);
