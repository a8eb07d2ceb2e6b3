/* A date in UTC, as GDate counts days. The next is one more. */

#pragma once

#include <glib.h>

typedef guint32 KraitDay;

#define KRAIT_NO_DAY 0

KraitDay krait_day_from_unix (gint64 seconds);
KraitDay krait_day_today (void);

/* Reads and writes "2027-01-31". */
KraitDay krait_day_parse (const char *text, GError **error);
char *krait_day_to_text (KraitDay day);

/* The same as the number 20270131. One that is no date gives KRAIT_NO_DAY. */
KraitDay krait_day_from_number (guint64 number);
guint32 krait_day_to_number (KraitDay day);

/* Its first moment. */
GDateTime *krait_day_to_date_time (KraitDay day);
