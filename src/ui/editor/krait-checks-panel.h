/* A draft's proof, and what the checks have found. A finding activates "editor.go-to". */

#pragma once

#include "krait-draft.h"

#include <adwaita.h>

#define KRAIT_TYPE_CHECKS_PANEL (krait_checks_panel_get_type ())
G_DECLARE_FINAL_TYPE (KraitChecksPanel, krait_checks_panel, KRAIT, CHECKS_PANEL, AdwBin)

/* @draft must outlive the widget. */
void krait_checks_panel_set_draft (KraitChecksPanel *self, KraitDraft *draft);
