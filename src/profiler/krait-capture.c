#include "krait-capture-formats.h"
#include "krait-files.h"
#include "krait-sandbox.h"
#include "krait-text.h"

#include <errno.h>
#include <glib/gstdio.h>

void
krait_display_info_add_members (const KraitDisplayInfo *self, JsonObject *object)
{
  g_autofree char *renderer = krait_text_one_line (self->renderer);
  g_autofree char *gtk_version = krait_text_one_line (self->gtk_version);

  json_object_set_string_member (object, "renderer", renderer);
  json_object_set_string_member (object, "gtk_version", gtk_version);
  json_object_set_double_member (object, "refresh_hz", round (self->refresh_hz * 100.0) / 100);
  json_object_set_int_member (object, "window_width", self->width);
  json_object_set_int_member (object, "window_height", self->height);
  json_object_set_double_member (object, "scale", self->scale);
}

KraitCapture *
krait_capture_new (guint capacity)
{
  KraitCapture *self = g_new0 (KraitCapture, 1);

  self->capacity = MAX (capacity, 1);
  self->ring = g_new (KraitFrame, self->capacity);
  return self;
}

void
krait_capture_free (KraitCapture *self)
{
  g_free (self->ring);
  g_free (self);
}

KraitCapture *
krait_capture_copy (const KraitCapture *self)
{
  KraitCapture *copy = krait_capture_new (self->length);

  copy->display = self->display;
  for (guint i = 0; i < self->length; i++)
    krait_capture_add (copy, krait_capture_get (self, i));
  return copy;
}

void
krait_capture_add (KraitCapture *self, const KraitFrame *frame)
{
  if (self->length < self->capacity)
    self->length++;
  else
    self->first = (self->first + 1) % self->capacity;
  *krait_capture_get (self, self->length - 1) = *frame;
}

guint
krait_capture_find_stutters (const KraitCapture *self, guint *indices, guint n_indices)
{
  guint count = 0;

  for (guint i = 0; i < self->length; i++)
    {
      const KraitFrame *frame = krait_capture_get (self, i);
      guint place = count;

      if (!krait_frame_get_dropped (frame))
        continue;
      while (place > 0 && krait_capture_get (self, indices[place - 1])->interval < frame->interval)
        place--;
      if (place == n_indices)
        continue;
      count = MIN (count + 1, n_indices);
      memmove (indices + place + 1, indices + place, (count - place - 1) * sizeof *indices);
      indices[place] = i;
    }
  return count;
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

static char *
read_text (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = krait_files_read (path, KRAIT_CAPTURE_MAX_MIB, error);

  return bytes ? krait_files_to_text (bytes, error) : NULL;
}

KraitCapture *
krait_capture_load (const char *path, GError **error)
{
  g_autofree char *text = read_text (path, error);
  KraitCapture *self = text ? krait_capture_from_csv (text, error) : NULL;

  if (!self)
    krait_files_prefix_error (error, path);
  return self;
}

gboolean
krait_capture_save (const KraitCapture *self, const char *path, GError **error)
{
  g_autofree char *folded = g_ascii_strdown (path, -1);
  g_autoptr (GString) text = g_str_has_suffix (folded, ".json") ? krait_capture_to_trace (self)
                                                                : krait_capture_to_csv (self);

  if (krait_files_write (path, text->str, text->len, error))
    return TRUE;
  krait_files_prefix_error (error, path);
  return FALSE;
}

/* Returns an errno value, or 0. A file is replaced by way of a new one beside it. */
static int
try_path (const char *path)
{
  g_autofree char *target = realpath (path, NULL);
  g_autofree char *beside = g_strconcat (target ? target : path, ".XXXXXX", NULL);
  int fd;

  if (path[0] == '\0')
    return ENOENT;
  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return EISDIR;
  if (target && g_access (target, W_OK) != 0)
    return errno;
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return 0;

  fd = g_mkstemp (beside);
  if (fd < 0)
    return errno;
  g_close (fd, NULL);
  g_unlink (beside);
  return 0;
}

gboolean
krait_capture_check_path (const char *path, GError **error)
{
  if (krait_sandbox_check_output (path, error))
    {
      int code = g_str_equal (path, "-") ? 0 : try_path (path);

      if (code == 0)
        return TRUE;
      g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
    }
  krait_files_prefix_error (error, path);
  return FALSE;
}
