#include "krait-json.h"

#include "krait-error.h"
#include "krait-text.h"

#include <glib/gi18n.h>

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

void
krait_json_set_name (JsonObject *object, const char *name, const char *value)
{
  g_autofree char *fitted = krait_text_fit_name (value);

  if (fitted[0])
    json_object_set_string_member (object, name, fitted);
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
