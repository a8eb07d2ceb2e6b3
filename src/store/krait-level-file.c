#include "krait-level-file.h"

#include "krait-error.h"
#include "krait-json.h"
#include "krait-level-portals.h"
#include "krait-level-proof.h"
#include "krait-text.h"

#include <glib/gi18n.h>

#define VERSION 1

static const char *const goal_ids[] = {
  [KRAIT_GOAL_EAT] = "eat", [KRAIT_GOAL_SURVIVE] = "survive"
};

const char *const krait_medal_ids[] = { "bronze", "silver", "gold", NULL };

/* The row at @y without its outer spaces, or NULL. */
static char *
dup_row (JsonArray *rows, guint y, GError **error)
{
  const char *row = krait_json_node_get_string (json_array_get_element (rows, y));

  if (row)
    return g_strstrip (g_utf8_make_valid (row, -1));
  g_set_error (error, KRAIT_ERROR, KRAIT_ERROR_INVALID, _ ("Row %u must be text in double quotes"),
               y + 1);
  return NULL;
}

static gboolean
read_row (KraitLevel *level, const char *row, int y, GError **error)
{
  const char *characters = KRAIT_TILE_CHARACTERS;
  int x = 0;

  for (; row[x]; x++)
    {
      const char *known =
          row[x] == *characters ? characters : strchr (characters, row[x] == 'V' ? 'v' : row[x]);

      if (!known)
        {
          g_autofree char *shown = krait_text_first_character (row + x);

          return krait_fail (error, KRAIT_ERROR_INVALID,
                             _ ("Row %d, column %d: “%s” is not one of # . * ^ > v <"), y + 1,
                             x + 1, shown);
        }
      if (x < level->width)
        level->tiles[y * level->width + x] = known - characters;
    }

  if (x != level->width)
    return krait_fail (error, KRAIT_ERROR_INVALID,
                       _ ("Row %d has a length of %d, but the first row has %d"), y + 1, x,
                       level->width);
  return TRUE;
}

static KraitLevel *
read_rows (JsonArray *rows, GError **error)
{
  guint height = json_array_get_length (rows);
  g_autofree char *first = height > 0 ? dup_row (rows, 0, error) : g_strdup ("");
  g_autoptr (KraitLevel) level = NULL;

  if (!first || !krait_level_check_size (g_utf8_strlen (first, -1), height, error))
    return NULL;

  level = krait_level_new ((int) g_utf8_strlen (first, -1), (int) height);
  for (int y = 0; y < level->height; y++)
    {
      g_autofree char *row = dup_row (rows, y, error);

      if (!row || !read_row (level, row, y, error))
        return NULL;
    }
  return g_steal_pointer (&level);
}

static gboolean
read_speed (JsonObject *object, KraitPace *pace, GError **error)
{
  const char *names[KRAIT_SPEED_CUSTOM + 1] = { NULL };
  JsonNode *node = krait_json_find (object, "speed");
  int speed;

  if (!node)
    return TRUE;

  if (JSON_NODE_HOLDS_OBJECT (node))
    {
      JsonObject *own = json_node_get_object (node);

      *pace = (KraitPace){ 0, 0, KRAIT_PACE_MIN_MS };
      if (!krait_json_require (own, (const char *[]){ "start", NULL }, error) ||
          !krait_json_get_int (own, "start", KRAIT_PACE_MIN_MS, KRAIT_PACE_MAX_MS, &pace->start_ms,
                               error) ||
          !krait_json_get_int (own, "step", 0, KRAIT_PACE_MAX_MS, &pace->step_ms, error) ||
          !krait_json_get_int (own, "floor", KRAIT_PACE_MIN_MS, pace->start_ms, &pace->floor_ms,
                               error))
        return FALSE;
      *pace = krait_pace_simplify (*pace);
      return TRUE;
    }

  for (speed = 0; speed < KRAIT_SPEED_CUSTOM; speed++)
    names[speed] = krait_speed_get_id (speed);
  speed = krait_json_match_word (node, names);
  if (speed < 0)
    return krait_fail (
        error, KRAIT_ERROR_INVALID,
        _ ("“speed” must be slow, normal, fast, ramp, or an object with start, step and floor"));
  *pace = krait_speed_get_pace (speed);
  return TRUE;
}

static gboolean
read_mode (JsonObject *object, KraitMode *mode, GError **error)
{
  const char *ids[KRAIT_N_MODES + 1] = { NULL };
  JsonNode *node = krait_json_find (object, "mode");
  g_autofree char *known = NULL;
  int found;

  for (int i = 0; i < KRAIT_N_MODES; i++)
    ids[i] = krait_modes[i].id;
  found = node ? krait_json_match_word (node, ids) : KRAIT_MODE_PLAIN;
  if (found >= 0)
    {
      *mode = found;
      return TRUE;
    }

  known = g_strjoinv (", ", (char **) ids);
  return krait_fail (error, KRAIT_ERROR_INVALID, _ ("Unknown “mode”; the modes are: %s"), known);
}

static gboolean
read_goal (JsonObject *object, KraitGoal *goal, GError **error)
{
  JsonObject *members = NULL;

  if (!krait_json_get_object (object, "goal", &members, error))
    return FALSE;
  if (!members)
    return TRUE;

  goal->kind =
      krait_json_find (members, goal_ids[KRAIT_GOAL_EAT]) ? KRAIT_GOAL_EAT : KRAIT_GOAL_SURVIVE;
  if (json_object_get_size (members) != 1 || !krait_json_find (members, goal_ids[goal->kind]))
    return krait_fail (error, KRAIT_ERROR_INVALID,
                       _ ("“goal” must have one member, either “eat” or “survive”"));
  return krait_json_get_int (members, goal_ids[goal->kind], 1,
                             goal->kind == KRAIT_GOAL_EAT ? KRAIT_LEVEL_MAX_COUNT
                                                          : KRAIT_LEVEL_MAX_SECONDS,
                             &goal->amount, error);
}

static gboolean
read_rules (JsonObject *object, KraitLevel *level, GError **error)
{
  level->has_seed = krait_json_find (object, "seed") != NULL;

  return krait_json_get_boolean (object, "wrap", &level->wrap, error) &&
         krait_json_get_int (object, "food", 0, KRAIT_LEVEL_MAX_FOOD, &level->food, error) &&
         krait_json_get_int (object, "start_length", 1, KRAIT_LEVEL_MAX_COUNT, &level->start_length,
                             error) &&
         krait_json_get_wide (object, "seed", 10, &level->seed, error) &&
         read_speed (object, &level->pace, error) && read_goal (object, &level->goal, error) &&
         read_mode (object, &level->mode, error) && krait_level_read_portals (level, object, error);
}

static gboolean
read_medals (JsonObject *object, KraitLevel *level, GError **error)
{
  JsonObject *marks = NULL;

  if (!krait_json_get_object (object, "medals", &marks, error))
    return FALSE;
  for (int i = 0; marks && i < KRAIT_N_MEDALS; i++)
    if (!krait_json_get_int (marks, krait_medal_ids[i], 0, KRAIT_LEVEL_MAX_MARK, &level->medals[i],
                             error))
      return FALSE;
  return TRUE;
}

KraitLevel *
krait_level_from_json_without_proof (JsonObject *object, GError **error)
{
  g_autoptr (KraitLevel) level = NULL;
  JsonArray *rows = NULL;

  if (!krait_json_check_format (object, KRAIT_LEVEL_FORMAT, VERSION, error) ||
      !krait_json_require (object, (const char *[]){ "rows", NULL }, error) ||
      !krait_json_get_array (object, "rows", &rows, error))
    return NULL;

  level = read_rows (rows, error);
  if (!level || !krait_json_get_name (object, "name", &level->name, error) ||
      !krait_json_get_name (object, "author", &level->author, error) ||
      !read_rules (object, level, error) || !read_medals (object, level, error))
    return NULL;
  return g_steal_pointer (&level);
}

KraitLevel *
krait_level_from_json (JsonObject *object, GError **error)
{
  g_autoptr (KraitLevel) level = krait_level_from_json_without_proof (object, error);

  return level && krait_level_read_proof (level, object, error) ? g_steal_pointer (&level) : NULL;
}

static void
write_speed (JsonObject *object, KraitPace pace)
{
  KraitSpeed speed = krait_pace_get_speed (pace);

  if (speed == KRAIT_SPEED_CUSTOM)
    {
      JsonObject *own = json_object_new ();

      json_object_set_int_member (own, "start", pace.start_ms);
      json_object_set_int_member (own, "step", pace.step_ms);
      json_object_set_int_member (own, "floor", pace.floor_ms);
      json_object_set_object_member (object, "speed", own);
    }
  else if (speed != KRAIT_SPEED_NORMAL)
    json_object_set_string_member (object, "speed", krait_speed_get_id (speed));
}

static void
write_rules (JsonObject *object, const KraitLevel *level)
{
  if (level->wrap)
    json_object_set_boolean_member (object, "wrap", TRUE);
  if (level->food != 1)
    json_object_set_int_member (object, "food", level->food);
  if (level->start_length != KRAIT_LEVEL_START_LENGTH)
    json_object_set_int_member (object, "start_length", level->start_length);
  if (level->mode != KRAIT_MODE_PLAIN)
    json_object_set_string_member (object, "mode", krait_modes[level->mode].id);
  if (level->has_seed)
    krait_json_set_wide (object, "seed", level->seed);
  write_speed (object, level->pace);

  if (level->goal.kind != KRAIT_GOAL_NONE)
    {
      JsonObject *goal = json_object_new ();

      json_object_set_int_member (goal, goal_ids[level->goal.kind], level->goal.amount);
      json_object_set_object_member (object, "goal", goal);
    }
  krait_level_write_portals (level, object);
}

static void
write_medals (JsonObject *object, const KraitLevel *level)
{
  g_autoptr (JsonObject) marks = json_object_new ();

  for (int i = 0; i < KRAIT_N_MEDALS; i++)
    if (level->medals[i] > 0)
      json_object_set_int_member (marks, krait_medal_ids[i], level->medals[i]);
  if (json_object_get_size (marks) > 0)
    json_object_set_object_member (object, "medals", g_steal_pointer (&marks));
}

JsonObject *
krait_level_to_json_without_proof (const KraitLevel *level)
{
  JsonObject *object = krait_json_new_document (KRAIT_LEVEL_FORMAT, VERSION);
  JsonArray *rows = json_array_sized_new (level->height);
  g_autofree char *row = g_malloc0 (level->width + 1);

  krait_json_set_name (object, "name", level->name);
  krait_json_set_name (object, "author", level->author);
  write_rules (object, level);
  write_medals (object, level);

  for (int y = 0; y < level->height; y++)
    {
      for (int x = 0; x < level->width; x++)
        row[x] = KRAIT_TILE_CHARACTERS[level->tiles[y * level->width + x]];
      json_array_add_string_element (rows, row);
    }
  json_object_set_array_member (object, "rows", rows);
  return object;
}

JsonObject *
krait_level_to_json (const KraitLevel *level)
{
  JsonObject *object = krait_level_to_json_without_proof (level);

  krait_level_write_proof (level, object);
  return object;
}
