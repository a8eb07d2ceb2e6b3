#include "krait-lines.h"

#include "krait-error.h"
#include "krait-files.h"

#include <glib/gi18n.h>

/* Up to the last line end that is known to be complete: a CR could still get its LF. */
static gsize
measure_lines (const char *data, gsize size)
{
  for (gsize end = size; end > 0; end--)
    if (data[end - 1] == '\n' || (data[end - 1] == '\r' && end < size))
      return end;
  return 0;
}

char *
krait_lines_read (GBufferedInputStream *stream, GError **error)
{
  gsize room = g_buffered_input_stream_get_buffer_size (stream), size;
  g_autoptr (GBytes) lines = NULL;
  const char *data;
  gssize added;

  do
    added = g_buffered_input_stream_fill (stream, -1, NULL, error);
  while (added > 0 && g_buffered_input_stream_get_available (stream) < room);
  if (added < 0)
    return NULL;

  data = g_buffered_input_stream_peek_buffer (stream, &size);
  if (size == 0)
    return g_strdup ("");
  if (size == room && (size = measure_lines (data, size)) == 0)
    {
      g_set_error (error, KRAIT_ERROR, KRAIT_ERROR_TOO_LARGE,
                   _ ("A line is longer than the limit of %u KiB"), (guint) (room >> 10));
      return NULL;
    }

  lines = g_input_stream_read_bytes (G_INPUT_STREAM (stream), size, NULL, error);
  return lines ? krait_files_to_text (lines, error) : NULL;
}
