#include "krait-text.h"

#define EXCERPT_CHARACTERS 40

gboolean
krait_text_is_control (gunichar c)
{
  gboolean sets_direction = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);

  return g_unichar_iscntrl (c) || sets_direction || c == 0x2028 || c == 0x2029;
}

static char *
flatten (const char *text, gsize most)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *line = g_string_new (NULL);
  const char *at = valid;

  for (; *at && most > 0; at = g_utf8_next_char (at), most--)
    {
      gunichar c = g_utf8_get_char (at);

      g_string_append_unichar (line, krait_text_is_control (c) || g_unichar_isspace (c) ? ' ' : c);
    }
  if (*at)
    g_string_append (line, "…");
  return g_string_free (line, FALSE);
}

char *
krait_text_one_line (const char *text)
{
  return flatten (text, G_MAXSIZE);
}

char *
krait_text_excerpt (const char *text)
{
  return flatten (text, EXCERPT_CHARACTERS);
}

char *
krait_text_first_character (const char *text)
{
  g_autofree char *character = g_utf8_substring (text, 0, 1);

  return krait_text_one_line (character);
}

char *
krait_text_fit_name (const char *text)
{
  char *name = g_utf8_make_valid (text, -1);

  if (g_utf8_strlen (name, -1) > KRAIT_TEXT_MAX_NAME)
    *g_utf8_offset_to_pointer (name, KRAIT_TEXT_MAX_NAME) = '\0';
  return name;
}

char *
krait_text_duration (gint64 ns, gboolean tenths)
{
  int total_tenths = (int) (ns / 100000000);
  int seconds = total_tenths / 10;
  GString *text = g_string_new (NULL);

  if (seconds >= 3600)
    g_string_printf (text, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
  else
    g_string_printf (text, "%d:%02d", seconds / 60, seconds % 60);
  if (tenths)
    g_string_append_printf (text, ".%d", total_tenths % 10);
  return g_string_free (text, FALSE);
}

char *
krait_text_next_line (char **cursor)
{
  char *line = *cursor;
  char *end = line + strcspn (line, "\r\n");

  if (*line == '\0')
    return NULL;

  *cursor = end;
  if (**cursor == '\r')
    ++*cursor;
  if (**cursor == '\n')
    ++*cursor;
  *end = '\0';
  return line;
}
