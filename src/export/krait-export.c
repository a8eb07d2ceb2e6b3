#include "krait-export.h"

#include "krait-encoder.h"
#include "krait-error.h"
#include "krait-files.h"
#include "krait-text.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

typedef struct
{
  KraitEncoding encoding;
  char *path;
} Job;

const char *
krait_export_format_get_ending (KraitExportFormat format)
{
  static const char *const endings[KRAIT_N_EXPORT_FORMATS] = { "png", "gif", "webm" };

  return endings[format];
}

gboolean
krait_export_parse_time (const char *text, gint64 *ns)
{
  g_autofree char *number = g_strstrip (g_strdelimit (g_strdup (text), ",", '.'));
  double seconds = 0;

  if (!g_regex_match_simple ("^[0-9]{1,6}(:[0-5]?[0-9]){0,2}([.][0-9]*)?$", number, 0, 0))
    return FALSE;

  for (char *at = number; *at; at += *at == ':')
    seconds = seconds * 60 + g_ascii_strtod (at, &at);
  *ns = (gint64) (seconds * 1000 + 0.5) * KRAIT_NS_PER_MS;
  return TRUE;
}

gboolean
krait_export_check (const KraitDocument *document, const KraitExportOptions *options,
                    GError **error)
{
  gint64 length_ns =
      document->replay ? (gint64) document->replay->result.duration_ms * KRAIT_NS_PER_MS : 0;
  g_autofree char *length = krait_text_duration (length_ns, TRUE);

  if (options->size < KRAIT_EXPORT_MIN_SIZE || options->size > KRAIT_EXPORT_MAX_SIZE)
    return krait_fail (error, KRAIT_ERROR_USAGE, _ ("The size must be from %d to %d pixels"),
                       KRAIT_EXPORT_MIN_SIZE, KRAIT_EXPORT_MAX_SIZE);
  if (options->format == KRAIT_EXPORT_PNG)
    return TRUE;
  if (!document->replay)
    return krait_fail (error, KRAIT_ERROR_INVALID,
                       _ ("It is a level, and only a replay can become a GIF or a video"));
  if (options->from_ns >= options->to_ns)
    return krait_fail (error, KRAIT_ERROR_USAGE, _ ("The span must end after it starts"));
  if (options->from_ns > length_ns)
    return krait_fail (error, KRAIT_ERROR_USAGE, _ ("The span starts after the run’s end, at %s"),
                       length);
  return TRUE;
}

/* The module is found from the running program, so that it works wherever that is built or
 * installed. It stays loaded, since GStreamer's types cannot be taken back. */
static KraitEncoder
load_encoder (GError **error)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", error);
  g_autofree char *folder = program ? g_path_get_dirname (program) : NULL;
  g_autofree char *path = NULL;
  GModule *module;
  gpointer encoder = NULL;

  if (!folder)
    return NULL;

  path = g_build_filename (folder, MODULE_IN_BUILD, NULL);
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_free (path);
      path = g_build_filename (folder, MODULE_INSTALLED, NULL);
    }

  module = g_module_open (path, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  if (!module || !g_module_symbol (module, "krait_encode", &encoder))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("The part of Krait that exports is not installed properly: %s"),
                 g_module_error ());
  return (KraitEncoder) encoder;
}

/* A file without a name leaves nothing behind, however the export ends. */
static int
open_scratch (GError **error)
{
  g_autofree char *name = NULL;
  int fd = g_file_open_tmp ("krait-export-XXXXXX", &name, error);

  if (fd >= 0)
    g_unlink (name);
  return fd;
}

static gboolean
deliver (const Job *job, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new_from_fd (job->encoding.fd, FALSE, error);

  return file && !g_cancellable_set_error_if_cancelled (job->encoding.cancellable, error) &&
         krait_files_write (job->path, g_mapped_file_get_contents (file),
                            g_mapped_file_get_length (file), error);
}

static gboolean
run (Job *job, GError **error)
{
  KraitEncoding *encoding = &job->encoding;
  KraitEncoder encode;
  gboolean done;

  if (!krait_export_check (&encoding->document, &encoding->options, error) ||
      !krait_files_check_writable (job->path, error))
    return FALSE;

  encode = load_encoder (error);
  encoding->fd = encode ? open_scratch (error) : -1;
  if (encoding->fd < 0)
    return FALSE;

  done = encode (encoding, error) && deliver (job, error);
  g_close (encoding->fd, NULL);
  return done;
}

static void
run_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  GError *error = NULL;

  if (run (job, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  krait_document_clear (&job->encoding.document);
  g_free (job->path);
  g_free (job);
}

void
krait_export_async (const KraitDocument *document, const KraitExportOptions *options,
                    const char *path, GCancellable *cancellable, GAsyncReadyCallback callback,
                    gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Job *job = g_new (Job, 1);

  *job = (Job){ { krait_document_ref (document), *options, cancellable }, g_strdup (path) };
  g_task_set_task_data (task, job, free_job);
  /* A Cancel that comes after the file was written must not hide that it was. */
  g_task_set_check_cancellable (task, FALSE);
  g_task_run_in_thread (task, run_in_thread);
}

gboolean
krait_export_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
