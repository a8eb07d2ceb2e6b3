/* A draft's size, and the generators. */

#pragma once

#include "krait-draft.h"

#include <adwaita.h>

#define KRAIT_TYPE_BOARD_PANEL (krait_board_panel_get_type ())
G_DECLARE_FINAL_TYPE (KraitBoardPanel, krait_board_panel, KRAIT, BOARD_PANEL, AdwBin)

/* @draft must outlive the widget. */
void krait_board_panel_set_draft (KraitBoardPanel *self, KraitDraft *draft);
