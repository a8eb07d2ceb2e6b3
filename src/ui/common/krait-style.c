#include "krait-style.h"

const KraitTheme *
krait_style_get_theme (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  return krait_theme_get (adw_style_manager_get_dark (manager),
                          adw_style_manager_get_high_contrast (manager));
}

void
krait_style_redraw_on_change (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

gboolean
krait_style_is_animated (GtkWidget *widget)
{
  return adw_get_enable_animations (widget);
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
