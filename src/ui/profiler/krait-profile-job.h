/* What `krait --profile` does: captures the window's frames from first to last. With a replay, it
 * plays that through, closes the window and prints the summary. */

#pragma once

#include "krait-window.h"

typedef struct KraitProfileJob KraitProfileJob;

/* Needs no display. Checks @path, and reads @source, which may be NULL. Errors name the file.
 * With no @path there is a job only under Sysprof, for the sake of its marks. */
gboolean krait_profile_job_new (KraitProfileJob **job, const char *path, const char *source,
                                GError **error);
void krait_profile_job_free (KraitProfileJob *self);

/* Opens the source, if there was one. */
void krait_profile_job_start (KraitProfileJob *self, KraitWindow *window);

/* Writes the capture. */
gboolean krait_profile_job_finish (KraitProfileJob *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KraitProfileJob, krait_profile_job_free)
