/* A row with a whole number, which emits "changed". libadwaita 1.2 has none. */

#pragma once

#include <adwaita.h>

#define KRAIT_TYPE_NUMBER_ROW (krait_number_row_get_type ())
G_DECLARE_FINAL_TYPE (KraitNumberRow, krait_number_row, KRAIT, NUMBER_ROW, AdwActionRow)

/* Emits nothing. */
void krait_number_row_show (KraitNumberRow *self, int value, int least, int most);
int krait_number_row_get_value (KraitNumberRow *self);
