/* One level in the grid: its picture, name, best result and medals, and its menu. */

#pragma once

#include "krait-window.h"

#define KRAIT_TYPE_LEVEL_CARD (krait_level_card_get_type ())
G_DECLARE_FINAL_TYPE (KraitLevelCard, krait_level_card, KRAIT, LEVEL_CARD, GtkBox)

/* @entry may be NULL. @stage is its place in the campaign, or -1. */
void krait_level_card_show (KraitLevelCard *self, KraitLevelEntry *entry, int stage);
