/* The player's replays, as a GListModel of KraitRun. The list changes at once; the disk follows on
 * one thread, in the order asked. A replay that could not be written stays in memory, and is
 * tried again with each later write.
 *
 * Signals: "loaded" after each scan, and "failed" with a message when a write does. */

#pragma once

#include "krait-run.h"

#include <gio/gio.h>

#define KRAIT_TYPE_RUN_LIBRARY (krait_run_library_get_type ())
G_DECLARE_FINAL_TYPE (KraitRunLibrary, krait_run_library, KRAIT, RUN_LIBRARY, GObject)

/* Empty until krait_run_library_scan() has finished. */
KraitRunLibrary *krait_run_library_new (const char *folder, const char *cache_path);
void krait_run_library_scan (KraitRunLibrary *self);
gboolean krait_run_library_is_loaded (KraitRunLibrary *self);
const char *krait_run_library_get_folder (KraitRunLibrary *self);

/* An id that no run has. */
char *krait_run_library_make_id (const KraitReplay *replay);

/* Adds or replaces a run. @replay verifies, and is not changed afterwards. */
void krait_run_library_save (KraitRunLibrary *self, const char *id, KraitReplay *replay);
void krait_run_library_delete (KraitRunLibrary *self, const char *id);

/* Stores @runs, which come from krait_run_new_annotated(), in the place of those with their ids. */
void krait_run_library_put (KraitRunLibrary *self, GPtrArray *runs);

/* Deleting that can be undone: removed runs leave the list, and their files go with the purge. */
void krait_run_library_remove (KraitRunLibrary *self, GPtrArray *runs);
void krait_run_library_restore (KraitRunLibrary *self, GPtrArray *runs);
void krait_run_library_purge (KraitRunLibrary *self);

/* Purges, and waits until all that was asked for is on the disk, or has failed again. */
gboolean krait_run_library_flush (KraitRunLibrary *self, GError **error);

/* Reads a run's replay, after any write to it that is under way. */
void krait_run_library_read_async (KraitRunLibrary *self, const char *id,
                                   GAsyncReadyCallback callback, gpointer user_data);
KraitReplay *krait_run_library_read_finish (KraitRunLibrary *self, GAsyncResult *result,
                                            GError **error);

/* The player's own best run in @table but for @except_id, or NULL. */
KraitRun *krait_run_library_find_best (KraitRunLibrary *self, const char *table,
                                       const char *except_id);

KraitRun *krait_run_library_find (KraitRunLibrary *self, const char *id);

/* The stored run that @replay is a copy of, under whatever name, or NULL. */
KraitRun *krait_run_library_find_same (KraitRunLibrary *self, const KraitReplay *replay);

/* The latest run that can be continued, or NULL. */
KraitRun *krait_run_library_find_suspended (KraitRunLibrary *self);
