/* A draft's name, goal, rules and medals. */

#pragma once

#include "krait-draft.h"

#include <adwaita.h>

#define KRAIT_TYPE_RULES_PANEL (krait_rules_panel_get_type ())
G_DECLARE_FINAL_TYPE (KraitRulesPanel, krait_rules_panel, KRAIT, RULES_PANEL, AdwBin)

/* @draft must outlive the widget. */
void krait_rules_panel_set_draft (KraitRulesPanel *self, KraitDraft *draft);
