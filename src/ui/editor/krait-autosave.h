/* Keeps a level that is being edited in the library, and notices when somebody else changes its
 * file.
 *
 * Signals: "replaced" with the KraitLevel that the file now holds, and "notice" with a message when
 * the file was lost and the level is saved anew. */

#pragma once

#include "krait-history.h"
#include "krait-level-library.h"

#define KRAIT_TYPE_AUTOSAVE (krait_autosave_get_type ())
G_DECLARE_FINAL_TYPE (KraitAutosave, krait_autosave, KRAIT, AUTOSAVE, GObject)

/* Without an @id the level becomes a new one of the library's with its first change. If it was
 * edited earlier in this window, @history is given the steps taken then. */
KraitAutosave *krait_autosave_open (KraitLevelLibrary *library, const char *id,
                                    KraitHistory *history);

/* Saves @level shortly, unless it is the one last saved. */
void krait_autosave_offer (KraitAutosave *self, KraitLevel *level);

/* Counts @level as saved. */
void krait_autosave_accept (KraitAutosave *self, KraitLevel *level);

/* Saves at once, and takes the steps out of @history for the next time. */
void krait_autosave_close (KraitAutosave *self, KraitHistory *history);
