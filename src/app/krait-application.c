#include "krait-application.h"

#include "krait-command.h"
#include "krait-compat.h"
#include "krait-game-page.h"
#include "krait-toolkit.h"
#include "krait-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _KraitApplication
{
  AdwApplication parent_instance;
  GSettings *settings;

  KraitWindow *window;
  KraitProfileJob *profile;
  GStrv variables; /* set for GTK alone */
};

G_DEFINE_FINAL_TYPE (KraitApplication, krait_application, ADW_TYPE_APPLICATION)

/* Looks by the program first, so that it runs from its build folder and under any prefix. */
static GSettings *
open_settings (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program ? program : ".");
  g_autofree char *installed = g_build_filename (folder, "../share/glib-2.0/schemas", NULL);
  const char *const places[] = { folder, installed };

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autoptr (GSettingsSchemaSource) source =
          g_settings_schema_source_new_from_directory (places[i], NULL, TRUE, NULL);
      g_autoptr (GSettingsSchema) schema =
          source ? g_settings_schema_source_lookup (source, KRAIT_APP_ID, FALSE) : NULL;

      if (schema)
        return g_settings_new_full (schema, NULL, NULL);
    }
  return g_settings_new (KRAIT_APP_ID);
}

static KraitWindow *
get_window (KraitApplication *self)
{
  if (!self->window)
    g_set_weak_pointer (&self->window, krait_window_new (GTK_APPLICATION (self), self->settings));
  return self->window;
}

static void
krait_application_activate (GApplication *application)
{
  KraitApplication *self = KRAIT_APPLICATION (application);

  if (self->profile)
    krait_profile_job_start (self->profile, get_window (self));
  krait_window_present (get_window (self));
  krait_toolkit_forget (self->variables);
}

static void
krait_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_application_activate (application);
  for (int i = 0; i < n_files; i++)
    krait_window_open_file (KRAIT_APPLICATION (application)->window, files[i]);
}

static gboolean
play (KraitApplication *self, const KraitCommand *command, const char *folder, GError **error)
{
  gboolean has_seed = krait_setup_args_has_seed (command->setup);
  g_auto (KraitSetup) setup = { NULL };
  KraitMarks marks =
      (command->autopilot ? KRAIT_MARK_AUTOPILOT : 0) | (has_seed ? KRAIT_MARK_CHOSEN_SEED : 0);

  if (!krait_setup_args_resolve (command->setup, command->game, krait_setup_draw_seed (&setup),
                                 folder, &setup, error))
    return FALSE;
  krait_game_page_open (get_window (self), &(KraitPlayRequest){ &setup, marks });
  return TRUE;
}

static int
krait_application_command_line (GApplication *application, GApplicationCommandLine *line)
{
  KraitApplication *self = KRAIT_APPLICATION (application);
  g_auto (GStrv) argv = g_application_command_line_get_arguments (line, NULL);
  const char *folder = g_application_command_line_get_is_remote (line)
                           ? g_application_command_line_get_cwd (line)
                           : NULL;
  g_auto (KraitCommand) command = { NULL };
  g_autoptr (GError) error = NULL;

  if (!krait_command_parse (&command, argv, &error) ||
      (command.game && !play (self, &command, folder, &error)))
    {
      g_application_command_line_printerr (line, "krait: %s\n", error->message);
      g_application_activate (application);
      krait_window_show_error (self->window, _ ("Cannot Play This Level"), error);
      return EXIT_FAILURE;
    }

  g_application_activate (application);
  if (command.sources && !command.profile)
    {
      g_autoptr (GFile) file =
          g_application_command_line_create_file_for_arg (line, command.sources[0]);
      gboolean is_file = g_file_is_native (file) && !g_str_equal (command.sources[0], "-") &&
                         g_file_query_exists (file, NULL);

      krait_window_open_source (self->window,
                                is_file ? g_file_peek_path (file) : command.sources[0]);
    }
  return EXIT_SUCCESS;
}

static gboolean
on_terminate (gpointer data)
{
  KraitApplication *self = data;
  g_autoptr (GError) error = NULL;

  /* Not by asking the window to close: with a dialog open, that would only close the dialog. */
  if (self->window && !krait_window_put_away (self->window, &error))
    g_printerr ("krait: %s\n", error->message);
  if (self->window)
    gtk_window_destroy (GTK_WINDOW (self->window));
  g_application_quit (G_APPLICATION (self));
  return G_SOURCE_CONTINUE;
}

static void
krait_application_startup (GApplication *application)
{
  KraitApplication *self = KRAIT_APPLICATION (application);

  G_APPLICATION_CLASS (krait_application_parent_class)->startup (application);

  krait_toolkit_warm_up ();
  krait_follow_locale_direction ();
  krait_name_menu_items ();
  gtk_window_set_default_icon_name (KRAIT_APP_ID);
  self->settings = open_settings ();
  g_unix_signal_add (SIGTERM, on_terminate, self);
  g_unix_signal_add (SIGINT, on_terminate, self);
  g_unix_signal_add (SIGHUP, on_terminate, self);
}

KraitApplication *
krait_application_new (gboolean is_alone, KraitProfileJob *profile)
{
  GApplicationFlags flags = G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_HANDLES_OPEN;
  KraitApplication *self =
      g_object_new (KRAIT_TYPE_APPLICATION, "application-id", KRAIT_APP_ID, "flags",
                    is_alone ? flags | G_APPLICATION_NON_UNIQUE : flags, NULL);

  self->profile = profile;
  return self;
}

static void
krait_application_finalize (GObject *object)
{
  KraitApplication *self = KRAIT_APPLICATION (object);

  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->settings);
  g_strfreev (self->variables);
  G_OBJECT_CLASS (krait_application_parent_class)->finalize (object);
}

static void
krait_application_class_init (KraitApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = krait_application_finalize;
  application_class->startup = krait_application_startup;
  application_class->activate = krait_application_activate;
  application_class->open = krait_application_open;
  application_class->command_line = krait_application_command_line;
}

static void
krait_application_init (KraitApplication *self)
{
  self->variables = krait_toolkit_prepare ();
}
