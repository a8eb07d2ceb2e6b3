#include "krait-daily-card.h"

#include "krait-arena.h"
#include "krait-daily-page.h"
#include "krait-daily.h"
#include "krait-thumbnail.h"

#include <glib/gi18n.h>

struct _KraitDailyCard
{
  GtkButton parent_instance;
  KraitThumbnail *thumbnail;
  GtkLabel *standing, *streak;
  KraitWindow *window;
};

G_DEFINE_FINAL_TYPE (KraitDailyCard, krait_daily_card, GTK_TYPE_BUTTON)

static void
refresh (KraitDailyCard *self)
{
  g_autoptr (KraitLevel) arena = NULL;
  g_autofree char *standing = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  arena = krait_arena_new (krait_day_today ());
  standing = krait_daily_describe (self->window, krait_day_today ());
  krait_thumbnail_show_level (self->thumbnail, arena);
  gtk_label_set_text (self->standing, standing);
  krait_daily_show_streak (self->window, self->streak);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  standing, -1);
}

static void
krait_daily_card_clicked (GtkButton *button)
{
  krait_daily_page_open (KRAIT_DAILY_CARD (button)->window);
}

GtkWidget *
krait_daily_card_new (KraitWindow *window)
{
  KraitDailyCard *self = g_object_new (KRAIT_TYPE_DAILY_CARD, NULL);

  self->window = window;
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  g_signal_connect_object (krait_window_get_daily_runs (window), "loaded", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  /* No timer waits for midnight: coming back to the window is soon enough. */
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
krait_daily_card_class_init (KraitDailyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_BUTTON_CLASS (klass)->clicked = krait_daily_card_clicked;

  g_type_ensure (KRAIT_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-daily-card.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitDailyCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, KraitDailyCard, standing);
  gtk_widget_class_bind_template_child (widget_class, KraitDailyCard, streak);
}

static void
krait_daily_card_init (KraitDailyCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
