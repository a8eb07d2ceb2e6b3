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

static void G_GNUC_PRINTF (3, 4)
    append_line (GString *lines, const char *file, const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autofree char *line = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  line = to_line (file, text);
  g_string_append (lines, line);
}

/* A fatal fault is left out: it is the command's error. */
static void
append_warnings (GString *lines, const char *file, const KraitChecks *checks)
{
  for (guint i = 0; i < checks->findings->len; i++)
    {
      const KraitFinding *finding = &g_array_index (checks->findings, KraitFinding, i);
      g_autofree char *place = krait_describe_place (finding->at);
      g_autofree char *text = krait_finding_describe (finding);

      if (krait_fault_has_place (finding->fault))
        append_line (lines, file, _ ("warning: %s: %s"), place, text);
      else if (!krait_fault_is_fatal (finding->fault))
        append_line (lines, file, _ ("warning: %s"), text);
    }

  for (KraitFault fault = 0; fault < KRAIT_N_FAULTS; fault++)
    {
      guint more = krait_checks_count_unlisted (checks, fault);

      if (more > 0)
        append_line (
            lines, file,
            ngettext ("warning: %s, in %u more place", "warning: %s, in %u more places", more),
            krait_fault_get_title (fault), more);
    }
}

static char *
describe_level (const char *file, const KraitChecks *checks)
{
  const KraitLevel *level = checks->level;
  const KraitProof *proof = krait_level_get_proof (level);
  GString *lines = g_string_new (NULL);

  append_line (lines, file, _ ("level “%s”, %d×%d; walls: %u, starts: %u, portals: %u"),
               krait_level_get_title (level), level->width, level->height,
               krait_level_count_tiles (level, KRAIT_TILE_WALL), krait_level_count_starts (level),
               level->portals->len);
  if (proof)
    {
      g_autofree char *time =
          krait_text_duration ((gint64) proof->duration_ms * KRAIT_NS_PER_MS, TRUE);

      append_line (lines, file, _ ("proof verified; Score: %d, Time: %s"), proof->score, time);
    }
  else if (level->proof)
    append_line (lines, file, _ ("warning: %s"), _ ("The proof does not win this level"));

  append_warnings (lines, file, checks);
  return g_string_free (lines, FALSE);
}

static void
add_proof (JsonObject *object, const KraitLevel *level)
{
  const KraitProof *proof = krait_level_get_proof (level);
  const char *missing = level->proof ? "lapsed" : "none";

  json_object_set_string_member (object, "proof", proof ? "verified" : missing);
  if (!proof)
    return;
  json_object_set_int_member (object, "author_score", proof->score);
  json_object_set_int_member (object, "author_duration_ms", proof->duration_ms);
}

static void
add_findings (JsonObject *object, const KraitChecks *checks)
{
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < checks->findings->len; i++)
    {
      const KraitFinding *finding = &g_array_index (checks->findings, KraitFinding, i);
      JsonObject *item = json_object_new ();

      json_object_set_string_member (item, "check", krait_fault_get_id (finding->fault));
      json_object_set_boolean_member (item, "fatal", krait_fault_is_fatal (finding->fault));
      if (krait_fault_has_place (finding->fault))
        {
          json_object_set_int_member (item, "row", finding->at.y + 1);
          json_object_set_int_member (item, "column", finding->at.x + 1);
          json_object_set_int_member (item, "cells", finding->amount);
        }
      json_array_add_object_element (list, item);
    }
  json_object_set_int_member (object, "finding_count", krait_checks_count (checks));
  json_object_set_array_member (object, "findings", list);
}

char *
tool_report_level (const char *file, const KraitChecks *checks, gboolean as_json)
{
  const KraitLevel *level = checks->level;
  g_autoptr (JsonObject) object = NULL;

  if (!as_json)
    return describe_level (file, checks);

  object = json_object_new ();
  json_object_set_string_member (object, "kind", "level");
  json_object_set_string_member (object, "name", level->name);
  json_object_set_int_member (object, "width", level->width);
  json_object_set_int_member (object, "height", level->height);
  json_object_set_int_member (object, "walls", krait_level_count_tiles (level, KRAIT_TILE_WALL));
  json_object_set_int_member (object, "starts", krait_level_count_starts (level));
  json_object_set_int_member (object, "portals", level->portals->len);
  add_proof (object, level);
  add_findings (object, checks);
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
