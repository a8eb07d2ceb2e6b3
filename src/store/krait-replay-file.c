#include "krait-replay-file.h"

#include "krait-error.h"
#include "krait-games.h"
#include "krait-input-string.h"
#include "krait-json.h"
#include "krait-level-file.h"

#include <glib/gi18n.h>

#define VERSION 1
#define CHECKPOINT_DIGITS 8
#define MAX_TICKS (KRAIT_REPLAY_MAX_NS / KRAIT_NS_PER_MS / KRAIT_MIN_TICK_MS)
#define DATES_END G_GINT64_CONSTANT (253370764800) /* 9999-01-01, short of GDateTime's own end */

/* In the order of KraitMarks' bits. */
static const char *const mark_ids[] = {
  "autopilot", "tool",     "practice",  "chosen-seed", "paused",
  "continued", "imported", "suspended", "starred",     NULL,
};

static gboolean
read_game (JsonObject *object, KraitSetup *setup, GError **error)
{
  const char *id = NULL;
  g_autofree char *word = NULL;
  int rules = 0;

  if (!krait_json_get_string (object, "game", &id, error) ||
      !krait_json_get_int (object, "rules", 1, G_MAXINT, &rules, error))
    return FALSE;

  word = g_strdup (id);
  setup->game = krait_games_find (g_strstrip (word), error);
  if (setup->game && (guint) rules > setup->game->rules_version)
    return krait_fail (
        error, KRAIT_ERROR_TOO_NEW,
        _ ("It was played under rules version %d, in a newer Krait; this one has version %u"),
        rules, setup->game->rules_version);
  return setup->game != NULL;
}

static gboolean
read_setup (JsonObject *object, KraitSetup *setup, GError **error)
{
  JsonObject *level = NULL;
  const char *options = "";

  if (!read_game (object, setup, error) ||
      !krait_json_get_wide (object, "seed", 10, &setup->seed, error) ||
      !krait_json_get_string (object, "options", &options, error) ||
      !krait_setup_set_options (setup, options, error) ||
      !krait_json_get_object (object, "level", &level, error))
    return FALSE;

  if (level)
    {
      setup->level = krait_level_from_json_without_proof (level, error);
      if (!setup->level)
        {
          g_prefix_error_literal (error, _ ("Its level: "));
          return FALSE;
        }
    }
  return krait_setup_prepare (setup, error);
}

static gboolean
read_result (JsonObject *object, KraitResult *result, GError **error)
{
  int outcome = krait_json_match_word (krait_json_find (object, "outcome"), krait_outcome_ids);
  int ticks = 0, duration_ms = 0;

  if (outcome < 0)
    return krait_fail (error, KRAIT_ERROR_INVALID, _ ("“outcome” must be won, lost or unfinished"));
  if (!krait_json_get_int (object, "score", 0, G_MAXINT, &result->score, error) ||
      !krait_json_get_int (object, "ticks", 0, G_MAXINT, &ticks, error) ||
      !krait_json_get_int (object, "duration_ms", 0, G_MAXINT, &duration_ms, error) ||
      !krait_json_get_wide (object, "digest", 16, &result->digest, error))
    return FALSE;

  if (duration_ms > KRAIT_REPLAY_MAX_NS / KRAIT_NS_PER_MS || ticks > MAX_TICKS)
    return krait_fail (error, KRAIT_ERROR_TOO_LARGE,
                       _ ("The replay is longer than the limit of %d hours"),
                       KRAIT_REPLAY_MAX_HOURS);

  result->outcome = outcome;
  result->ticks = ticks;
  result->duration_ms = duration_ms;
  return TRUE;
}

static gboolean
read_checkpoints (const char *text, KraitReplay *replay, GError **error)
{
  gsize length = strlen (text);

  if (length % CHECKPOINT_DIGITS != 0 || strspn (text, "0123456789abcdefABCDEF") != length ||
      length / CHECKPOINT_DIGITS > MAX_TICKS / replay->setup.game->checkpoint_ticks)
    return krait_fail (error, KRAIT_ERROR_INVALID, _ ("The checkpoints are damaged"));

  while (*text)
    {
      guint32 checkpoint = 0;

      for (int i = 0; i < CHECKPOINT_DIGITS; i++)
        checkpoint = checkpoint << 4 | g_ascii_xdigit_value (*text++);
      g_array_append_val (replay->checkpoints, checkpoint);
    }
  return TRUE;
}

static gboolean
read_notes (JsonObject *object, KraitReplay *replay, GError **error)
{
  JsonArray *marks = NULL;
  const char *date = NULL;

  if (!krait_json_get_name (object, "title", &replay->title, error) ||
      !krait_json_get_name (object, "player", &replay->player, error) ||
      !krait_json_get_array (object, "marks", &marks, error) ||
      !krait_json_get_string (object, "date", &date, error))
    return FALSE;

  for (guint i = 0; marks && i < json_array_get_length (marks); i++)
    {
      int bit = krait_json_match_word (json_array_get_element (marks, i), mark_ids);

      if (bit < 0)
        return krait_fail (error, KRAIT_ERROR_TOO_NEW,
                           _ ("“marks” has a word that this Krait does not know"));
      replay->marks |= 1 << bit;
    }

  if (date)
    {
      g_autoptr (GDateTime) moment = g_date_time_new_from_iso8601 (date, NULL);

      if (!moment || g_date_time_to_unix (moment) < 0 || g_date_time_to_unix (moment) >= DATES_END)
        return krait_fail (error, KRAIT_ERROR_INVALID,
                           _ ("“date” must look like 2027-01-31T18:30:00Z"));
      replay->date = g_date_time_to_unix (moment);
    }
  return TRUE;
}

KraitReplay *
krait_replay_from_json (JsonObject *object, GError **error)
{
  static const char *const required[] = { "game",        "rules",  "seed",        "score",  "ticks",
                                          "duration_ms", "digest", "checkpoints", "inputs", NULL };
  g_auto (KraitSetup) setup = { 0 };
  g_autoptr (KraitReplay) replay = NULL;
  const char *inputs = "", *checkpoints = "";

  if (!krait_json_check_format (object, KRAIT_REPLAY_FORMAT, VERSION, error) ||
      !krait_json_require (object, required, error) || !read_setup (object, &setup, error))
    return NULL;

  replay = krait_replay_new (&setup);
  if (!read_result (object, &replay->result, error) || !read_notes (object, replay, error) ||
      !krait_json_get_string (object, "checkpoints", &checkpoints, error) ||
      !read_checkpoints (checkpoints, replay, error) ||
      !krait_json_get_string (object, "inputs", &inputs, error) ||
      !krait_input_string_read (&setup, inputs, replay->inputs, error))
    return NULL;
  return g_steal_pointer (&replay);
}

static void
write_notes (JsonObject *object, const KraitReplay *replay)
{
  g_autoptr (JsonArray) marks = json_array_new ();

  krait_json_set_name (object, "title", replay->title);
  krait_json_set_name (object, "player", replay->player);

  if (replay->date > 0 && replay->date < DATES_END)
    {
      g_autoptr (GDateTime) moment = g_date_time_new_from_unix_utc (replay->date);
      g_autofree char *date = g_date_time_format_iso8601 (moment);

      json_object_set_string_member (object, "date", date);
    }

  for (guint bit = 0; mark_ids[bit]; bit++)
    if (replay->marks & 1 << bit)
      json_array_add_string_element (marks, mark_ids[bit]);
  if (replay->marks)
    json_object_set_array_member (object, "marks", g_steal_pointer (&marks));
}

static void
write_result (JsonObject *object, const KraitReplay *replay)
{
  const KraitResult *result = &replay->result;
  g_autofree char *digest = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", result->digest);
  g_autoptr (GString) checkpoints = g_string_new (NULL);

  for (guint i = 0; i < replay->checkpoints->len; i++)
    g_string_append_printf (checkpoints, "%0*x", CHECKPOINT_DIGITS,
                            g_array_index (replay->checkpoints, guint32, i));

  json_object_set_string_member (object, "outcome", krait_outcome_ids[result->outcome]);
  json_object_set_int_member (object, "score", result->score);
  json_object_set_int_member (object, "ticks", result->ticks);
  json_object_set_int_member (object, "duration_ms", result->duration_ms);
  json_object_set_string_member (object, "digest", digest);
  json_object_set_string_member (object, "checkpoints", checkpoints->str);
}

JsonObject *
krait_replay_to_json (const KraitReplay *replay)
{
  const KraitSetup *setup = &replay->setup;
  JsonObject *object = krait_json_new_document (KRAIT_REPLAY_FORMAT, VERSION);
  g_autofree char *options = krait_setup_dup_options (setup);
  g_autofree char *inputs = krait_input_string_write (setup->game, replay->inputs);

  write_notes (object, replay);
  json_object_set_string_member (object, "game", setup->game->id);
  json_object_set_int_member (object, "rules", setup->game->rules_version);
  krait_json_set_wide (object, "seed", setup->seed);
  if (options[0])
    json_object_set_string_member (object, "options", options);
  if (setup->level)
    json_object_set_object_member (object, "level",
                                   krait_level_to_json_without_proof (setup->level));
  write_result (object, replay);
  json_object_set_string_member (object, "inputs", inputs);
  return object;
}
