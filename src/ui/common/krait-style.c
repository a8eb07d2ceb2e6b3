#include "krait-style.h"

/* The settings' values, which are asked for on every frame. It lives on the style manager. */
typedef struct
{
  GSettings *settings;
  const KraitThemeFamily *family;
  gboolean is_retro, whole_cells;
} Choices;

static GQuark
choices_quark (void)
{
  return g_quark_from_static_string ("krait-choices");
}

static Choices *
get_choices (void)
{
  return g_object_get_qdata (G_OBJECT (adw_style_manager_get_default ()), choices_quark ());
}

static void
read_choices (Choices *choices)
{
  g_autofree char *theme = g_settings_get_string (choices->settings, "theme");
  g_autofree char *style = g_settings_get_string (choices->settings, "display-style");

  choices->family = krait_theme_find (theme);
  choices->is_retro = g_str_equal (style, "retro");
  choices->whole_cells = g_settings_get_boolean (choices->settings, "whole-cells");
}

void
krait_style_follow (GSettings *settings)
{
  Choices *choices = g_new0 (Choices, 1);

  choices->settings = g_object_ref (settings);
  g_object_set_qdata (G_OBJECT (adw_style_manager_get_default ()), choices_quark (), choices);
  g_signal_connect_swapped (settings, "changed", G_CALLBACK (read_choices), choices);
  read_choices (choices);
}

const char *
krait_style_get_theme_id (void)
{
  const KraitThemeFamily *family = get_choices ()->family;

  return family ? family->id : NULL;
}

gboolean
krait_style_is_retro (void)
{
  return get_choices ()->is_retro;
}

const KraitTheme *
krait_style_get_theme (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  return krait_theme_choose (krait_style_get_theme_id (), adw_style_manager_get_dark (manager),
                             adw_style_manager_get_high_contrast (manager));
}

void
krait_style_redraw_on_change (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_choices ()->settings, "changed", G_CALLBACK (gtk_widget_queue_draw),
                           widget, G_CONNECT_SWAPPED);
}

gboolean
krait_style_is_animated (GtkWidget *widget)
{
  return !get_choices ()->whole_cells && adw_get_enable_animations (widget);
}

void
krait_style_add_sheet (const char *name)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  g_autofree char *path = g_strconcat ("/games/krait/Krait/", name, NULL);

  gtk_css_provider_load_from_resource (provider, path);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}
