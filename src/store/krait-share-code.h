/* A level or a replay as one line of letters and digits; see docs/sharing.md. */

#pragma once

#include "krait-document.h"

char *krait_share_code_write (const KraitDocument *document, GError **error);

/* The code for the bytes that krait_share_pack() gave. */
char *krait_share_code_spell (const GByteArray *packed);

/* Reads the first sound code in @text, whatever surrounds it. */
gboolean krait_share_code_read (KraitDocument *document, const char *text, GError **error);
