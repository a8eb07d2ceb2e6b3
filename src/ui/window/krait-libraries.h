/* All that the player has stored, as one window has it open. Failed writes are reported there. */
#pragma once

#include "krait-level-library.h"
#include "krait-progress.h"
#include "krait-run-library.h"

#include <gtk/gtk.h>

typedef struct
{
  GtkWidget *window;
  KraitRunLibrary *runs, *daily_runs;
  KraitLevelLibrary *levels;
  KraitProgress *progress; /* NULL until it is asked for */
} KraitLibraries;

void krait_libraries_init (KraitLibraries *self, GtkWidget *window);
void krait_libraries_clear (KraitLibraries *self);

KraitProgress *krait_libraries_get_progress (KraitLibraries *self);

/* Waits until everything is on the disk, or has failed again. With @elsewhere, what is unwritten
 * goes to that folder instead, laid out like Krait's own. */
gboolean krait_libraries_flush (KraitLibraries *self, const char *elsewhere, GError **error);
