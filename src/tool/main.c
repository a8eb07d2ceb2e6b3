#include "krait-text.h"
#include "tool.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

static const struct
{
  const char *name;
  ToolCommand run;
  const char *operands;
  const char *summary;
} commands[] = {
  { "check", tool_check, N_ ("FILE…"), N_ ("Validate levels and re-simulate replays") },
  { "run", tool_run, N_ ("GAME"), N_ ("Play a game from an input script or by autopilot") },
  { "convert", tool_convert, N_ ("IN OUT"),
    N_ ("Write a level or replay in the format that OUT’s ending names") },
  { "code", tool_code, N_ ("FILE"), N_ ("Print the share code of a level or replay") },
  { "profile", tool_profile, N_ ("CAPTURE [OTHER]"),
    N_ ("Summarise a capture of frame timings, or compare two") },
};

static char *
describe_usage (void)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s\n\n", _ ("Usage: krait-tool COMMAND [OPTION…] ARGUMENT…"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %-9s%s\n", commands[i].name, _ (commands[i].summary));
  g_string_append_printf (text, "\n%s\n",
                          _ ("“krait-tool COMMAND --help” lists a command’s options."));
  return g_string_free (text, FALSE);
}

static int
answer_without_command (const char *word)
{
  g_autofree char *usage = describe_usage ();
  g_autofree char *shown = krait_text_excerpt (word);

  if (g_str_equal (word, "--version"))
    return tool_print ("krait-tool " KRAIT_VERSION "\n");
  if (g_str_equal (word, "--help") || g_str_equal (word, "-h"))
    return tool_print (usage);

  if (word[0])
    fprintf (stderr, _ ("krait-tool: There is no command “%s”\n"), shown);
  fputs (usage, stderr);
  return TOOL_WRONG_USAGE;
}

static int
run_command (guint index, int argc, char **argv)
{
  g_autofree char *name = g_strconcat ("krait-tool ", commands[index].name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (_ (commands[index].operands));

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (commands[index].summary));
  return commands[index].run (context, argc, argv);
}

int
main (int argc, char **argv)
{
  const char *word = argc > 1 ? argv[1] : "";

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (word, commands[i].name))
      return run_command (i, argc - 1, argv + 1);
  return answer_without_command (word);
}
