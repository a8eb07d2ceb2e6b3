/* The player's own levels, drafts and unplayable ones too: a library of KraitLevelEntry, the last
 * changed first. It costs nothing until it is scanned or saved to.
 *
 * Signal: "saved" when a level has been saved here, and so comes first. */

#pragma once

#include "krait-level-entry.h"
#include "krait-library.h"

#define KRAIT_TYPE_LEVEL_LIBRARY (krait_level_library_get_type ())
G_DECLARE_FINAL_TYPE (KraitLevelLibrary, krait_level_library, KRAIT, LEVEL_LIBRARY, KraitLibrary)

KraitLevelLibrary *krait_level_library_new (const char *folder);

/* An id that no level has, whatever its name. */
char *krait_level_library_make_id (const KraitLevel *level);

/* What a file name says of its level, without reading it: no ending and no random part. */
char *krait_level_library_name_file (const char *path);

/* Adds or replaces a level. @level is not changed afterwards: pass a copy of one being edited. */
void krait_level_library_save (KraitLevelLibrary *self, const char *id, KraitLevel *level);

/* Adds a level from elsewhere, unless one with its name, layout and rules is here already. */
void krait_level_library_import (KraitLevelLibrary *self, KraitLevel *level);
