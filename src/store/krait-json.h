/* JSON within Krait's limits, and members read with their type and range checked. Names and words
 * match in any letter case. A getter leaves its output alone when the member is absent or null. */

#pragma once

#include "krait-grid.h"

#include <json-glib/json-glib.h>

#define KRAIT_JSON_MAX_DEPTH 32
#define KRAIT_JSON_MAX_VALUES 100000

JsonObject *krait_json_parse (const char *text, GError **error);

/* Ends with a line break. */
char *krait_json_to_text (JsonObject *object, gboolean pretty);

JsonNode *krait_json_find (JsonObject *object, const char *name);

/* Fails on the first of the NULL-terminated @names that is absent. */
gboolean krait_json_require (JsonObject *object, const char *const *names, GError **error);

gboolean krait_json_get_int (JsonObject *object, const char *name, int min, int max, int *value,
                             GError **error);
gboolean krait_json_get_boolean (JsonObject *object, const char *name, gboolean *value,
                                 GError **error);
gboolean krait_json_get_string (JsonObject *object, const char *name, const char **value,
                                GError **error);
gboolean krait_json_get_object (JsonObject *object, const char *name, JsonObject **value,
                                GError **error);
gboolean krait_json_get_array (JsonObject *object, const char *name, JsonArray **value,
                               GError **error);

/* Replaces *@value with a copy of a name or title. */
gboolean krait_json_get_name (JsonObject *object, const char *name, char **value, GError **error);

/* Cuts @value to the length that can be read, and leaves an empty one out. */
void krait_json_set_name (JsonObject *object, const char *name, const char *value);

/* A 64-bit number, which JSON carries whole only in a string. */
gboolean krait_json_get_wide (JsonObject *object, const char *name, guint base, guint64 *value,
                              GError **error);
void krait_json_set_wide (JsonObject *object, const char *name, guint64 value);

void krait_json_set_point (JsonObject *object, const char *name, KraitPoint point);

/* The index in the NULL-terminated @words of the string in @node, or -1. */
int krait_json_match_word (JsonNode *node, const char *const *words);
gboolean krait_json_node_get_int (JsonNode *node, int min, int max, int *value);
const char *krait_json_node_get_string (JsonNode *node);

/* Checks the members `format` and `version`. */
gboolean krait_json_check_format (JsonObject *object, const char *format, int newest,
                                  GError **error);
JsonObject *krait_json_new_document (const char *format, int version);
