#include "krait-json.h"

#include "krait-error.h"
#include "krait-text.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *text, *at;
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

/* Leaves the scan on the closing quote, or on the last character if there is none. */
static void
skip_string (Scan *scan)
{
  while (scan->at[1] && *++scan->at != '"')
    if (*scan->at == '\\' && scan->at[1])
      scan->at++;
}

/* json-glib has no limits of its own, and accepts comments, single quotes and a second object,
 * all of which could hide brackets from this count. */
static gboolean
check_bounds (const char *text, GError **error)
{
  Scan scan = { text, text + strspn (text, " \t\r\n") };
  int depth = 0, values = 1;

  if (*scan.at != '{')
    return fail_at (&scan, _ ("expected “{”"), error);

  for (; *scan.at; scan.at++)
    {
      char c = *scan.at;

      if (c == '"')
        skip_string (&scan);
      else if (c == '\'' || c == '/' || c == '#')
        return fail_at (&scan, _ ("JSON has no comments, and its strings take double quotes"),
                        error);

      depth += (c == '{' || c == '[') - (c == '}' || c == ']');
      values += c == ',' || c == '{' || c == '[';
      if (depth > KRAIT_JSON_MAX_DEPTH)
        return krait_fail (error, KRAIT_ERROR_TOO_LARGE,
                           _ ("The JSON is nested deeper than the limit of %d"),
                           KRAIT_JSON_MAX_DEPTH);
      if (values > KRAIT_JSON_MAX_VALUES)
        return krait_fail (error, KRAIT_ERROR_TOO_LARGE,
                           _ ("The JSON has more values than the limit of %d"),
                           KRAIT_JSON_MAX_VALUES);

      if (depth == 0)
        {
          scan.at += 1 + strspn (scan.at + 1, " \t\r\n");
          return *scan.at == '\0' ||
                 fail_at (&scan, _ ("there is more text after the closing “}”"), error);
        }
    }

  return fail_at (
      &scan, _ ("the text ends too early: it is cut off, or a quote or bracket is missing"), error);
}

JsonObject *
krait_json_parse (const char *text, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) cause = NULL;
  JsonNode *root;

  if (!check_bounds (text, error))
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

  root = json_parser_get_root (parser);
  return json_node_dup_object (root);
}

char *
krait_json_to_text (JsonObject *object, gboolean pretty)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (root, pretty);

  return g_strconcat (text, "\n", NULL);
}

JsonNode *
krait_json_find (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);
  JsonObjectIter iter;
  const char *other_name;
  JsonNode *other;

  json_object_iter_init_ordered (&iter, object);
  while (!node && json_object_iter_next_ordered (&iter, &other_name, &other))
    if (g_ascii_strcasecmp (name, other_name) == 0)
      node = other;
  return node && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

gboolean
krait_json_require (JsonObject *object, const char *const *names, GError **error)
{
  for (; *names; names++)
    if (!krait_json_find (object, *names))
      return krait_fail (error, KRAIT_ERROR_INVALID, _ ("“%s” is missing"), *names);
  return TRUE;
}

gboolean
krait_json_node_get_int (JsonNode *node, int min, int max, int *value)
{
  GType type = json_node_get_value_type (node);
  double number = type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? json_node_get_double (node) : 0.5;

  if (number < min || number > max || number != (int) number)
    return FALSE;
  *value = (int) number;
  return TRUE;
}

const char *
krait_json_node_get_string (JsonNode *node)
{
  return node && json_node_get_value_type (node) == G_TYPE_STRING ? json_node_get_string (node)
                                                                  : NULL;
}

gboolean
krait_json_get_int (JsonObject *object, const char *name, int min, int max, int *value,
                    GError **error)
{
  JsonNode *node = krait_json_find (object, name);

  if (node && !krait_json_node_get_int (node, min, max, value))
    return krait_fail (error, KRAIT_ERROR_INVALID, _ ("“%s” must be a whole number from %d to %d"),
                       name, min, max);
  return TRUE;
}

gboolean
krait_json_get_boolean (JsonObject *object, const char *name, gboolean *value, GError **error)
{
  JsonNode *node = krait_json_find (object, name);

  if (node && json_node_get_value_type (node) != G_TYPE_BOOLEAN)
    return krait_fail (error, KRAIT_ERROR_INVALID, _ ("“%s” must be true or false, without quotes"),
                       name);
  if (node)
    *value = json_node_get_boolean (node);
  return TRUE;
}

gboolean
krait_json_get_string (JsonObject *object, const char *name, const char **value, GError **error)
{
  JsonNode *node = krait_json_find (object, name);
  const char *text = krait_json_node_get_string (node);

  if (node && (!text || !g_utf8_validate (text, -1, NULL)))
    return krait_fail (error, KRAIT_ERROR_INVALID, _ ("“%s” must be text in double quotes"), name);
  if (node)
    *value = text;
  return TRUE;
}

gboolean
krait_json_get_object (JsonObject *object, const char *name, JsonObject **value, GError **error)
{
  JsonNode *node = krait_json_find (object, name);

  if (node && !JSON_NODE_HOLDS_OBJECT (node))
    return krait_fail (error, KRAIT_ERROR_INVALID, _ ("“%s” must be an object, in { }"), name);
  if (node)
    *value = json_node_get_object (node);
  return TRUE;
}

gboolean
krait_json_get_array (JsonObject *object, const char *name, JsonArray **value, GError **error)
{
  JsonNode *node = krait_json_find (object, name);

  if (node && !JSON_NODE_HOLDS_ARRAY (node))
    return krait_fail (error, KRAIT_ERROR_INVALID, _ ("“%s” must be a list, in [ ]"), name);
  if (node)
    *value = json_node_get_array (node);
  return TRUE;
}

gboolean
krait_json_get_name (JsonObject *object, const char *name, char **value, GError **error)
{
  const char *text = NULL;

  if (!krait_json_get_string (object, name, &text, error))
    return FALSE;
  if (text && g_utf8_strlen (text, -1) > KRAIT_TEXT_MAX_NAME)
    return krait_fail (error, KRAIT_ERROR_TOO_LARGE,
                       _ ("“%s” is longer than the limit of %d characters"), name,
                       KRAIT_TEXT_MAX_NAME);

  if (text)
    {
      g_free (*value);
      *value = g_strdup (text);
    }
  return TRUE;
}

gboolean
krait_json_get_wide (JsonObject *object, const char *name, guint base, guint64 *value,
                     GError **error)
{
  JsonNode *node = krait_json_find (object, name);
  const char *text = krait_json_node_get_string (node);
  int small;

  if (!node || (text && g_ascii_string_to_unsigned (text, base, 0, G_MAXUINT64, value, NULL)))
    return TRUE;
  if (!krait_json_node_get_int (node, 0, G_MAXINT, &small))
    return krait_fail (error, KRAIT_ERROR_INVALID,
                       _ ("“%s” must be a whole number of at most 64 bits, in double quotes"),
                       name);
  *value = small;
  return TRUE;
}

void
krait_json_set_wide (JsonObject *object, const char *name, guint64 value)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, value);

  json_object_set_string_member (object, name, text);
}

int
krait_json_match_word (JsonNode *node, const char *const *words)
{
  g_autofree char *word = g_strdup (krait_json_node_get_string (node));

  for (int i = 0; word && words[i]; i++)
    if (g_ascii_strcasecmp (g_strstrip (word), words[i]) == 0)
      return i;
  return -1;
}

gboolean
krait_json_check_format (JsonObject *object, const char *format, int newest, GError **error)
{
  int version = 0;

  if (krait_json_match_word (krait_json_find (object, "format"),
                             (const char *[]){ format, NULL }) != 0)
    return krait_fail (error, KRAIT_ERROR_INVALID, _ ("“format” must be “%s”"), format);
  if (!krait_json_require (object, (const char *[]){ "version", NULL }, error) ||
      !krait_json_get_int (object, "version", 1, G_MAXINT, &version, error))
    return FALSE;
  if (version > newest)
    return krait_fail (
        error, KRAIT_ERROR_TOO_NEW,
        _ ("It is in format version %d, from a newer Krait; this one reads up to version %d"),
        version, newest);
  return TRUE;
}

JsonObject *
krait_json_new_document (const char *format, int version)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "format", format);
  json_object_set_int_member (object, "version", version);
  return object;
}

void
krait_json_set_point (JsonObject *object, const char *name, KraitPoint point)
{
  JsonArray *pair = json_array_new ();

  json_array_add_int_element (pair, point.x);
  json_array_add_int_element (pair, point.y);
  json_object_set_array_member (object, name, pair);
}
