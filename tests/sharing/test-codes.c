#include "krait-error.h"
#include "krait-files.h"
#include "krait-games.h"
#include "krait-input-columns.h"
#include "krait-playback.h"
#include "krait-share-code.h"
#include "krait-share-pack.h"
#include "runs.h"

#define CHAT_LIMIT 2000

static const char stored_code[] =
    "krait:1000LAMevYGNVtK27d6s7ObsabY6WcGhGLT4OQ26xwJK0QsoA1R05SDoNf7ABQ7wwi3ndmeC6u"
    "32Sk3QVeAQ7qtt3CfsmE5jD6ZsMNxk3E8H6470dFo1jUKlKDc3Z363jcFjpoRzmBG13urMaLueHWoR4f"
    "FfLOWHXU0kL6y6Bk4erh01PvSFC61IPaxzXOSv61EVIKvCAAT8nP8elO9CBK1THv6i2KAGG0gcS2zEVD"
    "ES";

static char *
write_code (const KraitDocument *document)
{
  g_autoptr (GError) error = NULL;
  char *code = krait_share_code_write (document, &error);

  g_assert_no_error (error);
  return code;
}

static void
assert_same (const KraitDocument *found, const KraitDocument *expected)
{
  g_autofree char *found_text = krait_document_to_text (found);
  g_autofree char *expected_text = krait_document_to_text (expected);

  g_assert_cmpstr (found_text, ==, expected_text);
}

static void
assert_holds (const char *text, const KraitDocument *expected)
{
  g_auto (KraitDocument) found = { NULL };
  g_autoptr (GError) error = NULL;

  krait_document_parse (&found, text, &error);
  g_assert_no_error (error);
  assert_same (&found, expected);
}

static void
assert_refused (const char *text, KraitError code, const char *words)
{
  g_auto (KraitDocument) found = { NULL };
  g_autoptr (GError) error = NULL;

  g_assert_false (krait_document_parse (&found, text, &error));
  g_assert_error (error, KRAIT_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, words));
  g_assert_true (!found.level && !found.replay);
}

static void
test_round_trip (void)
{
  KraitRandom random = { 1 };

  for (const KraitGame *const *game = krait_games_get_all (); *game; game++)
    for (guint i = 0; i < 60; i++)
      {
        g_auto (KraitDocument) run = { .replay = support_random_replay (*game, &random, i * 20) };
        g_auto (KraitDocument) level = { .level = support_random_level (&random) };
        g_autofree char *run_code = write_code (&run);
        g_autofree char *level_code = write_code (&level);

        g_assert_true (g_regex_match_simple ("^krait:[0-9A-Za-z]+$", run_code, 0, 0));
        g_assert_true (g_uri_is_valid (level_code, G_URI_FLAGS_NONE, NULL));
        assert_holds (run_code, &run);
        assert_holds (level_code, &level);
      }
}

static void
test_stored_code (void)
{
  g_auto (KraitDocument) document = { NULL };
  g_autoptr (GError) error = NULL;

  if (krait_document_load (&document, stored_code, &error))
    krait_replay_verify (document.replay, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (document.replay->result.ticks, ==, 300);
}

static void
test_every_kind_of_input (void)
{
  const KraitSetup setup = { runs_get_held_game (), .n_players = KRAIT_MAX_PLAYERS };
  g_autoptr (GArray) inputs = g_array_new (FALSE, FALSE, sizeof (KraitInput));
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (KraitInput));
  g_autoptr (GString) bytes = g_string_new (NULL);
  g_autoptr (GPtrArray) columns = NULL;
  KraitRandom random = { 2 };
  KraitInput input = { 0 };

  for (int i = 0; i < 5000; i++)
    {
      KraitActionKind kind;

      input.tick += krait_random_below (&random, 1U << krait_random_below (&random, 18));
      input.phase = krait_random_below (&random, KRAIT_MAX_PHASE + 1);
      if (krait_random_below (&random, 2) == 0)
        {
          input.player = krait_random_below (&random, KRAIT_MAX_PLAYERS);
          input.action = krait_random_below (&random, setup.game->n_actions);
        }
      kind = setup.game->actions[input.action].kind;
      input.value = kind == KRAIT_ACTION_TAP
                        ? 1
                        : krait_random_below (&random, kind == KRAIT_ACTION_HOLD ? 2 : 65536);
      g_array_append_val (inputs, input);
    }

  columns = krait_input_columns_write (setup.game, inputs, bytes);
  for (guint i = 0; i < columns->len; i++)
    g_string_append_len (bytes, ((GString *) columns->pdata[i])->str,
                         (gssize) ((GString *) columns->pdata[i])->len);
  g_assert_true (krait_input_columns_read (&setup, (guint8 *) bytes->str, bytes->len, found, NULL));
  g_assert_cmpuint (found->len, ==, inputs->len);
  for (guint i = 0; i < inputs->len; i++)
    g_assert_cmpmem (&g_array_index (found, KraitInput, i), offsetof (KraitInput, action) + 1,
                     &g_array_index (inputs, KraitInput, i), offsetof (KraitInput, action) + 1);
}

static void
test_random_columns (void)
{
  const KraitSetup setup = { runs_get_held_game (), .n_players = 1 };
  KraitRandom random = { 3 };
  guint n_read = 0;

  for (int i = 0; i < 20000; i++)
    {
      g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (KraitInput));
      guint8 bytes[] = { 2, 2, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 };

      for (guint j = 5; j < sizeof bytes; j++)
        bytes[j] = krait_random_below (&random, j < 7 ? 40 : 256);
      krait_input_columns_read (&setup, bytes, sizeof bytes, found, NULL);
      for (guint j = 0; j < found->len; j++, n_read++)
        {
          const KraitInput *input = &g_array_index (found, KraitInput, j);

          g_assert_cmpuint (input->player, ==, 0);
          g_assert_cmpuint (input->action, <, setup.game->n_actions);
          g_assert_cmpuint (input->phase, <=, KRAIT_MAX_PHASE);
        }
    }
  g_assert_cmpuint (n_read, >, 1000);
}

static void
test_fits_a_chat_message (void)
{
  for (guint64 seed = 0; seed < 5; seed++)
    {
      g_auto (KraitDocument) turns = { .replay = runs_new_wandering (seed) };
      g_auto (KraitDocument) presses = { .replay = runs_new_held (seed, 800) };
      g_autofree char *turns_code = write_code (&turns);
      g_autofree char *presses_code = write_code (&presses);

      g_assert_cmpuint (strlen (turns_code), <, CHAT_LIMIT);
      g_assert_cmpuint (strlen (presses_code), <, CHAT_LIMIT);
    }
}

static void
test_survives_the_post (void)
{
  static const struct
  {
    const char *before, *between, *after;
  } ways[] = {
    { "", "\n", "\n" },
    { "    ", "\r\n    ", "\r\n" },
    { "On Monday you wrote:\n> > ", "\n> > ", "\n\nWell done 2 you" },
    { "`", "", "`" },
    { "```text\n", "\n", "\n```" },
    { "\"", " ", "\"," },
    { "“", "\xe2\x80\x8b", "”" },
    { "<", "-\n", ">" },
    { "[My run](", "=\r\n", ")" },
    { "Krait: 1000 points! ", "\xc2\xa0", " and krait:1 more" },
  };
  g_auto (KraitDocument) run = { .replay = runs_new_wandering (1) };
  g_autofree char *code = write_code (&run);

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    for (gsize width = strlen (KRAIT_CODE_SCHEME); width < 80; width += 11)
      {
        g_autoptr (GString) text = g_string_new (ways[i].before);

        for (gsize at = 0; at < strlen (code); at += width)
          g_string_append_printf (text, "%s%.*s", at > 0 ? ways[i].between : "", (int) width,
                                  code + at);
        assert_holds (g_string_append (text, ways[i].after)->str, &run);
      }

  code[0] = 'K';
  assert_holds (code, &run);
}

static void
test_cut_off (void)
{
  g_auto (KraitDocument) run = { .replay = runs_new_piloted ("classic", "", 300) };
  g_autofree char *code = write_code (&run);

  for (gsize length = strlen (code) - 1; length >= strlen (KRAIT_CODE_SCHEME); length--)
    {
      code[length] = '\0';
      assert_refused (code, KRAIT_ERROR_INVALID, "cut off");
    }
}

static void
test_damaged (void)
{
  g_auto (KraitDocument) run = { .replay = runs_new_piloted ("classic", "", 300) };
  g_autofree char *code = write_code (&run);

  for (char *at = code + strlen (KRAIT_CODE_SCHEME); *at; at++)
    {
      g_auto (KraitDocument) found = { NULL };
      g_autoptr (GError) error = NULL;
      char right = *at;

      /* A few bits of a compressed stream are only padding. */
      *at = right == 'x' ? 'y' : 'x';
      if (krait_document_parse (&found, code, &error))
        assert_same (&found, &run);
      else
        g_assert_nonnull (strstr (error->message, "damaged"));
      *at = right;
    }

  code[strlen (KRAIT_CODE_SCHEME)] = '2';
  assert_refused (code, KRAIT_ERROR_TOO_NEW, "newer");
}

static void
test_limit (void)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 1);
  g_autofree char *plain = g_strnfill (KRAIT_MAX_FILE_BYTES + 1, ' ');
  g_autoptr (GByteArray) packed = g_byte_array_set_size (g_byte_array_new (), 1 << 20);
  g_auto (KraitDocument) document = { NULL };
  g_autoptr (GError) error = NULL;
  gsize n_read, n_written;

  g_assert_cmpint (g_converter_convert (G_CONVERTER (zlib), plain, KRAIT_MAX_FILE_BYTES + 1,
                                        packed->data, packed->len, G_CONVERTER_INPUT_AT_END,
                                        &n_read, &n_written, NULL),
                   ==, G_CONVERTER_FINISHED);
  g_assert_false (
      krait_share_unpack (&document, g_byte_array_set_size (packed, n_written), &error));
  g_assert_error (error, KRAIT_ERROR, KRAIT_ERROR_TOO_LARGE);
  g_assert_nonnull (strstr (error->message, "16 MiB"));
}

static void
test_name_is_not_a_code (void)
{
  g_auto (KraitDocument)
      level = { .level = support_level (".... .>.. .... ....", "\"name\": \"krait:10001\"") };
  g_autofree char *text = krait_document_to_text (&level);

  assert_holds (text, &level);
  g_assert_false (krait_files_is_code ("missing/krait:10001"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/codes/give-back-any-document", test_round_trip);
  g_test_add_func ("/codes/an-old-one-still-opens", test_stored_code);
  g_test_add_func ("/codes/carry-every-kind-of-input", test_every_kind_of_input);
  g_test_add_func ("/codes/random-columns-give-only-valid-inputs", test_random_columns);
  g_test_add_func ("/codes/five-minutes-fit-a-chat-message", test_fits_a_chat_message);
  g_test_add_func ("/codes/survive-chat-and-mail", test_survives_the_post);
  g_test_add_func ("/codes/cut-off-says-so", test_cut_off);
  g_test_add_func ("/codes/damaged-says-so", test_damaged);
  g_test_add_func ("/codes/refuse-past-the-limit", test_limit);
  g_test_add_func ("/codes/a-name-is-not-a-code", test_name_is_not_a_code);
  return g_test_run ();
}
