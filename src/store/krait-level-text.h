/* A level as a map typed in any editor; see docs/level-format.md. */

#pragma once

#include "krait-level.h"

/* Reads a text map or a GNOME Nibbles level, told apart by their characters. */
KraitLevel *krait_level_from_text (const char *text, GError **error);

/* Walls, placed food and starts. */
char *krait_level_to_text_map (const KraitLevel *level);

/* FALSE if the level has portals or rules, which a text map leaves out. */
gboolean krait_level_fits_text_map (const KraitLevel *level);

/* Neither format holds a name: this takes that of the file at @path, without its ending. */
void krait_level_name_after_file (KraitLevel *level, const char *path);
