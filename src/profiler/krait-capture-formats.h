/* Captures as text; see docs/profiler.md. */

#pragma once

#include "krait-capture.h"

#include <gio/gio.h>

KraitCapture *krait_capture_from_csv (GInputStream *stream, GError **error);
GString *krait_capture_to_csv (const KraitCapture *self);

GString *krait_capture_to_trace (const KraitCapture *self);

/* @value is not negative. The same in every locale, and several times faster than printf(). */
void krait_append_decimal (GString *text, double value, int decimals);
