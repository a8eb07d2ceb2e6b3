/* The tools, and the options of the one in hand. */

#pragma once

#include "krait-draft.h"

#include <adwaita.h>

#define KRAIT_TYPE_TOOL_BAR (krait_tool_bar_get_type ())
G_DECLARE_FINAL_TYPE (KraitToolBar, krait_tool_bar, KRAIT, TOOL_BAR, AdwBin)

/* @draft must outlive the widget. */
void krait_tool_bar_set_draft (KraitToolBar *self, KraitDraft *draft);
