#include "krait-window-actions.h"

#include "krait-compat.h"
#include "krait-help.h"
#include "krait-preferences.h"
#include "krait-share.h"
#include "krait-style.h"

#include <glib/gi18n.h>

static void
on_back (GtkWidget *widget, const char *name, GVariant *parameter)
{
  krait_window_pop (KRAIT_WINDOW (widget));
}

static void
on_file_chosen (GtkWidget *widget, GFile *file, gpointer user_data)
{
  krait_window_open_file (KRAIT_WINDOW (widget), file);
}

static void
on_open (GtkWidget *widget, const char *name, GVariant *parameter)
{
  krait_choose_file_to_open (widget, _ ("Open a Level or Replay"), NULL, on_file_chosen, NULL,
                             NULL);
}

static void
on_paste (GtkWidget *widget, const char *name, GVariant *parameter)
{
  krait_share_paste (KRAIT_WINDOW (widget));
}

static void
on_help (GtkWidget *widget, const char *name, GVariant *parameter)
{
  krait_show_help (widget);
}

static void
on_about (GtkWidget *widget, const char *name, GVariant *parameter)
{
  krait_show_about (widget);
}

static void
on_fullscreen (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_object_set (widget, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (widget)), NULL);
}

static void
on_retro (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_settings_set_string (krait_window_get_settings (self), "display-style",
                         g_variant_get_boolean (state) ? "retro" : "smooth");
}

static void
on_style_changed (GSimpleAction *retro)
{
  g_simple_action_set_state (retro, g_variant_new_boolean (krait_style_is_retro ()));
}

void
krait_window_actions_add (KraitWindow *self)
{
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful ("retro", NULL, g_variant_new_boolean (krait_style_is_retro ()));

  g_signal_connect (action, "change-state", G_CALLBACK (on_retro), self);
  g_signal_connect_object (krait_window_get_settings (self), "changed::display-style",
                           G_CALLBACK (on_style_changed), action,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  krait_preferences_add_actions (self);
}

void
krait_window_actions_install (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    GdkModifierType modifiers;
    const char *action;
  } keys[] = {
    { GDK_KEY_Left, GDK_ALT_MASK, "win.back" },
    { GDK_KEY_o, GDK_CONTROL_MASK, "win.open" },
    { GDK_KEY_v, GDK_CONTROL_MASK, "win.paste" },
    { GDK_KEY_F1, 0, "win.help" },
    { GDK_KEY_F9, 0, "win.retro" },
    { GDK_KEY_F11, 0, "win.fullscreen" },
    { GDK_KEY_F12, 0, "win.profiler" },
    { GDK_KEY_w, GDK_CONTROL_MASK, "window.close" },
    { GDK_KEY_q, GDK_CONTROL_MASK, "window.close" },
  };

  gtk_widget_class_install_action (widget_class, "win.back", NULL, on_back);
  gtk_widget_class_install_action (widget_class, "win.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "win.paste", NULL, on_paste);
  gtk_widget_class_install_action (widget_class, "win.help", NULL, on_help);
  gtk_widget_class_install_action (widget_class, "win.about", NULL, on_about);
  gtk_widget_class_install_action (widget_class, "win.fullscreen", NULL, on_fullscreen);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_action (widget_class, keys[i].key, keys[i].modifiers,
                                         keys[i].action, NULL);
}
