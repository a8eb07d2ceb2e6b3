/* Lists a folder of replays. Each file is read and verified once; a cache file remembers the
 * answer until the file changes, and may be deleted at any time. Blocks: call it from a thread. */

#pragma once

#include "krait-run.h"

/* Returns KraitRuns, oldest first. */
GPtrArray *krait_run_index_scan (const char *folder, const char *cache_path);

KraitReplay *krait_run_index_read (const char *folder, const char *id, GError **error);
