#include "krait-document.h"
#include "krait-error.h"
#include "krait-files.h"
#include "krait-input-script.h"
#include "krait-session.h"
#include "krait-setup-args.h"
#include "tool-report.h"
#include "tool.h"

#include <glib/gi18n.h>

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
check_options (const Options *options, guint64 *ticks, GError **error)
{
  if (options->inputs && options->autopilot)
    return krait_fail (error, KRAIT_ERROR_USAGE, _ ("Give --inputs or --autopilot, not both"));
  if (options->ticks &&
      !g_ascii_string_to_unsigned (options->ticks, 10, 0, G_MAXUINT64, ticks, NULL))
    return krait_fail (error, KRAIT_ERROR_USAGE, _ ("--ticks must be a whole number from 0"));
  return TRUE;
}

static GArray *
load_script (const KraitSetup *setup, const char *path, GError **error)
{
  g_autofree char *text = path ? krait_files_read_text (path, error) : g_strdup ("");
  GArray *inputs = text ? krait_input_script_read (setup, text, error) : NULL;

  if (!inputs)
    krait_files_prefix_error (error, path);
  return inputs;
}

static void
play (KraitSession *session, const GArray *script, guint64 ticks)
{
  const KraitState *state = krait_session_get_sim (session)->state;
  guint next = 0;

  while (state->ticks < ticks && !krait_session_is_over (session))
    {
      while (next < script->len && g_array_index (script, KraitInput, next).tick == state->ticks)
        krait_session_input (session, g_array_index (script, KraitInput, next++));
      krait_session_tick (session);
    }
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
  g_printerr ("%s", line);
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
      !check_options (&options, &ticks, &error) ||
      !krait_setup_args_resolve (args, argv[1], 0, NULL, &setup, &error))
    return tool_fail (error);

  script = load_script (&setup, options.inputs, &error);
  if (!script)
    return tool_fail (error);

  session = krait_session_new (&setup);
  krait_session_set_autopilot (session, 0, options.autopilot);
  krait_session_get_replay (session)->marks =
      KRAIT_MARK_TOOL | (options.autopilot ? KRAIT_MARK_AUTOPILOT : 0);
  play (session, script, ticks);

  return write_results (session, &options, &error) ? TOOL_GOOD : tool_fail (error);
}
