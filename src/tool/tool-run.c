#include "krait-document.h"
#include "krait-error.h"
#include "krait-files.h"
#include "krait-input-script.h"
#include "krait-setup-args.h"
#include "tool-report.h"
#include "tool.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct
{
  char *inputs, *output, *ticks;
  gboolean autopilot, as_json;
} Options;

static void
clear_options (Options *options)
{
  g_free (options->inputs);
  g_free (options->output);
  g_free (options->ticks);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static gboolean
check_options (const Options *options, const char *level, guint64 *ticks, GError **error)
{
  if (options->inputs && options->autopilot)
    return krait_fail (error, KRAIT_ERROR_USAGE, _ ("Give --inputs or --autopilot, not both"));
  if (g_strcmp0 (options->inputs, "-") == 0 && g_strcmp0 (level, "-") == 0)
    return krait_fail (error, KRAIT_ERROR_USAGE,
                       _ ("Only one of --level and --inputs can be standard input"));
  if (options->ticks &&
      !g_ascii_string_to_unsigned (options->ticks, 10, 0, G_MAXUINT64, ticks, NULL))
    return krait_fail (error, KRAIT_ERROR_USAGE, _ ("--ticks must be a whole number from 0"));
  if (!options->output)
    return TRUE;

  if (!tool_check_apart (options->inputs, options->output, error) ||
      !tool_check_apart (level, options->output, error))
    return FALSE;
  if (krait_files_check_writable (options->output, error))
    return TRUE;
  krait_files_prefix_error (error, options->output);
  return FALSE;
}

static GArray *
load_script (const KraitSetup *setup, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes =
      path ? krait_files_read (path, KRAIT_SCRIPT_MAX_MIB, error) : g_bytes_new (NULL, 0);
  g_autofree char *text = bytes ? krait_files_to_text (bytes, error) : NULL;
  GArray *inputs = text ? krait_input_script_read (setup, text, error) : NULL;

  if (!inputs)
    krait_files_prefix_error (error, path);
  return inputs;
}

static void
play (KraitSession *session, const GArray *script, gboolean autopilot, guint64 ticks)
{
  krait_session_get_replay (session)->marks =
      KRAIT_MARK_TOOL | (autopilot ? KRAIT_MARK_AUTOPILOT : 0);
  krait_session_set_autopilot (session, 0, autopilot);

  /* A replay's script has its rivals' moves too, and the computer must not add to them. */
  for (guint i = 0; i < script->len; i++)
    krait_session_set_autopilot (session, g_array_index (script, KraitInput, i).player, FALSE);
  krait_input_script_play (script, session, ticks);
}

static gboolean
write_results (KraitSession *session, const Options *options, GError **error)
{
  KraitReplay *replay = krait_session_get_replay (session);
  g_autofree char *line = tool_report_run (NULL, replay, krait_session_get_sim (session)->state,
                                           TRUE, options->as_json);
  g_autofree char *text =
      options->output ? krait_document_to_text (&(KraitDocument){ .replay = replay }) : NULL;

  if (text && !tool_write_text (options->output, text, error))
    return FALSE;
  if (g_strcmp0 (options->output, "-") != 0)
    return tool_write_text ("-", line, error);

  /* Standard output has the replay, and must have nothing else. */
  fputs (line, stderr);
  return TRUE;
}

int
tool_run (GOptionContext *context, int argc, char **argv)
{
  g_auto (Options) options = { NULL };
  const GOptionEntry entries[] = {
    { "inputs", 0, 0, G_OPTION_ARG_FILENAME, &options.inputs, N_ ("Press what this script says"),
      N_ ("FILE") },
    { "autopilot", 0, 0, G_OPTION_ARG_NONE, &options.autopilot, N_ ("Let the computer play") },
    { "ticks", 0, 0, G_OPTION_ARG_STRING, &options.ticks, N_ ("Stop after this many ticks"), "N" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output, N_ ("Save the replay"),
      N_ ("FILE") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &options.as_json, N_ ("Print one JSON object a line") },
    { NULL },
  };
  KraitSetupArgs *args = krait_setup_args_add (context);
  g_auto (KraitSetup) setup = { NULL };
  g_autoptr (KraitSession) session = NULL;
  g_autoptr (GArray) script = NULL;
  g_autoptr (GError) error = NULL;
  guint64 ticks = G_MAXUINT64;

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!tool_parse (context, &argc, &argv, 1, 1, &error) ||
      !check_options (&options, krait_setup_args_get_level (args), &ticks, &error) ||
      !krait_setup_args_resolve (args, argv[1], 0, NULL, &setup, &error))
    return tool_fail (error);

  script = load_script (&setup, options.inputs, &error);
  if (!script)
    return tool_fail (error);

  session = krait_session_new (&setup);
  play (session, script, options.autopilot, ticks);
  return write_results (session, &options, &error) ? TOOL_GOOD : tool_fail (error);
}
