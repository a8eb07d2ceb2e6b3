/* Trying a draft out on the game page. A try leaves its trail on the draft, and a win from the
 * start becomes its proof. */

#pragma once

#include "krait-draft.h"
#include "krait-window.h"

/* A toast says why, if the level cannot be played. */
void krait_test_play (KraitWindow *window, KraitDraft *draft, gboolean from_cursor);
