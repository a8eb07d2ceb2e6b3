#include "krait-level-portals.h"

#include "krait-error.h"
#include "krait-json.h"

#include <glib/gi18n.h>

static gboolean
read_point (JsonObject *object, const char *name, const KraitLevel *level, KraitPoint *point,
            GError **error)
{
  JsonNode *node = krait_json_find (object, name);
  JsonArray *pair = node && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

  if (!pair || json_array_get_length (pair) != 2 ||
      !krait_json_node_get_int (json_array_get_element (pair, 0), 0, level->width - 1, &point->x) ||
      !krait_json_node_get_int (json_array_get_element (pair, 1), 0, level->height - 1, &point->y))
    return krait_fail (error, KRAIT_ERROR_INVALID,
                       _ ("“%s” must be [x, y], a cell on the board counted from 0"), name);
  return TRUE;
}

static gboolean
claim_entrance (const KraitLevel *level, GHashTable *taken, KraitPoint at, GError **error)
{
  guint32 index = krait_level_index (level, at);

  if (level->tiles[index] != KRAIT_TILE_FLOOR ||
      !g_hash_table_add (taken, GUINT_TO_POINTER (index + 1)))
    return krait_fail (error, KRAIT_ERROR_INVALID,
                       _ ("Row %d, column %d: an entrance needs a floor cell of its own"), at.y + 1,
                       at.x + 1);
  return TRUE;
}

static gboolean
read_portal (JsonNode *node, KraitLevel *level, GHashTable *taken, GError **error)
{
  JsonObject *object = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  KraitPortal portal = { KRAIT_PORTAL_RANDOM };
  gboolean two_way = FALSE;

  if (!object)
    return krait_fail (error, KRAIT_ERROR_INVALID, _ ("It must be an object with “from” and “to”"));
  if (!read_point (object, "from", level, &portal.from, error) ||
      !claim_entrance (level, taken, portal.from, error))
    return FALSE;

  if (krait_json_match_word (krait_json_find (object, "to"), (const char *[]){ "random", NULL }) !=
      0)
    {
      if (!read_point (object, "to", level, &portal.to, error) ||
          !krait_json_get_boolean (object, "two_way", &two_way, error) ||
          (two_way && !claim_entrance (level, taken, portal.to, error)))
        return FALSE;
      portal.kind = two_way ? KRAIT_PORTAL_TWO_WAY : KRAIT_PORTAL_ONE_WAY;
    }

  g_array_append_val (level->portals, portal);
  return TRUE;
}

gboolean
krait_level_read_portals (KraitLevel *level, JsonObject *object, GError **error)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  JsonArray *portals = NULL;

  if (!krait_json_get_array (object, "portals", &portals, error))
    return FALSE;
  if (portals && !krait_level_check_portal_count (json_array_get_length (portals), error))
    return FALSE;

  for (guint i = 0; portals && i < json_array_get_length (portals); i++)
    if (!read_portal (json_array_get_element (portals, i), level, taken, error))
      {
        g_prefix_error (error, _ ("Portal %u: "), i + 1);
        return FALSE;
      }
  return TRUE;
}

void
krait_level_write_portals (const KraitLevel *level, JsonObject *object)
{
  g_autoptr (JsonArray) portals = json_array_new ();

  for (guint i = 0; i < level->portals->len; i++)
    {
      const KraitPortal *portal = &g_array_index (level->portals, KraitPortal, i);
      JsonObject *item = json_object_new ();

      krait_json_set_point (item, "from", portal->from);
      if (portal->kind == KRAIT_PORTAL_RANDOM)
        json_object_set_string_member (item, "to", "random");
      else
        krait_json_set_point (item, "to", portal->to);
      if (portal->kind == KRAIT_PORTAL_TWO_WAY)
        json_object_set_boolean_member (item, "two_way", TRUE);
      json_array_add_object_element (portals, item);
    }
  if (level->portals->len > 0)
    json_object_set_array_member (object, "portals", g_steal_pointer (&portals));
}
