#include "targets.h"

#include "krait-capture-formats.h"
#include "krait-checks.h"
#include "krait-files.h"
#include "krait-games.h"
#include "krait-input-script.h"
#include "krait-level-text.h"
#include "krait-levels.h"
#include "krait-playback.h"
#include "krait-share-code.h"
#include "krait-summary.h"

#include <zlib.h>

/* Either the reader succeeded, or it has a message that is safe to print. */
static void
assert_outcome (gboolean success, const GError *error)
{
  g_assert_true (success == (error == NULL));
  for (const char *at = error ? error->message : ""; *at; at++)
    g_assert_false (g_ascii_iscntrl (*at));
  g_assert_true (!error || g_utf8_validate (error->message, -1, NULL));
}

static void
assert_same_levels (const KraitLevel *a, const KraitLevel *b)
{
  g_assert_cmpstr (a->name, ==, b->name);
  g_assert_cmpstr (a->author, ==, b->author);
  g_assert_cmpint (a->width, ==, b->width);
  g_assert_cmpmem (a->tiles, krait_level_get_area (a), b->tiles, krait_level_get_area (b));
  g_assert_cmpmem (a->portals->data, a->portals->len * sizeof (KraitPortal), b->portals->data,
                   b->portals->len * sizeof (KraitPortal));
  g_assert_cmpmem (a->medals, sizeof a->medals, b->medals, sizeof b->medals);
  g_assert_cmpmem (&a->pace, sizeof a->pace, &b->pace, sizeof b->pace);
  g_assert_cmpmem (&a->goal, sizeof a->goal, &b->goal, sizeof b->goal);
  g_assert_true (a->wrap == b->wrap && a->food == b->food && a->start_length == b->start_length &&
                 a->mode == b->mode && a->has_seed == b->has_seed && a->seed == b->seed);
}

static void
assert_same_inputs (const GArray *a, const GArray *b)
{
  g_assert_cmpuint (a->len, ==, b->len);
  for (guint i = 0; i < a->len; i++)
    {
      KraitInput x = g_array_index (a, KraitInput, i), y = g_array_index (b, KraitInput, i);

      g_assert_true (x.tick == y.tick && x.phase == y.phase && x.value == y.value &&
                     x.player == y.player && x.action == y.action);
    }
}

static void
assert_same_replays (const KraitReplay *a, const KraitReplay *b)
{
  g_assert_cmpstr (a->setup.table, ==, b->setup.table);
  g_assert_cmpstr (a->title, ==, b->title);
  g_assert_cmpstr (a->player, ==, b->player);
  g_assert_true (a->setup.seed == b->setup.seed && a->marks == b->marks && a->date == b->date);
  g_assert_cmpmem (&a->result, sizeof a->result, &b->result, sizeof b->result);
  g_assert_cmpmem (a->checkpoints->data, a->checkpoints->len * sizeof (guint32),
                   b->checkpoints->data, b->checkpoints->len * sizeof (guint32));
  assert_same_inputs (a->inputs, b->inputs);
}

static void
assert_reads_back (const KraitDocument *document, char *written)
{
  g_autofree char *text = written;
  g_auto (KraitDocument) again = { NULL };
  g_autoptr (GError) error = NULL;

  krait_document_parse (&again, text, &error);
  g_assert_no_error (error);
  if (krait_document_get_level (document))
    assert_same_levels (krait_document_get_level (document), krait_document_get_level (&again));
  if (document->replay)
    assert_same_replays (document->replay, again.replay);
  else
    g_assert_true (!krait_level_get_proof (document->level) ==
                   !krait_level_get_proof (again.level));
}

static void
play_start (KraitReplay *replay)
{
  g_autoptr (KraitReplay) start = krait_replay_copy (replay);
  g_auto (KraitPlayback) playback = { NULL };
  g_autoptr (GError) error = NULL;
  gboolean verified;
  KraitReport report;

  start->result.ticks = MIN (start->result.ticks, FUZZ_MAX_TICKS);
  krait_playback_init (&playback, start);
  verified = krait_playback_verify (&playback, &error);
  assert_outcome (verified, error);
  krait_playback_run_to (&playback, FUZZ_MAX_TICKS);
  replay->setup.game->report (playback.sim.state, &report);
}

static void
play_inputs (const KraitSetup *setup, const GArray *inputs, guint32 ticks)
{
  g_autoptr (KraitReplay) replay = krait_replay_new (setup);

  if (inputs)
    g_array_append_vals (replay->inputs, inputs->data, inputs->len);
  replay->result.ticks = ticks;
  play_start (replay);
}

static void
use_level (KraitLevel *level)
{
  g_auto (KraitSetup) setup = { NULL };

  krait_checks_free (krait_checks_new (level));
  krait_setup_init (&setup, krait_levels_get_game (), level, level->seed);
  if (krait_setup_prepare (&setup, NULL))
    play_inputs (&setup, NULL, 20);
}

static gboolean
read_document (const char *text, gboolean through_code)
{
  g_auto (KraitDocument) document = { NULL };
  g_autoptr (GError) error = NULL;
  gboolean read;

  if (!text)
    return FALSE;
  read = krait_document_parse (&document, text, &error);
  assert_outcome (read, error);
  if (!read)
    return FALSE;

  assert_reads_back (&document, krait_document_to_text (&document));
  if (through_code)
    assert_reads_back (&document, krait_share_code_write (&document, NULL));
  if (document.replay)
    play_start (document.replay);
  else
    use_level (document.level);
  return TRUE;
}

static gboolean
read_file (GBytes *data)
{
  g_autofree char *text = krait_files_to_text (data, NULL);

  return read_document (text, FALSE);
}

/* Wraps any bytes as a code, with the right length and checksum. */
static char *
wrap_as_code (GBytes *payload)
{
  gsize size;
  const guint8 *plain = g_bytes_get_data (payload, &size);
  guint16 lengths[] = { GUINT16_TO_LE (size), (guint16) ~GUINT16_TO_LE (size) };
  guint32 checksum = GUINT32_TO_BE (adler32 (1, plain, size));
  g_autoptr (GByteArray) packed = g_byte_array_new ();

  /* zlib's header, and that of a last block which is stored as it is. */
  g_byte_array_append (packed, (const guint8 *) "\x78\x01\x01", 3);
  g_byte_array_append (packed, (const guint8 *) lengths, sizeof lengths);
  g_byte_array_append (packed, plain, size);
  g_byte_array_append (packed, (const guint8 *) &checksum, sizeof checksum);
  return krait_share_code_spell (packed);
}

/* What starts with a brace stands for the inside of a code, so that its checksum hides nothing. */
static gboolean
read_code (GBytes *data)
{
  gboolean is_inside =
      g_bytes_get_size (data) > 0 && *(const char *) g_bytes_get_data (data, NULL) == '{';
  g_autofree char *text = is_inside ? wrap_as_code (data) : krait_files_to_text (data, NULL);

  return read_document (text, TRUE);
}

static gboolean
read_map (GBytes *data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = krait_files_to_text (data, &error);
  g_autoptr (KraitLevel) level = text ? krait_level_from_text (text, &error) : NULL;

  assert_outcome (level != NULL, error);
  if (!level)
    return FALSE;

  assert_reads_back (&(KraitDocument){ level },
                     level->wrap ? krait_document_to_text (&(KraitDocument){ level })
                                 : krait_level_to_text_map (level));
  use_level (level);
  return TRUE;
}

/* A script's first character picks the game that it is read for. */
static void
set_up_for_script (KraitSetup *setup, char first)
{
  const KraitGame *game = krait_games_find (first == 'b'   ? "blocks"
                                            : first == 'p' ? "paddle"
                                                           : "snake",
                                            NULL);
  g_autoptr (KraitLevel) level = game->default_level ? krait_level_new (6, 4) : NULL;

  krait_setup_init (setup, game, level, 0);
  if (level)
    {
      level->wrap = TRUE;
      level->tiles[2] = level->tiles[14] = KRAIT_TILE_START + KRAIT_RIGHT;
      g_assert_true (krait_setup_set_options (setup, first == '2' ? "people=2" : "", NULL));
    }
  g_assert_true (krait_setup_prepare (setup, NULL));
}

static gboolean
read_script (GBytes *data)
{
  g_autofree char *text = krait_files_to_text (data, NULL);
  g_auto (KraitSetup) setup = { NULL };
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) inputs = NULL;
  g_autoptr (GArray) again = NULL;
  g_autofree char *written = NULL;

  if (!text || !text[0])
    return FALSE;
  set_up_for_script (&setup, text[0]);
  inputs = krait_input_script_read (&setup, g_utf8_next_char (text), &error);
  assert_outcome (inputs != NULL, error);
  if (!inputs)
    return FALSE;

  written = krait_input_script_write (&(KraitReplay){ setup, inputs });
  again = krait_input_script_read (&setup, written, &error);
  g_assert_no_error (error);
  assert_same_inputs (inputs, again);
  play_inputs (&setup, inputs, 30);
  return TRUE;
}

static void
summarize (const KraitCapture *capture)
{
  KraitSummary summary = krait_summarize (capture);
  g_autofree char *table = krait_summary_to_text (&summary, &summary);
  g_autoptr (GString) trace = krait_capture_to_trace (capture);
  guint worst[3];

  g_assert_true (g_utf8_validate (table, -1, NULL));
  g_assert_true (g_utf8_validate (trace->str, -1, NULL));
  krait_capture_find_stutters (capture, worst, G_N_ELEMENTS (worst));
}

static KraitCapture *
parse_capture (GBytes *data, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (data);

  return krait_capture_from_csv (stream, error);
}

static gboolean
read_capture (GBytes *data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KraitCapture) capture = parse_capture (data, &error);
  g_autoptr (KraitCapture) again = NULL;
  g_autoptr (GBytes) written = NULL;

  assert_outcome (capture != NULL, error);
  if (!capture)
    return FALSE;
  summarize (capture);

  written = g_string_free_to_bytes (krait_capture_to_csv (capture));
  again = parse_capture (written, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (capture->display.renderer, ==, again->display.renderer);
  g_assert_cmpstr (capture->display.gtk_version, ==, again->display.gtk_version);
  g_assert_cmpuint (capture->length, ==, again->length);
  for (guint i = 0; i < capture->length; i++)
    {
      const KraitFrame *a = krait_capture_get (capture, i), *b = krait_capture_get (again, i);

      /* Times are written to the microsecond. */
      g_assert_true (a->number == b->number && a->tick == b->tick && a->pixels == b->pixels);
      g_assert_cmpfloat_with_epsilon (a->time, b->time, 0.001);
      g_assert_cmpfloat_with_epsilon (a->interval, b->interval, 0.0011);
      g_assert_cmpfloat_with_epsilon (a->refresh, b->refresh, 0.0011);
    }
  return TRUE;
}

const FuzzTarget fuzz_targets[] = {
  { "level", read_file, fuzz_seed_levels },        { "replay", read_file, fuzz_seed_replays },
  { "code", read_code, fuzz_seed_codes },          { "map", read_map, fuzz_seed_maps },
  { "nibbles", read_map, fuzz_seed_nibbles },      { "script", read_script, fuzz_seed_scripts },
  { "capture", read_capture, fuzz_seed_captures }, { NULL },
};

const FuzzTarget *
fuzz_find_target (const char *name)
{
  for (const FuzzTarget *target = fuzz_targets; target->name; target++)
    if (g_strcmp0 (target->name, name) == 0)
      return target;
  g_error ("There is no such target");
}
