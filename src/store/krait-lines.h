/* Text that is too large to hold at once. GDataInputStream has no limit on a line's length. */

#pragma once

#include <gio/gio.h>

/* The next whole lines as UTF-8, or "" at the end. Refuses one that the buffer cannot hold. */
char *krait_lines_read (GBufferedInputStream *stream, GError **error);
