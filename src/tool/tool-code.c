#include "krait-files.h"
#include "krait-playback.h"
#include "krait-share-code.h"
#include "tool.h"

int
tool_code (GOptionContext *context, int argc, char **argv)
{
  g_auto (KraitDocument) document = { NULL };
  g_autoptr (GError) error = NULL;
  g_autofree char *code = NULL;
  g_autofree char *line = NULL;

  if (!tool_parse (context, &argc, &argv, 1, 1, &error) ||
      !krait_document_load (&document, argv[1], &error))
    return tool_fail (error);

  if (!document.replay || krait_replay_verify (document.replay, &error))
    code = krait_share_code_write (&document, &error);
  if (!code)
    {
      krait_files_prefix_error (&error, argv[1]);
      return tool_fail (error);
    }

  line = g_strconcat (code, "\n", NULL);
  return tool_print (line);
}
