#include "krait-application.h"
#include "krait-command.h"
#include "krait-text.h"

#include <glib/gi18n.h>
#include <locale.h>

#define EXIT_WRONG_USAGE 2

static int
fail (const GError *error)
{
  g_autofree char *message = krait_text_one_line (error->message);

  g_printerr ("krait: %s\n", message);
  return EXIT_FAILURE;
}

int
main (int argc, char **argv)
{
  g_autoptr (KraitApplication) application = NULL;
  g_auto (KraitCommand) command = { NULL };
  g_autoptr (KraitProfileJob) profile = NULL;
  g_autoptr (GError) error = NULL;
  int status;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name ("Krait");

  /* Having no sound device is no error. This must be set before there are threads. */
  g_setenv ("ALSOFT_LOGLEVEL", "0", FALSE);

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

  if (!krait_profile_job_new (&profile, command.profile,
                              command.sources ? command.sources[0] : NULL, &error))
    return fail (error);

  /* Only this process can read its standard input, or time its own frames. */
  application =
      krait_application_new (profile || g_strv_contains ((const char *const *) argv, "-"), profile);
  status = g_application_run (G_APPLICATION (application), argc, argv);
  return !profile || krait_profile_job_finish (profile, &error) ? status : fail (error);
}
