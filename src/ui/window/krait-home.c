#include "krait-home.h"

#include "krait-compat.h"
#include "krait-levels-page.h"
#include "krait-play-page.h"
#include "krait-replays-page.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name, *title, *icon;
  GtkWidget *(*create) (KraitWindow *window);
} tabs[] = {
  { "play", NC_ ("tab", "_Play"), "input-gaming-symbolic", krait_play_page_new },
  { "levels", NC_ ("tab", "_Levels"), "view-grid-symbolic", krait_levels_page_new },
  { "replays", NC_ ("tab", "_Replays"), "media-playback-start-symbolic", krait_replays_page_new },
};

struct _KraitHome
{
  GtkBox parent_instance;
  AdwViewStack *stack;
  AdwViewSwitcher *switcher;
  KraitWindow *window;
};

G_DEFINE_FINAL_TYPE (KraitHome, krait_home, GTK_TYPE_BOX)

/* A tab is made when it is first shown, so that launching pays for one. */
static GtkWidget *
get_visible_tab (KraitHome *self)
{
  AdwBin *bin = ADW_BIN (adw_view_stack_get_visible_child (self->stack));

  for (guint i = 0; i < G_N_ELEMENTS (tabs) && !adw_bin_get_child (bin); i++)
    if (g_str_equal (tabs[i].name, adw_view_stack_get_visible_child_name (self->stack)))
      adw_bin_set_child (bin, tabs[i].create (self->window));
  return adw_bin_get_child (bin);
}

static gboolean
krait_home_grab_focus (GtkWidget *widget)
{
  GtkWidget *tab = get_visible_tab (KRAIT_HOME (widget));

  return gtk_widget_grab_focus (tab) || gtk_widget_child_focus (tab, GTK_DIR_TAB_FORWARD);
}

static void
on_tab_shown (KraitHome *self)
{
  get_visible_tab (self);
}

static void
on_show_tab (GtkWidget *widget, const char *name, GVariant *tab)
{
  adw_view_stack_set_visible_child_name (KRAIT_HOME (widget)->stack,
                                         g_variant_get_string (tab, NULL));
  gtk_widget_grab_focus (widget);
}

GtkWidget *
krait_home_new (KraitWindow *window)
{
  KraitHome *self = g_object_new (KRAIT_TYPE_HOME, NULL);

  self->window = window;
  for (guint i = 0; i < G_N_ELEMENTS (tabs); i++)
    {
      GtkWidget *bin = adw_bin_new ();

      adw_view_stack_page_set_use_underline (
          adw_view_stack_add_titled_with_icon (self->stack, bin, tabs[i].name,
                                               g_dpgettext2 (NULL, "tab", tabs[i].title),
                                               tabs[i].icon),
          TRUE);
      g_signal_connect_swapped (bin, "map", G_CALLBACK (on_tab_shown), self);
    }
  krait_view_switcher_seal (self->switcher);
  return GTK_WIDGET (self);
}

static void
krait_home_class_init (KraitHomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = krait_home_grab_focus;
  gtk_widget_class_install_action (widget_class, "home.show", "s", on_show_tab);
  for (guint i = 0; i < G_N_ELEMENTS (tabs); i++)
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_1 + i, GDK_ALT_MASK, "home.show",
                                         "s", tabs[i].name);

  gtk_widget_class_set_template_from_resource (widget_class, "/games/krait/Krait/krait-home.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitHome, stack);
  gtk_widget_class_bind_template_child (widget_class, KraitHome, switcher);
}

static void
krait_home_init (KraitHome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
