/* JSON to and from text, making up for what json-glib lets through. */

#include "krait-error.h"
#include "krait-json.h"
#include "krait-text.h"

#include <glib/gi18n.h>

#define SPACES " \t\r\n"
#define UNIT_LENGTH 6
#define HIGH_SURROGATE (0xd800 >> 10)
#define LOW_SURROGATE (0xdc00 >> 10)

typedef struct
{
  const char *text, *at;
  int depth, values;
  int openings[KRAIT_JSON_MAX_DEPTH + 1]; /* the number of the value that opened each depth */
  GHashTable *names;                      /* each after the number of its object */
} Scan;

static gboolean
fail_at (const Scan *scan, const char *cause, GError **error)
{
  const char *line = scan->text;
  int row = 1;

  for (const char *c = scan->text; c < scan->at; c++)
    if (*c == '\n' || (*c == '\r' && c[1] != '\n'))
      {
        row++;
        line = c + 1;
      }
  return krait_fail (error, KRAIT_ERROR_INVALID, _ ("Line %d, column %ld: %s"), row,
                     g_utf8_pointer_to_offset (line, scan->at) + 1, cause);
}

/* The next character that is not a space. */
static char
peek (const Scan *scan)
{
  return scan->at[1 + strspn (scan->at + 1, SPACES)];
}

/* The UTF-16 unit of an escape such as \u00e9 at @at, or 0. */
static gunichar2
read_unit (const char *at)
{
  gunichar2 unit = 0;

  if (at[0] != '\\' || at[1] != 'u')
    return 0;
  for (int i = 2; i < UNIT_LENGTH; i++)
    {
      if (!g_ascii_isxdigit (at[i]))
        return 0;
      unit = unit << 4 | g_ascii_xdigit_value (at[i]);
    }
  return unit;
}

/* The length of the escape at @at, or 0 if it stands for no character. */
static int
measure_escape (const char *at)
{
  gunichar2 unit = read_unit (at);

  if (unit == 0)
    return at[1] && strchr ("\"\\/bfnrt", at[1]) ? 2 : 0;
  if (g_unichar_validate (unit))
    return UNIT_LENGTH;
  return unit >> 10 == HIGH_SURROGATE && read_unit (at + UNIT_LENGTH) >> 10 == LOW_SURROGATE
             ? 2 * UNIT_LENGTH
             : 0;
}

/* Leaves the scan on the closing quote, or on the last character if there is none. */
static gboolean
scan_string (Scan *scan, GError **error)
{
  const char *start = scan->at;

  while (scan->at[1] && *++scan->at != '"')
    if (*scan->at == '\\')
      {
        int length = measure_escape (scan->at);

        if (length == 0)
          return fail_at (scan, _ ("this escape stands for no character; a backslash is “\\\\”"),
                          error);
        scan->at += length - 1;
      }

  if (peek (scan) != ':' ||
      g_hash_table_add (scan->names, g_strdup_printf ("%d%.*s", scan->openings[scan->depth],
                                                      (int) (scan->at - start), start)))
    return TRUE;
  scan->at = start;
  return fail_at (scan, _ ("this member stands twice"), error);
}

static gboolean
count_value (Scan *scan, GError **error)
{
  return ++scan->values <= KRAIT_JSON_MAX_VALUES ||
         krait_fail (error, KRAIT_ERROR_TOO_LARGE,
                     _ ("The JSON has more values than the limit of %d"), KRAIT_JSON_MAX_VALUES);
}

static gboolean
scan_opening (Scan *scan, GError **error)
{
  char next = peek (scan);

  if (++scan->depth > KRAIT_JSON_MAX_DEPTH)
    return krait_fail (error, KRAIT_ERROR_TOO_LARGE,
                       _ ("The JSON is nested deeper than the limit of %d"), KRAIT_JSON_MAX_DEPTH);
  scan->openings[scan->depth] = scan->values;
  return next == '}' || next == ']' || count_value (scan, error);
}

static gboolean
scan_character (Scan *scan, GError **error)
{
  switch (*scan->at)
    {
    case '"':
      return scan_string (scan, error);
    case '{':
    case '[':
      return scan_opening (scan, error);
    case '}':
    case ']':
      scan->depth--;
      return TRUE;
    case ',':
      if (peek (scan) == '}' || peek (scan) == ']')
        return fail_at (scan, _ ("nothing follows this comma"), error);
      return count_value (scan, error);
    case '0':
      if (strchr (":[," SPACES, scan->at[-1]) && g_ascii_isdigit (scan->at[1]))
        return fail_at (scan, _ ("a number must not start with 0"), error);
      return TRUE;
    case '\'':
    case '/':
    case '#':
      return fail_at (scan, _ ("JSON has no comments, and its strings take double quotes"), error);
    default:
      return TRUE;
    }
}

/* json-glib has no limits of its own, and accepts comments, single quotes and a second object, all
 * of which could hide brackets from a count. It reads 010 as 8, drops the backslash of an unknown
 * escape, leaks on a broken surrogate pair, and keeps the last of two members with one name. */
static gboolean
check_text (const char *text, GError **error)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Scan scan = { text, text + strspn (text, SPACES), .values = 1, .names = names };

  if (*scan.at != '{')
    return fail_at (&scan, _ ("expected “{”"), error);

  do
    {
      if (*scan.at == '\0')
        return fail_at (
            &scan, _ ("the text ends too early: it is cut off, or a quote or bracket is missing"),
            error);
      if (!scan_character (&scan, error))
        return FALSE;
      scan.at++;
    }
  while (scan.depth > 0);

  scan.at += strspn (scan.at, SPACES);
  return *scan.at == '\0' || fail_at (&scan, _ ("there is more text after the closing “}”"), error);
}

JsonObject *
krait_json_parse (const char *text, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) cause = NULL;

  if (!check_text (text, error))
    return NULL;

  if (!json_parser_load_from_data (parser, text, -1, &cause))
    {
      /* The message starts with a stand-in for the file's name, then the line and the column. */
      g_autofree char *shown = krait_text_one_line (
          cause->message + (g_str_has_prefix (cause->message, "<data>:") ? strlen ("<data>:") : 0));

      g_set_error (error, KRAIT_ERROR, KRAIT_ERROR_INVALID,
                   _ ("It is not valid JSON, at line and column %s"), shown);
      return NULL;
    }

  return json_node_dup_object (json_parser_get_root (parser));
}

/* json-glib leaves U+001F as it is, which is not JSON, and so the controls beyond ASCII too. */
static char *
escape_controls (const char *text)
{
  GString *escaped = g_string_new (NULL);
  const char *copied = text;

  for (const char *at = text; *at; at = g_utf8_next_char (at))
    if (!g_ascii_isprint (*at) && *at != '\n' && krait_text_is_control (g_utf8_get_char (at)))
      {
        g_string_append_len (escaped, copied, at - copied);
        g_string_append_printf (escaped, "\\u%04x", g_utf8_get_char (at));
        copied = g_utf8_next_char (at);
      }
  g_string_append (escaped, copied);
  return g_string_free (g_string_append_c (escaped, '\n'), FALSE);
}

char *
krait_json_to_text (JsonObject *object, gboolean pretty)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (root, pretty);

  return escape_controls (text);
}
