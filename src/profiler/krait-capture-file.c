/* Loading and saving captures, and what their formats share. */

#include "krait-capture-formats.h"
#include "krait-files.h"

#define CHUNK_BYTES 65536
#define MAX_BYTES ((gsize) KRAIT_CAPTURE_MAX_MIB << 20)

void
krait_display_info_add_members (const KraitDisplayInfo *self, JsonObject *object)
{
  json_object_set_string_member (object, "renderer", self->renderer);
  json_object_set_string_member (object, "gtk_version", self->gtk_version);
  json_object_set_double_member (object, "refresh_hz", round (self->refresh_hz * 100.0) / 100);
  json_object_set_int_member (object, "window_width", self->width);
  json_object_set_int_member (object, "window_height", self->height);
  json_object_set_double_member (object, "scale", self->scale);
}

void
krait_append_decimal (GString *text, double value, int decimals)
{
  char digits[32];
  char *at = digits + sizeof digits;
  guint64 rest;

  for (int i = 0; i < decimals; i++)
    value *= 10;
  rest = (guint64) llround (MAX (value, 0));

  for (int place = -decimals; place <= 0 || rest > 0; place++, rest /= 10)
    {
      if (place == 0 && decimals > 0)
        *--at = '.';
      *--at = (char) ('0' + rest % 10);
    }
  g_string_append_len (text, at, digits + sizeof digits - at);
}

static gboolean
copy_within_limit (GInputStream *from, GOutputStream *to, GError **error)
{
  guint8 chunk[CHUNK_BYTES];
  gsize total = 0;
  gssize size;

  while ((size = g_input_stream_read (from, chunk, sizeof chunk, NULL, error)) > 0)
    {
      total += size;
      if (total > MAX_BYTES)
        return krait_files_fail_too_large (KRAIT_CAPTURE_MAX_MIB, error);
      if (!g_output_stream_write_all (to, chunk, size, NULL, NULL, error))
        return FALSE;
    }
  return size == 0;
}

/* A pipe's length shows only at its end, so it goes to a nameless file first: the frames of one
 * that is too long would fill the memory before it was refused. */
static KraitCapture *
read_pipe (GInputStream *pipe, GError **error)
{
  g_autoptr (GFileIOStream) spool = NULL;
  g_autoptr (GFile) file = g_file_new_tmp ("krait-capture-XXXXXX", &spool, error);

  if (!file || !g_file_delete (file, NULL, error) ||
      !copy_within_limit (pipe, g_io_stream_get_output_stream (G_IO_STREAM (spool)), error) ||
      !g_seekable_seek (G_SEEKABLE (spool), 0, G_SEEK_SET, NULL, error))
    return NULL;
  return krait_capture_from_csv (g_io_stream_get_input_stream (G_IO_STREAM (spool)), error);
}

KraitCapture *
krait_capture_load (const char *path, GError **error)
{
  g_autoptr (GInputStream) stream = krait_files_open (path, KRAIT_CAPTURE_MAX_MIB, error);
  gboolean is_file = !g_str_equal (path, "-") && g_file_test (path, G_FILE_TEST_IS_REGULAR);
  KraitCapture *self =
      stream ? (is_file ? krait_capture_from_csv : read_pipe) (stream, error) : NULL;

  if (!self)
    krait_files_prefix_error (error, path);
  return self;
}

gboolean
krait_capture_save (const KraitCapture *self, const char *path, GError **error)
{
  g_autofree char *folded = g_ascii_strdown (path, -1);
  gboolean is_trace = g_str_has_suffix (folded, ".json");
  g_autoptr (GString) text = is_trace ? krait_capture_to_trace (self) : krait_capture_to_csv (self);

  /* Only a capture that was read from a file with fewer columns can grow so much. */
  if (!is_trace && text->len > MAX_BYTES)
    krait_files_fail_too_large (KRAIT_CAPTURE_MAX_MIB, error);
  else if (krait_files_write (path, text->str, text->len, error))
    return TRUE;
  krait_files_prefix_error (error, path);
  return FALSE;
}

gboolean
krait_capture_check_path (const char *path, GError **error)
{
  if (krait_files_check_writable (path, error))
    return TRUE;
  krait_files_prefix_error (error, path);
  return FALSE;
}
