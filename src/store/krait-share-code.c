#include "krait-share-code.h"

#include "krait-error.h"
#include "krait-files.h"
#include "krait-share-pack.h"

#include <glib/gi18n.h>

/* No punctuation: chat programs take some for emphasis, and a reader can skip all of it. */
static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

#define BASE 62
#define VERSION 1
#define COUNT_DIGITS 4
#define WORD_DIGITS 11 /* for eight bytes */
#define HEAD_LENGTH (strlen (KRAIT_CODE_SCHEME) + 1 + COUNT_DIGITS)
#define MAX_ATTEMPTS 8

static void
write_number (GString *code, guint64 number, guint n_digits)
{
  g_string_set_size (code, code->len + n_digits);
  for (guint i = 1; i <= n_digits; i++, number /= BASE)
    code->str[code->len - i] = digits[number % BASE];
}

char *
krait_share_code_spell (const GByteArray *packed)
{
  GString *code = g_string_new (KRAIT_CODE_SCHEME);

  write_number (code, VERSION, 1);
  write_number (code, (packed->len + sizeof (guint64) - 1) / sizeof (guint64), COUNT_DIGITS);
  for (gsize at = 0; at < packed->len; at += sizeof (guint64))
    {
      guint64 word = 0;

      memcpy (&word, packed->data + at, MIN (sizeof word, packed->len - at));
      write_number (code, GUINT64_FROM_BE (word), WORD_DIGITS);
    }
  return g_string_free (code, FALSE);
}

char *
krait_share_code_write (const KraitDocument *document, GError **error)
{
  g_autoptr (GByteArray) packed = NULL;

  if (document->replay && !krait_share_check_input_count (document->replay->inputs->len, error))
    return NULL;
  packed = krait_share_pack (document);
  return krait_share_code_spell (packed);
}

static const char *
skip_to_digit (const char *at)
{
  while (*at && !g_ascii_isalnum (*at))
    at++;
  return at;
}

/* Returns FALSE if the text ends first, or the number is too large for 64 bits. */
static gboolean
read_number (const char **at, guint n_digits, guint64 *number)
{
  *number = 0;
  for (; n_digits > 0; n_digits--, ++*at)
    {
      *at = skip_to_digit (*at);
      if (!**at || !g_uint64_checked_mul (number, *number, BASE) ||
          !g_uint64_checked_add (number, *number, strchr (digits, **at) - digits))
        return FALSE;
    }
  return TRUE;
}

static gsize
count_digits (const char *at)
{
  gsize count = 0;

  for (; *at; at++)
    count += g_ascii_isalnum (*at);
  return count;
}

static gboolean
read_head (const char **at, guint64 *n_words, GError **error)
{
  guint64 version, n_found;

  if (!read_number (at, 1, &version) || !read_number (at, COUNT_DIGITS, n_words))
    return krait_fail (error, KRAIT_ERROR_INVALID, _ ("The code is cut off at its very start"));
  if (version > VERSION && version < 10)
    return krait_fail (error, KRAIT_ERROR_TOO_NEW,
                       _ ("The code is damaged, or comes from a newer Krait"));
  if (version != VERSION || *n_words * WORD_DIGITS > KRAIT_MAX_FILE_BYTES)
    return krait_share_fail_damaged (error);

  n_found = count_digits (*at);
  if (n_found < *n_words * WORD_DIGITS)
    return krait_fail (error, KRAIT_ERROR_INVALID,
                       /* Translators: both numbers count characters. */
                       _ ("The code is cut off or damaged: its length is %u, and should be %u"),
                       (guint) (HEAD_LENGTH + n_found),
                       (guint) (HEAD_LENGTH + *n_words * WORD_DIGITS));
  return TRUE;
}

/* @at follows the scheme. */
static gboolean
read_code (KraitDocument *document, const char *at, GError **error)
{
  g_autoptr (GByteArray) packed = g_byte_array_new ();
  guint64 n_words, word;

  if (!read_head (&at, &n_words, error))
    return FALSE;

  for (; n_words > 0; n_words--)
    {
      if (!read_number (&at, WORD_DIGITS, &word))
        return krait_share_fail_damaged (error);
      word = GUINT64_TO_BE (word);
      g_byte_array_append (packed, (const guint8 *) &word, sizeof word);
    }
  return krait_share_unpack (document, packed, error);
}

gboolean
krait_share_code_read (KraitDocument *document, const char *text, GError **error)
{
  g_autoptr (GError) likeliest = NULL;
  const char *at = text;

  *document = (KraitDocument){ NULL };

  for (int attempts = 0; attempts < MAX_ATTEMPTS && (at = strcasestr (at, KRAIT_CODE_SCHEME));)
    {
      g_autoptr (GError) cause = NULL;

      /* The words round a code may well include "Krait:" too. */
      at += strlen (KRAIT_CODE_SCHEME);
      if (likeliest && !g_ascii_isdigit (*skip_to_digit (at)))
        continue;

      attempts++;
      if (read_code (document, at, &cause))
        return TRUE;
      if (!likeliest || g_ascii_isdigit (*at))
        {
          g_clear_error (&likeliest);
          likeliest = g_steal_pointer (&cause);
        }
      if (likeliest->code == KRAIT_ERROR_TOO_LARGE)
        break;
    }

  if (!likeliest)
    return krait_fail (error, KRAIT_ERROR_INVALID, _ ("It holds no share code"));
  g_propagate_error (error, g_steal_pointer (&likeliest));
  return FALSE;
}
