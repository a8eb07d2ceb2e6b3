#include "krait-document.h"
#include "krait-files.h"
#include "krait-playback.h"
#include "tool-report.h"
#include "tool.h"

#include <glib/gi18n.h>

static char *
check_level (const char *file, KraitLevel *level, gboolean as_json, GError **error)
{
  g_autoptr (KraitChecks) checks = krait_checks_new (level);

  krait_level_check_playable (level, error);
  return tool_report_level (file, checks, as_json);
}

static char *
check_replay (const char *file, KraitReplay *replay, gboolean as_json, GError **error)
{
  g_auto (KraitPlayback) playback = { 0 };
  gboolean verified;

  krait_playback_init (&playback, replay);
  verified = krait_playback_verify (&playback, error);
  return tool_report_run (file, replay, playback.sim.state, verified, as_json);
}

static int
check_file (const char *file, gboolean as_json)
{
  g_auto (KraitDocument) document = { NULL };
  g_autoptr (GError) fault = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = krait_files_dup_name (file);
  g_autofree char *line = NULL;

  if (!krait_document_load (&document, file, &error))
    return tool_fail (error);

  if (document.replay)
    line = check_replay (name, document.replay, as_json, &fault);
  else
    line = check_level (name, document.level, as_json, &fault);

  if (tool_print (line) != TOOL_GOOD)
    return TOOL_INVALID;
  krait_files_prefix_error (&fault, file);
  return fault ? tool_fail (fault) : TOOL_GOOD;
}

int
tool_check (GOptionContext *context, int argc, char **argv)
{
  gboolean as_json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print one JSON object a line") },
    { NULL },
  };
  g_autoptr (GError) error = NULL;
  int status = TOOL_GOOD;

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!tool_parse (context, &argc, &argv, 1, G_MAXINT, &error))
    return tool_fail (error);

  for (int i = 1; i < argc; i++)
    if (check_file (argv[i], as_json) != TOOL_GOOD)
      status = TOOL_INVALID;
  return status;
}
