#include "krait-toolkit.h"

#include "krait-compat.h"

static void
set_variable (GStrvBuilder *names, const char *name, const char *value)
{
  if (g_getenv (name))
    return;
  g_setenv (name, value, TRUE);
  g_strv_builder_add (names, name);
}

/* Cairo draws Krait's small changes for far less than a GPU renderer costs to load and feed. */
static void
choose_renderer (GStrvBuilder *names)
{
  if (g_getenv ("GSK_RENDERER"))
    return;
  set_variable (names, "GSK_RENDERER", "cairo");
  set_variable (names, krait_get_no_gpu_setting ()[0], krait_get_no_gpu_setting ()[1]);
}

static gboolean
on_display_opened (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gtk_settings_get_for_display (g_value_get_object (&values[1]));
  g_unsetenv ("GTK_THEME");
  return G_SOURCE_REMOVE;
}

/* GTK would parse its own theme, a seventh of the launch, only for libadwaita to replace it. */
static void
skip_default_theme (void)
{
  g_autoptr (GTypeClass) manager = g_type_class_ref (GDK_TYPE_DISPLAY_MANAGER);

  if (g_getenv ("GTK_THEME"))
    return;
  g_setenv ("GTK_THEME", "Empty", TRUE);
  /* There is no display manager to connect to yet. */
  g_signal_add_emission_hook (g_signal_lookup ("display-opened", G_TYPE_FROM_CLASS (manager)), 0,
                              on_display_opened, NULL, NULL);
}

GStrv
krait_toolkit_prepare (void)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  choose_renderer (names);
  skip_default_theme ();
  return g_strv_builder_end (names);
}

static void
load_icon_theme (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, KRAIT_APP_ID));
}

/* GTK starts on this too, but loses that work when the program's own icons are added. */
static void
load_icons_meanwhile (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, load_icon_theme);
}

void
krait_toolkit_warm_up (void)
{
  load_icons_meanwhile ();
  if (g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") == 0)
    krait_keep_text_within_bounds ();
}

void
krait_toolkit_forget (GStrv variables)
{
  for (; *variables; variables++)
    g_unsetenv (*variables);
}
