/* What the player can do with a level in a list. */

#pragma once

#include "krait-window.h"

#define KRAIT_BUILT_IN (-1) /* as the `modified` of a built-in level's entry */

/* @action is play, edit, duplicate, watch-proof, save, save-picture, copy-code or delete. */
void krait_level_act (KraitWindow *window, KraitLevelEntry *entry, const char *action);
void krait_level_rename (KraitWindow *window, KraitLevelEntry *entry, const char *name);
