#include "krait-application.h"
#include "krait-command.h"

#include <glib/gi18n.h>
#include <locale.h>

#define EXIT_WRONG_USAGE 2

int
main (int argc, char **argv)
{
  g_autoptr (KraitApplication) application = NULL;
  g_auto (KraitCommand) command = { NULL };
  g_autoptr (GError) error = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name ("Krait");

  if (!krait_command_parse (&command, argv, &error))
    {
      g_printerr ("krait: %s\n", error->message);
      g_printerr (_ ("Try “%s --help”.\n"), "krait");
      return EXIT_WRONG_USAGE;
    }
  if (command.version)
    {
      g_print ("krait %s\n", KRAIT_VERSION);
      return EXIT_SUCCESS;
    }

  /* Only this process can read its standard input. */
  application = krait_application_new (g_strv_contains ((const char *const *) argv, "-"));
  return g_application_run (G_APPLICATION (application), argc, argv);
}
