#include "krait-command.h"

#include "krait-error.h"

#include <glib/gi18n.h>

static gboolean
check (const KraitCommand *self, GError **error)
{
  if (self->sources && (self->game || self->sources[1]))
    return krait_fail (error, KRAIT_ERROR_USAGE, _ ("Give one file or code, or --play"));
  if (self->game)
    return krait_setup_args_check (self->setup, self->game, error);
  if (self->autopilot || !krait_setup_args_are_empty (self->setup))
    return krait_fail (error, KRAIT_ERROR_USAGE, _ ("These options go with --play"));
  return TRUE;
}

gboolean
krait_command_parse (KraitCommand *self, char **argv, GError **error)
{
  g_auto (GStrv) words = g_strdupv (argv);
  gboolean is_service;
  const GOptionEntry entries[] = {
    { "play", 0, 0, G_OPTION_ARG_STRING, &self->game, N_ ("Go straight to the board"),
      N_ ("GAME") },
    { "autopilot", 0, 0, G_OPTION_ARG_NONE, &self->autopilot, N_ ("Let the computer play") },
    { "profile", 0, 0, G_OPTION_ARG_FILENAME, &self->profile,
      N_ ("Capture frame timings, and write them on exit"), N_ ("FILE.csv|FILE.json") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &self->version, N_ ("Print the version") },
    { "gapplication-service", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &is_service },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->sources, NULL,
      N_ ("[FILE | CODE]") },
    { NULL },
  };

  *self = (KraitCommand){ g_option_context_new (NULL) };
  self->setup = krait_setup_args_add (self->context);
  g_option_context_add_main_entries (self->context, entries, GETTEXT_PACKAGE);
  return g_option_context_parse_strv (self->context, &words, error) && check (self, error);
}

void
krait_command_clear (KraitCommand *self)
{
  g_clear_pointer (&self->context, g_option_context_free);
  g_clear_pointer (&self->game, g_free);
  g_clear_pointer (&self->profile, g_free);
  g_clear_pointer (&self->sources, g_strfreev);
}
