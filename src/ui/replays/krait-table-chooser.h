/* A drop-down of the score tables, the one last played first. Signal: "changed". */

#pragma once

#include <adwaita.h>

#define KRAIT_TYPE_TABLE_CHOOSER (krait_table_chooser_get_type ())
G_DECLARE_FINAL_TYPE (KraitTableChooser, krait_table_chooser, KRAIT, TABLE_CHOOSER, AdwBin)

/* Call once. It follows the library of @runs while it is on the screen. */
void krait_table_chooser_attach (KraitTableChooser *self, GListModel *runs);

/* See KraitSetup. Empty if there is no table. */
const char *krait_table_chooser_get_table (KraitTableChooser *self);
