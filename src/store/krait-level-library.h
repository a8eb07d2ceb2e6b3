/* The player's own levels, drafts and unplayable ones too. The list changes at once, and the disk
 * follows on another thread. Making a library costs nothing until it is scanned or saved to.
 *
 * Signals: "loaded" after each scan, and "failed" with a message when a write does. */

#pragma once

#include "krait-level-entry.h"

#define KRAIT_TYPE_LEVEL_LIBRARY (krait_level_library_get_type ())
G_DECLARE_FINAL_TYPE (KraitLevelLibrary, krait_level_library, KRAIT, LEVEL_LIBRARY, GObject)

KraitLevelLibrary *krait_level_library_new (const char *folder);

/* Of KraitLevelEntry, the last changed first. */
GListModel *krait_level_library_get_entries (KraitLevelLibrary *self);

/* Brings the list up to date with the folder. Saving does not have to wait for it. */
void krait_level_library_scan (KraitLevelLibrary *self);
gboolean krait_level_library_is_loaded (KraitLevelLibrary *self);

/* An id that no level has, whatever its name. */
char *krait_level_library_make_id (const KraitLevel *level);

/* What a file name says of its level, without reading it: no ending and no random part. */
char *krait_level_library_name_file (const char *path);

/* Adds or replaces a level. @level is not changed afterwards: pass a copy of one being edited. */
void krait_level_library_save (KraitLevelLibrary *self, const char *id, KraitLevel *level);

/* Adds a level from elsewhere, unless one with its name, layout and rules is here already. */
void krait_level_library_import (KraitLevelLibrary *self, KraitLevel *level);

/* Takes a level off the list. Its file stays until krait_level_library_purge() or a flush, and
 * until then krait_level_library_restore() undoes this. */
void krait_level_library_remove (KraitLevelLibrary *self, const char *id);
void krait_level_library_restore (KraitLevelLibrary *self, const char *id);
void krait_level_library_purge (KraitLevelLibrary *self, const char *id);

/* Waits until all that was asked for is on the disk, or has failed again. */
gboolean krait_level_library_flush (KraitLevelLibrary *self, GError **error);
