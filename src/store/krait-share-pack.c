#include "krait-share-pack.h"

#include "krait-error.h"
#include "krait-files.h"
#include "krait-input-columns.h"
#include "krait-json.h"
#include "krait-session.h"

#include <glib/gi18n.h>

#define ZLIB_CONST
#include <zlib.h>

#define CHUNK_BYTES 65536
#define MEMORY_LEVEL 9

/* What documents have in common, known to both ends. A change here breaks every code. */
static const char dictionary[] =
    "\"author\":\"\",\"wrap\":true,\"food\":0,\"start_length\":\"speed\":\"goal\":{\"eat\":"
    "\"survive\":\"portals\":[{\"from\":[],\"to\":[],\"two_way\":true},\"medals\":\"proof\":"
    "\"autopilot\",\"tool\",\"practice\",\"chosen-seed\",\"paused\",\"continued\",\"imported\""
    "\"options\":\"speed=fast\",\"blocks\",\"paddle\",\"unfinished\",\"won\",\"title\":\""
    "{\"format\":\"krait-replay\",\"version\":1,\"player\":\"\",\"date\":\"202Z\",\"marks\":[\"\"],"
    "\"game\":\"snake\",\"rules\":1,\"seed\":\"\",\"level\":{\"format\":\"krait-level\","
    "\"version\":1,\"name\":\"Classic\",\"rows\":[\"##############################\","
    "\"..............................\"]},\"outcome\":\"lost\",\"score\":0,\"ticks\":,"
    "\"duration_ms\":00,\"digest\":\"\",\"checkpoints\":\"\",\"inputs\":\"\"}\n";

gboolean
krait_share_fail_damaged (GError **error)
{
  return krait_fail (error, KRAIT_ERROR_INVALID,
                     _ ("The code is damaged: part of it was changed or cut off"));
}

gboolean
krait_share_check_input_count (guint count, GError **error)
{
  return count <= KRAIT_SESSION_MAX_INPUTS ||
         krait_fail (error, KRAIT_ERROR_TOO_LARGE,
                     _ ("The replay has more inputs than a code’s limit of %d"),
                     KRAIT_SESSION_MAX_INPUTS);
}

static void
compress_part (z_stream *stream, const GString *part, int flush, GByteArray *packed)
{
  guint8 chunk[CHUNK_BYTES];

  stream->next_in = (const guint8 *) part->str;
  stream->avail_in = part->len;
  do
    {
      stream->next_out = chunk;
      stream->avail_out = sizeof chunk;
      deflate (stream, flush);
      g_byte_array_append (packed, chunk, sizeof chunk - stream->avail_out);
    }
  while (stream->avail_out == 0);
}

/* The JSON without its inputs, and a zero byte. */
static GString *
write_head (const KraitDocument *document)
{
  g_autoptr (JsonObject) object = krait_document_to_json (document);
  g_autofree char *text = NULL;

  if (document->replay)
    json_object_set_string_member (object, "inputs", "");
  text = krait_json_to_text (object, FALSE);
  return g_string_new_len (text, (gssize) strlen (text) + 1);
}

GByteArray *
krait_share_pack (const KraitDocument *document)
{
  const KraitReplay *replay = document->replay;
  g_autoptr (GString) head = write_head (document);
  GByteArray *packed = g_byte_array_new ();
  g_autoptr (GPtrArray) columns =
      replay ? krait_input_columns_write (replay->setup.game, replay->inputs, head)
             : g_ptr_array_new ();
  z_stream stream = { NULL };

  /* Short matches in a person's timing are chance, and cost more than they save: Z_FILTERED. */
  if (deflateInit2 (&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS, MEMORY_LEVEL,
                    Z_FILTERED) != Z_OK)
    g_error ("zlib is out of memory");
  deflateSetDictionary (&stream, (const guint8 *) dictionary, sizeof dictionary - 1);
  compress_part (&stream, head, replay ? Z_BLOCK : Z_FINISH, packed);
  for (guint i = 0; i < columns->len; i++)
    compress_part (&stream, columns->pdata[i], i + 1 < columns->len ? Z_BLOCK : Z_FINISH, packed);
  deflateEnd (&stream);
  return packed;
}

static gboolean
expand (const GByteArray *packed, GByteArray *plain, GError **error)
{
  z_stream stream = { .next_in = packed->data, .avail_in = packed->len };
  guint8 chunk[CHUNK_BYTES];
  int status = inflateInit (&stream);

  while (status == Z_OK && plain->len <= KRAIT_MAX_FILE_BYTES)
    {
      stream.next_out = chunk;
      stream.avail_out = sizeof chunk;
      status = inflate (&stream, Z_NO_FLUSH);
      if (status == Z_NEED_DICT)
        status = inflateSetDictionary (&stream, (const guint8 *) dictionary, sizeof dictionary - 1);
      g_byte_array_append (plain, chunk, sizeof chunk - stream.avail_out);
    }
  inflateEnd (&stream);

  for (guint i = 0; status == Z_STREAM_END && i < stream.avail_in; i++)
    if (stream.next_in[i] != 0)
      status = Z_DATA_ERROR;
  if (plain->len > KRAIT_MAX_FILE_BYTES)
    return krait_fail (error, KRAIT_ERROR_TOO_LARGE,
                       _ ("What the code holds is larger than the limit of %d MiB"),
                       KRAIT_MAX_FILE_MIB);
  return status == Z_STREAM_END || krait_share_fail_damaged (error);
}

static gboolean
read_inputs (KraitReplay *replay, const guint8 *data, gsize size, GError **error)
{
  g_array_set_size (replay->inputs, 0);
  return krait_input_columns_read (&replay->setup, data, size, replay->inputs, error);
}

gboolean
krait_share_unpack (KraitDocument *document, const GByteArray *packed, GError **error)
{
  g_autoptr (GByteArray) plain = g_byte_array_new ();
  const char *text, *end;
  gsize head_size;

  if (!expand (packed, plain, error))
    return FALSE;

  text = (const char *) plain->data;
  if (plain->len == 0 || g_utf8_validate_len (text, plain->len, &end) || *end != '\0')
    return krait_share_fail_damaged (error);
  if (!krait_document_parse_json (document, text, error))
    return FALSE;

  head_size = end + 1 - text;
  if (!document->replay ||
      read_inputs (document->replay, plain->data + head_size, plain->len - head_size, error))
    return TRUE;
  krait_document_clear (document);
  return FALSE;
}
