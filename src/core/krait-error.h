/* The one error domain. Messages are translated and name the cause. */

#pragma once

#include <glib.h>

#define KRAIT_ERROR (krait_error_quark ())

typedef enum
{
  KRAIT_ERROR_INVALID,
  KRAIT_ERROR_TOO_LARGE,
  KRAIT_ERROR_TOO_NEW,
  KRAIT_ERROR_UNPLAYABLE,
  KRAIT_ERROR_MISMATCH, /* a replay's inputs do not give its result */
  KRAIT_ERROR_USAGE,
} KraitError;

GQuark krait_error_quark (void);

/* Sets @error and is FALSE, so that a check can end in one statement. */
#define krait_fail(error, code, ...) (g_set_error (error, KRAIT_ERROR, code, __VA_ARGS__), FALSE)
