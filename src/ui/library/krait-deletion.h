/* Deleting from a library, with a toast that offers Undo. The files go once that has gone.
 * Deletions in a row share one toast. */

#pragma once

#include "krait-window.h"

/* @describe says how many have been deleted in all; @last is among them. */
void krait_deletion_start (KraitWindow *window, KraitLibrary *library, const GPtrArray *entries,
                           char *(*describe) (guint count, gpointer last));
void krait_deletion_undo (KraitWindow *window, KraitLibrary *library);
