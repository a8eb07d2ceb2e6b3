/* What a fuzzer runs for each reader. A target aborts if a reader fails without saying why, or if
 * what it has read does not come back the same after being written. */

#pragma once

#include "krait-document.h"

/* Enough to reach a checkpoint, and few enough to keep a run short. */
#define FUZZ_MAX_TICKS 300

/* Returns whether the reader accepted @data. */
typedef gboolean (*FuzzRead) (GBytes *data);

typedef struct
{
  const char *name;
  FuzzRead read;
  void (*add_seeds) (GPtrArray *seeds); /* GBytes that the reader accepts */
} FuzzTarget;

/* Ends with one that has no name. */
extern const FuzzTarget fuzz_targets[];

const FuzzTarget *fuzz_find_target (const char *name);

void fuzz_seed_levels (GPtrArray *seeds);
void fuzz_seed_replays (GPtrArray *seeds);
void fuzz_seed_codes (GPtrArray *seeds);
void fuzz_seed_maps (GPtrArray *seeds);
void fuzz_seed_nibbles (GPtrArray *seeds);
void fuzz_seed_scripts (GPtrArray *seeds);
void fuzz_seed_captures (GPtrArray *seeds);
