/* The rows for the level and options of the game in the settings. The choices are remembered in
 * the settings. The signal "changed" comes with each. */

#pragma once

#include "krait-setup.h"

#include <adwaita.h>

#define KRAIT_TYPE_SETUP_ROWS (krait_setup_rows_get_type ())
G_DECLARE_FINAL_TYPE (KraitSetupRows, krait_setup_rows, KRAIT, SETUP_ROWS, AdwBin)

void krait_setup_rows_bind (KraitSetupRows *self, GSettings *settings);
const KraitGame *krait_setup_rows_get_game (KraitSetupRows *self);

/* The prepared setup; or NULL, and why the choices make none. */
const KraitSetup *krait_setup_rows_get_setup (KraitSetupRows *self, GError **error);
