/* The Replays tab: every run, and the score tables. */

#pragma once

#include "krait-window.h"

#define KRAIT_TYPE_REPLAYS_PAGE (krait_replays_page_get_type ())
G_DECLARE_FINAL_TYPE (KraitReplaysPage, krait_replays_page, KRAIT, REPLAYS_PAGE, GtkBox)

GtkWidget *krait_replays_page_new (KraitWindow *window);
