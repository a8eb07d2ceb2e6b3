/* The player's replays: a library of KraitRuns, the oldest first. */

#pragma once

#include "krait-library.h"
#include "krait-run.h"

#define KRAIT_TYPE_RUN_LIBRARY (krait_run_library_get_type ())
G_DECLARE_FINAL_TYPE (KraitRunLibrary, krait_run_library, KRAIT, RUN_LIBRARY, KraitLibrary)

KraitRunLibrary *krait_run_library_new (const char *folder, const char *cache_path);

/* An id that no run has. */
char *krait_run_library_make_id (const KraitReplay *replay);

/* Adds or replaces a run. @replay verifies, and is not changed afterwards. */
void krait_run_library_save (KraitRunLibrary *self, const char *id, KraitReplay *replay);

/* Stores @runs, which come from krait_run_new_annotated(), in the place of those with their ids. */
void krait_run_library_put (KraitRunLibrary *self, GPtrArray *runs);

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
