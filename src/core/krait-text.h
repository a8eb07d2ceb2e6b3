/* Text from files and for people. */

#pragma once

#include <glib.h>

#define KRAIT_TEXT_MAX_NAME 200 /* characters */

/* Whether @c could break a line, steer a terminal or turn the text after it round. */
gboolean krait_text_is_control (gunichar c);

/* @text on one line, with control characters shown as spaces. */
char *krait_text_one_line (const char *text);

/* The same, cut short enough to quote in a message. */
char *krait_text_excerpt (const char *text);

/* Likewise, only the character that the UTF-8 @text starts with. */
char *krait_text_first_character (const char *text);

/* As much of @text as a name or title may hold. */
char *krait_text_fit_name (const char *text);

/* "3:07" or "1:03:07"; with @tenths, "3:07.4". */
char *krait_text_duration (gint64 ns, gboolean tenths);

/* Ends the line at *@cursor in place, after LF, CRLF or CR, and returns it. NULL after the last. */
char *krait_text_next_line (char **cursor);
