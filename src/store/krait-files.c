#include "krait-files.h"

#include "krait-error.h"
#include "krait-game.h"
#include "krait-sandbox.h"
#include "krait-text.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define CHUNK_BYTES 65536
#define STAGING_NAME ".saving"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

gboolean
krait_files_fail_too_large (guint max_mib, GError **error)
{
  return krait_fail (error, KRAIT_ERROR_TOO_LARGE, _ ("It is larger than the limit of %u MiB"),
                     max_mib);
}

static GBytes *
read_stream (GInputStream *stream, guint max_mib, GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  guint8 chunk[CHUNK_BYTES];
  gssize size;

  while ((size = g_input_stream_read (stream, chunk, sizeof chunk, NULL, error)) > 0)
    {
      if (data->len + (gsize) size > (gsize) max_mib << 20)
        {
          krait_files_fail_too_large (max_mib, error);
          return NULL;
        }
      g_byte_array_append (data, chunk, size);
    }

  return size < 0 ? NULL : g_byte_array_free_to_bytes (g_steal_pointer (&data));
}

GInputStream *
krait_files_open (const char *path, guint max_mib, GError **error)
{
  gboolean is_stdin = g_str_equal (path, "-");
  int fd = is_stdin ? STDIN_FILENO : g_open (path, O_RDONLY | O_CLOEXEC, 0);
  g_autoptr (GInputStream) stream = NULL;
  struct stat file;

  if (fd < 0)
    {
      if (errno != ENOENT || krait_sandbox_check_missing (path, error))
        fail_with_errno (error);
      return NULL;
    }

  stream = g_unix_input_stream_new (fd, !is_stdin);
  if (!is_stdin && fstat (fd, &file) == 0 && file.st_size > (gint64) max_mib << 20)
    {
      krait_files_fail_too_large (max_mib, error);
      return NULL;
    }
  return g_steal_pointer (&stream);
}

GBytes *
krait_files_read (const char *path, guint max_mib, GError **error)
{
  g_autoptr (GInputStream) stream = krait_files_open (path, max_mib, error);

  return stream ? read_stream (stream, max_mib, error) : NULL;
}

char *
krait_files_to_text (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  gsize skip = size >= 3 && memcmp (data, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;

  if (size == 0)
    return g_strdup ("");
  if (!g_utf8_validate_len (data, size, NULL))
    {
      g_set_error_literal (
          error, KRAIT_ERROR, KRAIT_ERROR_INVALID,
          _ ("It is not UTF-8 text. If it came from a text editor, save it as UTF-8"));
      return NULL;
    }
  return g_strndup (data + skip, size - skip);
}

char *
krait_files_read_text (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = krait_files_read (path, KRAIT_MAX_FILE_MIB, error);

  return bytes ? krait_files_to_text (bytes, error) : NULL;
}

/* GLib's message names its temporary file, and ends with the cause. */
static gboolean
replace (const char *path, const void *data, gsize size, int mode, GError **error)
{
  g_autoptr (GError) failure = NULL;
  const char *cause;

  if (g_file_set_contents_full (path, data, (gssize) size,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                                &failure))
    return TRUE;
  cause = g_strrstr (failure->message, ": ");
  g_set_error_literal (error, failure->domain, failure->code, cause ? cause + 2 : failure->message);
  return FALSE;
}

gboolean
krait_files_write (const char *path, const void *data, gsize size, GError **error)
{
  gboolean is_stdout = g_str_equal (path, "-");
  g_autofree char *target = is_stdout ? NULL : realpath (path, NULL);
  g_autoptr (GOutputStream) stream = NULL;
  GStatBuf file = { .st_mode = 0666 }; /* a private file stays private */
  int fd;

  if (!krait_sandbox_check_output (path, error))
    return FALSE;
  if (!is_stdout && (g_stat (path, &file) != 0 || S_ISREG (file.st_mode)))
    return replace (target ? target : path, data, size, (int) file.st_mode & 0777, error);

  /* A pipe or a device is written to, never replaced. */
  fd = is_stdout ? STDOUT_FILENO : g_open (path, O_WRONLY | O_CLOEXEC, 0);
  if (fd < 0)
    return fail_with_errno (error);
  stream = g_unix_output_stream_new (fd, !is_stdout);
  return g_output_stream_write_all (stream, data, size, NULL, NULL, error);
}

/* A file is replaced by way of a new one beside it. Sets errno if that cannot be made. */
static gboolean
try_beside (const char *path)
{
  g_autofree char *target = realpath (path, NULL);
  g_autofree char *beside = g_strconcat (target ? target : path, ".XXXXXX", NULL);
  int fd = g_mkstemp (beside);

  return fd >= 0 && g_close (fd, NULL) && g_unlink (beside) == 0;
}

gboolean
krait_files_check_writable (const char *path, GError **error)
{
  GStatBuf file;

  if (g_str_equal (path, "-"))
    return TRUE;
  if (!krait_sandbox_check_output (path, error))
    return FALSE;

  if (g_stat (path, &file) != 0)
    return (path[0] && try_beside (path)) || fail_with_errno (error);
  if (S_ISDIR (file.st_mode))
    errno = EISDIR;
  else if (g_access (path, W_OK) == 0 && (!S_ISREG (file.st_mode) || try_beside (path)))
    return TRUE;
  return fail_with_errno (error);
}

/* The upper half has the time of change, which cannot be set back, unlike that of modification. */
static guint64
make_stamp (const struct stat *status)
{
  guint64 change = 0, content = 0;

  krait_digest_fold (&change, status->st_ctim.tv_sec);
  krait_digest_fold (&change, status->st_ctim.tv_nsec);
  krait_digest_fold (&content, status->st_mtim.tv_sec);
  krait_digest_fold (&content, status->st_mtim.tv_nsec);
  krait_digest_fold (&content, status->st_ino);
  krait_digest_fold (&content, status->st_size);
  return change << 32 | (guint32) content | 1;
}

static gboolean
stage_and_rename (const char *staging, const char *path, const void *data, gsize size,
                  guint64 *stamp, GError **error)
{
  struct stat status;
  FILE *file = fopen (staging, "we");
  gboolean stored = file && fwrite (data, 1, size, file) == size && fflush (file) == 0 &&
                    fsync (fileno (file)) == 0 && g_rename (staging, path) == 0;

  if (!stored)
    {
      fail_with_errno (error);
      g_unlink (staging);
    }
  else if (stamp && fstat (fileno (file), &status) == 0)
    *stamp = make_stamp (&status);
  if (file)
    (void) fclose (file);
  return stored;
}

/* With a random name for the half-written file, as GLib gives it, each crash could leave another
 * behind. Here writers take turns at one name. */
gboolean
krait_files_store (const char *path, const void *data, gsize size, guint64 *stamp, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *staging = g_build_filename (folder, STAGING_NAME, NULL);
  gboolean stored;
  int fd;

  if (g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    {
      stored = krait_files_write (path, data, size, error);
      if (stamp)
        *stamp = krait_files_get_stamp (path);
      return stored;
    }
  if (!krait_sandbox_check_output (path, error))
    return FALSE;
  fd = g_mkdir_with_parents (folder, 0700) == 0 ? g_open (folder, O_RDONLY | O_CLOEXEC, 0) : -1;
  if (fd < 0)
    return fail_with_errno (error);

  flock (fd, LOCK_EX);
  stored = stage_and_rename (staging, path, data, size, stamp, error);
  fsync (fd);
  flock (fd, LOCK_UN);
  close (fd);
  return stored;
}

gboolean
krait_files_delete (const char *path, GError **error)
{
  /* A read-only folder refuses even to delete what it lacks. */
  return !g_file_test (path, G_FILE_TEST_EXISTS) || g_unlink (path) == 0 || fail_with_errno (error);
}

guint64
krait_files_get_stamp (const char *path)
{
  struct stat status;

  return stat (path, &status) == 0 && S_ISREG (status.st_mode) ? make_stamp (&status) : 0;
}

gboolean
krait_files_was_rewritten (guint64 before, guint64 after)
{
  return (guint32) before != (guint32) after;
}

gboolean
krait_files_has_suffix (const char *name, const char *suffix)
{
  gsize length = strlen (name), wanted = strlen (suffix);

  return length >= wanted && g_ascii_strcasecmp (name + length - wanted, suffix) == 0;
}

char *
krait_files_data_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "krait", name, NULL);
}

gboolean
krait_files_is_code (const char *source)
{
  const char *code = strcasestr (source, KRAIT_CODE_SCHEME);

  return code && !memchr (source, '/', code - source) && !g_file_test (source, G_FILE_TEST_EXISTS);
}

char *
krait_files_dup_name (const char *source)
{
  return krait_files_is_code (source) ? krait_text_excerpt (source) : krait_text_one_line (source);
}

void
krait_files_prefix_error (GError **error, const char *path)
{
  g_autofree char *shown = error && *error ? krait_files_dup_name (path) : NULL;

  if (shown)
    g_prefix_error (error, "%s: ", shown);
}
