/* A replay as a picture or a film, and a level as a picture. The work is done by a module that is
 * loaded with the first export, so that Cairo, giflib and GStreamer cost nothing until then. */

#pragma once

#include "krait-document.h"

#include <gio/gio.h>

#define KRAIT_EXPORT_MIN_SIZE 240
#define KRAIT_EXPORT_DEFAULT_SIZE 560
#define KRAIT_EXPORT_MAX_SIZE 2160
#define KRAIT_EXPORT_END G_MAXINT64

typedef enum
{
  KRAIT_EXPORT_PNG,
  KRAIT_EXPORT_GIF,
  KRAIT_EXPORT_WEBM,
  KRAIT_N_EXPORT_FORMATS,
} KraitExportFormat;

/* Called on the exporting thread, each time that another percent is done. */
typedef void (*KraitExportProgress) (int percent, gpointer user_data);

typedef struct
{
  KraitExportFormat format;
  int size;              /* the pixels that the longer side of the board may take */
  gint64 from_ns, to_ns; /* in the run's time; a picture shows the moment to_ns */
  const char *theme;     /* an id that outlives the export, or NULL for the default */
  gboolean dark, high_contrast;
  gboolean retro;               /* a level has no retro picture, and ignores it */
  KraitExportProgress progress; /* may be NULL */
  gpointer progress_data;
} KraitExportOptions;

/* The whole run, light, at the default size. */
#define KRAIT_EXPORT_OPTIONS(format_)                                                              \
  ((KraitExportOptions){ (format_), KRAIT_EXPORT_DEFAULT_SIZE, 0, KRAIT_EXPORT_END })

/* "png", "gif" or "webm". */
const char *krait_export_format_get_ending (KraitExportFormat format);

/* Reads "75", "1:15", "1:15.5" or "0:01:15". */
gboolean krait_export_parse_time (const char *text, gint64 *ns);

/* Finds what is wrong with the request itself. */
gboolean krait_export_check (const KraitDocument *document, const KraitExportOptions *options,
                             GError **error);

/* Writes to @path or "-" on another thread. Nothing reaches it until the export is complete.
 * Errors do not name it. */
void krait_export_async (const KraitDocument *document, const KraitExportOptions *options,
                         const char *path, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data);
gboolean krait_export_finish (GAsyncResult *result, GError **error);
