#include "krait-error.h"
#include "krait-files.h"
#include "krait-text.h"
#include "tool.h"

#include <glib/gi18n.h>
#include <locale.h>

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

gboolean
tool_parse (GOptionContext *context, int *argc, char ***argv, int min, int max, GError **error)
{
  g_autoptr (GError) mistake = NULL;

  if (!g_option_context_parse (context, argc, argv, &mistake))
    return krait_fail (error, KRAIT_ERROR_USAGE, "%s", mistake->message);

  /* GOption leaves in the "--" that shields an operand which starts with a dash. */
  for (int i = 1; i < *argc; i++)
    if (g_str_equal ((*argv)[i], "--"))
      {
        memmove (&(*argv)[i], &(*argv)[i + 1], (--*argc - i) * sizeof (char *));
        break;
      }

  if (*argc - 1 < min)
    return krait_fail (error, KRAIT_ERROR_USAGE, _ ("An argument is missing"));
  if (*argc - 1 > max)
    return krait_fail (error, KRAIT_ERROR_USAGE, _ ("There are too many arguments"));
  return TRUE;
}

int
tool_fail (const GError *error)
{
  g_autofree char *message = krait_text_one_line (error->message);

  g_printerr ("krait-tool: %s\n", message);
  if (!g_error_matches (error, KRAIT_ERROR, KRAIT_ERROR_USAGE))
    return TOOL_INVALID;

  g_printerr (_ ("Try “%s --help”.\n"), g_get_prgname ());
  return TOOL_WRONG_USAGE;
}

gboolean
tool_write_text (const char *path, const char *text, GError **error)
{
  if (krait_files_write (path, text, strlen (text), error))
    return TRUE;
  krait_files_prefix_error (error, path);
  return FALSE;
}

static void
print_usage (void (*print) (const char *, ...))
{
  print ("%s\n\n", _ ("Usage: krait-tool COMMAND [OPTION…] ARGUMENT…"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    print ("  %-9s%s\n", commands[i].name, _ (commands[i].summary));
  print ("\n%s\n", _ ("“krait-tool COMMAND --help” lists a command’s options."));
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

  if (g_str_equal (word, "--version"))
    g_print ("krait-tool %s\n", KRAIT_VERSION);
  else if (g_str_equal (word, "--help") || g_str_equal (word, "-h"))
    print_usage (g_print);
  else
    {
      g_autofree char *shown = krait_text_excerpt (word);

      if (word[0])
        g_printerr (_ ("krait-tool: There is no command “%s”\n"), shown);
      print_usage (g_printerr);
      return TOOL_WRONG_USAGE;
    }
  return TOOL_GOOD;
}
