#include "tool-report.h"

#include "krait-json.h"
#include "krait-text.h"

#include <glib/gi18n.h>

static char *
to_line (const char *file, const char *text)
{
  g_autofree char *whole = file ? g_strdup_printf ("%s: %s", file, text) : g_strdup (text);
  g_autofree char *line = krait_text_one_line (whole);

  return g_strconcat (line, "\n", NULL);
}

char *
tool_report_level (const char *file, const KraitLevel *level, gboolean as_json)
{
  guint walls = krait_level_count_tiles (level, KRAIT_TILE_WALL);
  guint starts = krait_level_count_starts (level);
  g_autoptr (JsonObject) object = NULL;

  if (!as_json)
    {
      g_autofree char *text =
          g_strdup_printf (_ ("level “%s”, %d×%d; walls: %u, starts: %u, portals: %u"),
                           krait_level_get_title (level), level->width, level->height, walls,
                           starts, level->portals->len);

      return to_line (file, text);
    }

  object = json_object_new ();
  json_object_set_string_member (object, "kind", "level");
  json_object_set_string_member (object, "name", level->name);
  json_object_set_int_member (object, "width", level->width);
  json_object_set_int_member (object, "height", level->height);
  json_object_set_int_member (object, "walls", walls);
  json_object_set_int_member (object, "starts", starts);
  json_object_set_int_member (object, "portals", level->portals->len);
  return krait_json_to_text (object, FALSE);
}

static void
add_field (JsonObject *object, const KraitField *field)
{
  if (field->kind == KRAIT_FIELD_NUMBER)
    json_object_set_int_member (object, field->id, field->number);
  else if (field->kind == KRAIT_FIELD_WORD)
    json_object_set_string_member (object, field->id, field->word);
  else
    krait_json_set_point (object, field->id, field->point);
}

static char *
describe_run (const KraitGame *game, const KraitState *state, const KraitReport *report,
              gboolean verified)
{
  static const char *const outcomes[] = { N_ ("unfinished"), N_ ("won"), N_ ("lost") };
  g_autofree char *duration = krait_text_duration (state->elapsed_ns, TRUE);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("%s, %s, %s; Score: %d, Ticks: %u, Time: %s"), _ (game->name),
                   _ (outcomes[state->outcome]), verified ? _ ("verified") : _ ("not verified"),
                   state->score, state->ticks, duration);
  for (guint i = 0; i < report->n_fields; i++)
    if (report->fields[i].label)
      g_string_append_printf (text, ", %s: %d", _ (report->fields[i].label),
                              report->fields[i].number);
  return g_string_free (text, FALSE);
}

char *
tool_report_run (const char *file, const KraitReplay *replay, const KraitState *state,
                 gboolean verified, gboolean as_json)
{
  const KraitGame *game = replay->setup.game;
  KraitResult result = krait_result_from_state (state);
  g_autoptr (JsonObject) object = NULL;
  KraitReport report;

  game->report (state, &report);
  if (!as_json)
    {
      g_autofree char *text = describe_run (game, state, &report, verified);

      return to_line (file, text);
    }

  object = json_object_new ();
  json_object_set_string_member (object, "kind", "replay");
  json_object_set_string_member (object, "game", game->id);
  json_object_set_boolean_member (object, "verified", verified);
  json_object_set_string_member (object, "outcome", krait_outcome_ids[result.outcome]);
  json_object_set_int_member (object, "score", result.score);
  json_object_set_int_member (object, "ticks", result.ticks);
  json_object_set_int_member (object, "duration_ms", result.duration_ms);
  krait_json_set_wide (object, "seed", replay->setup.seed);
  for (guint i = 0; i < report.n_fields; i++)
    add_field (object, &report.fields[i]);
  return krait_json_to_text (object, FALSE);
}
