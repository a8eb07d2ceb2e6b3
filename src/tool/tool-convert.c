#include "krait-document.h"
#include "krait-error.h"
#include "krait-files.h"
#include "krait-input-script.h"
#include "krait-level-file.h"
#include "krait-playback.h"
#include "krait-replay-file.h"
#include "tool.h"

#include <glib/gi18n.h>

typedef char *(*Writer) (const KraitDocument *document, GError **error);

static char *
write_level (const KraitDocument *document, GError **error)
{
  KraitLevel *level = krait_document_get_level (document);

  if (level)
    return krait_document_to_text (&(KraitDocument){ .level = level });
  g_set_error_literal (error, KRAIT_ERROR, KRAIT_ERROR_INVALID, _ ("The replay has no level"));
  return NULL;
}

static gboolean
need_replay (const KraitDocument *document, GError **error)
{
  if (!document->replay)
    return krait_fail (error, KRAIT_ERROR_INVALID, _ ("It is a level, not a replay"));
  return krait_replay_verify (document->replay, error);
}

static char *
write_replay (const KraitDocument *document, GError **error)
{
  return need_replay (document, error) ? krait_document_to_text (document) : NULL;
}

static char *
write_text (const KraitDocument *document, GError **error)
{
  return need_replay (document, error) ? krait_input_script_write (document->replay) : NULL;
}

static Writer
find_writer (const char *path)
{
  g_autofree char *folded = g_ascii_strdown (path, -1);

  if (g_str_has_suffix (folded, KRAIT_LEVEL_SUFFIX))
    return write_level;
  if (g_str_has_suffix (folded, KRAIT_REPLAY_SUFFIX))
    return write_replay;
  return g_str_has_suffix (folded, ".txt") || g_str_equal (path, "-") ? write_text : NULL;
}

int
tool_convert (GOptionContext *context, int argc, char **argv)
{
  g_auto (KraitDocument) document = { NULL };
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  Writer writer;

  if (!tool_parse (context, &argc, &argv, 2, 2, &error))
    return tool_fail (error);

  writer = find_writer (argv[2]);
  if (!writer)
    {
      g_set_error (&error, KRAIT_ERROR, KRAIT_ERROR_USAGE, _ ("OUT must end in one of: %s"),
                   ".kraitlevel .kraitreplay .txt");
      return tool_fail (error);
    }
  if (!krait_document_load (&document, argv[1], &error))
    return tool_fail (error);

  text = writer (&document, &error);
  krait_files_prefix_error (&error, argv[1]);
  return text && tool_write_text (argv[2], text, &error) ? TOOL_GOOD : tool_fail (error);
}
