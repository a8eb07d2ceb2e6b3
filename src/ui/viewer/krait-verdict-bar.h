/* Says whether an opened replay verifies, and offers to keep one that does. */

#pragma once

#include "krait-window.h"

#define KRAIT_TYPE_VERDICT_BAR (krait_verdict_bar_get_type ())
G_DECLARE_FINAL_TYPE (KraitVerdictBar, krait_verdict_bar, KRAIT, VERDICT_BAR, GtkBox)

/* Call once; until then it says that it is checking. @problem is NULL if @replay verifies. */
void krait_verdict_bar_show (KraitVerdictBar *self, KraitWindow *window, KraitReplay *replay,
                             const GError *problem);
