/* Reads and verifies replays for the library. A cache file remembers each answer until its file
 * changes, and may be deleted at any time. Blocks: call it from a thread. */

#pragma once

#include "krait-disk.h"
#include "krait-run.h"

/* The KraitRuns of @files, which are KraitDiskChanges. With a @cache_path, they are all there are.
 */
GPtrArray *krait_run_index_examine (const char *folder, const GArray *files,
                                    const char *cache_path);

KraitReplay *krait_run_index_read (const char *path, GError **error);
