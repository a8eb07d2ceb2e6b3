/* An export from the command line, with progress on a terminal. */

#pragma once

#include "krait-export.h"

/* If a signal interrupts it, the export is cancelled and the program ends by that signal. */
gboolean tool_export (const KraitDocument *document, KraitExportOptions options, const char *path,
                      GError **error);
