/* The bytes inside a share code: a document, compressed; see docs/sharing.md. */

#pragma once

#include "krait-document.h"

/* A code holds as many inputs as a run can record. Only a file made elsewhere has more. */
gboolean krait_share_check_input_count (guint count, GError **error);

GByteArray *krait_share_pack (const KraitDocument *document);

/* @packed may end in padding. @document is empty. */
gboolean krait_share_unpack (KraitDocument *document, const GByteArray *packed, GError **error);

/* Sets @error and returns FALSE. */
gboolean krait_share_fail_damaged (GError **error);
