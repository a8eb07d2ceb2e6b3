#include "krait-day.h"

#include "krait-error.h"
#include "krait-text.h"

#include <glib/gi18n.h>

#define UNIX_EPOCH 719163
#define SECONDS_A_DAY 86400
#define FIRST_YEAR 1970
#define LAST_YEAR 9998

KraitDay
krait_day_from_unix (gint64 seconds)
{
  return UNIX_EPOCH + MAX (seconds, 0) / SECONDS_A_DAY;
}

KraitDay
krait_day_today (void)
{
  return krait_day_from_unix (g_get_real_time () / G_USEC_PER_SEC);
}

GDateTime *
krait_day_to_date_time (KraitDay day)
{
  return g_date_time_new_from_unix_utc ((gint64) (day - UNIX_EPOCH) * SECONDS_A_DAY);
}

KraitDay
krait_day_from_number (guint64 number)
{
  guint64 year = number / 10000;
  GDate date = { 0 };

  if (year < FIRST_YEAR || year > LAST_YEAR ||
      !g_date_valid_dmy (number % 100, number / 100 % 100, year))
    return KRAIT_NO_DAY;
  g_date_set_dmy (&date, number % 100, number / 100 % 100, year);
  return g_date_get_julian (&date);
}

guint32
krait_day_to_number (KraitDay day)
{
  GDate date = { 0 };

  g_date_set_julian (&date, day);
  return g_date_get_year (&date) * 10000 + g_date_get_month (&date) * 100 + g_date_get_day (&date);
}

KraitDay
krait_day_parse (const char *text, GError **error)
{
  g_autofree char *date = g_strstrip (g_utf8_make_valid (text, -1));
  g_autofree char *shown = krait_text_excerpt (date);
  guint64 number = 0;
  KraitDay day;

  if (!g_regex_match_simple ("^[0-9]{4}-[0-9]{2}-[0-9]{2}$", date, 0, 0))
    {
      g_set_error (error, KRAIT_ERROR, KRAIT_ERROR_INVALID,
                   _ ("“%s” is not a date in the form YYYY-MM-DD"), shown);
      return KRAIT_NO_DAY;
    }

  for (const char *c = date; *c; c++)
    number = *c == '-' ? number : number * 10 + g_ascii_digit_value (*c);

  day = krait_day_from_number (number);
  if (day == KRAIT_NO_DAY)
    g_set_error (error, KRAIT_ERROR, KRAIT_ERROR_INVALID,
                 _ ("There is no date %s in the years %d to %d"), shown, FIRST_YEAR, LAST_YEAR);
  return day;
}

char *
krait_day_to_text (KraitDay day)
{
  guint32 number = krait_day_to_number (day);

  return g_strdup_printf ("%04u-%02u-%02u", number / 10000, number / 100 % 100, number % 100);
}
