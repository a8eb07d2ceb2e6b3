/* The file that something is saved or exported to: choosing it, and saying how it went. */

#pragma once

#include "krait-export.h"
#include "krait-window.h"

typedef void (*KraitDestinationChosen) (GtkWidget *parent, const KraitDocument *document,
                                        const char *path);

/* Suggests a name from @document and @ending, which has no dot. */
void krait_destination_choose (GtkWidget *parent, const char *title, const KraitDocument *document,
                               const char *ending, KraitDestinationChosen chosen);

/* A toast, or with @error an alert. */
void krait_destination_report (KraitWindow *window, const char *path, const GError *error);

/* The whole run, in the window's colours. */
KraitExportOptions krait_destination_get_options (KraitExportFormat format, int size);
