/* GNOME Nibbles' levels (.gnl), in its old alphabet of letters and its new one of lines. */

#pragma once

#include "krait-level.h"

/* Whether the UTF-8 @text looks more like one of them than like a text map. */
gboolean krait_text_is_nibbles (const char *text);

/* Cuts the UTF-8 @text into lines in place. */
KraitLevel *krait_level_from_nibbles (char *text, GError **error);
