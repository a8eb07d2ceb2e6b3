/* The folder of replays, worked on by one thread in the order asked. A replay that could not be
 * written stays in memory, and is tried again with each later write.
 *
 * Each job ends by returning its @task, which it takes over: a boolean, or for a read a replay. */

#pragma once

#include "krait-run.h"

#include <gio/gio.h>

typedef struct KraitRunDisk KraitRunDisk;

KraitRunDisk *krait_run_disk_new (const char *folder);

/* No job is left. */
void krait_run_disk_free (KraitRunDisk *self);

void krait_run_disk_read (KraitRunDisk *self, const char *id, GTask *task);
void krait_run_disk_write (KraitRunDisk *self, const char *id, KraitReplay *replay, GTask *task);

/* Gives the file of each of the KraitRuns the title and the marks of that run. */
void krait_run_disk_annotate (KraitRunDisk *self, GPtrArray *runs, GTask *task);
void krait_run_disk_delete (KraitRunDisk *self, GStrv ids, GTask *task);

/* Waits until all that was asked for is on the disk, or has failed again. */
gboolean krait_run_disk_flush (KraitRunDisk *self, GError **error);
