/* The player's medals and best results in the campaign. They have a file of their own, so that
 * deleting replays takes none away.
 *
 * Signals: "changed", and "failed" as for KraitDisk when the file cannot be read or written. */

#pragma once

#include "krait-campaign.h"
#include "krait-disk.h"
#include "krait-replay.h"

typedef struct
{
  KraitMedal medal;   /* none until the stage is won */
  KraitResult result; /* of the best win: its outcome, score and duration */
} KraitRecord;

#define KRAIT_TYPE_PROGRESS (krait_progress_get_type ())
G_DECLARE_FINAL_TYPE (KraitProgress, krait_progress, KRAIT, PROGRESS, GObject)

/* Reads the file in @folder on another thread, then emits "changed". */
KraitProgress *krait_progress_new (const char *folder);
gboolean krait_progress_is_loaded (KraitProgress *self);

KraitRecord krait_progress_get_record (KraitProgress *self, int stage);
int krait_progress_count_won (KraitProgress *self);

/* Gold counts as three, silver as two. */
int krait_progress_count_medals (KraitProgress *self);

/* The first stage that is not won, else the first without gold, else the last. */
int krait_progress_find_next (KraitProgress *self);

/* Returns the medal that @run earns: none unless it wins a stage and is the player's own and ranks.
 */
KraitMedal krait_progress_record (KraitProgress *self, const KraitReplay *run);

KraitDisk *krait_progress_get_disk (KraitProgress *self);
