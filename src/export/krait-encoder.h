/* What the export module does: it encodes a document into an empty, seekable file. */

#pragma once

#include "krait-export.h"

#include <gmodule.h>

typedef struct
{
  KraitDocument document;
  KraitExportOptions options;
  GCancellable *cancellable;
  int fd;
} KraitEncoding;

typedef gboolean (*KraitEncoder) (const KraitEncoding *encoding, GError **error);

/* The module's one symbol. */
G_MODULE_EXPORT gboolean krait_encode (const KraitEncoding *encoding, GError **error);

gboolean krait_encode_png (const KraitEncoding *encoding, GError **error);
gboolean krait_encode_gif (const KraitEncoding *encoding, GError **error);
gboolean krait_encode_webm (const KraitEncoding *encoding, GError **error);

/* Reports that @frame is next. Returns FALSE if the export has been cancelled. */
gboolean krait_encoding_proceed (const KraitEncoding *self, guint frame, guint n_frames,
                                 GError **error);
