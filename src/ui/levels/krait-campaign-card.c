#include "krait-campaign-card.h"

#include "krait-level-play.h"
#include "krait-thumbnail.h"

#include <glib/gi18n.h>

struct _KraitCampaignCard
{
  GtkButton parent_instance;
  KraitThumbnail *thumbnail;
  GtkLabel *title, *standing;
  GtkProgressBar *bar;
  KraitWindow *window;
  int stage;
};

G_DEFINE_FINAL_TYPE (KraitCampaignCard, krait_campaign_card, GTK_TYPE_BUTTON)

static void
on_progress (KraitCampaignCard *self, KraitProgress *progress)
{
  int stage = krait_progress_find_next (progress);
  g_autoptr (KraitLevel) level = krait_campaign_load (stage);
  /* Translators: the number and the name of the level that is next. */
  g_autofree char *title = g_strdup_printf (_ ("Campaign %d: %s"), stage + 1, level->name);
  g_autofree char *standing = krait_campaign_describe (progress);

  self->stage = stage;
  krait_thumbnail_show_level (self->thumbnail, level);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->standing, standing);
  gtk_progress_bar_set_fraction (self->bar,
                                 (double) krait_progress_count_won (progress) / KRAIT_N_STAGES);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, standing, -1);
}

static void
krait_campaign_card_clicked (GtkButton *button)
{
  KraitCampaignCard *self = KRAIT_CAMPAIGN_CARD (button);

  krait_level_play_stage (self->window, self->stage);
}

GtkWidget *
krait_campaign_card_new (KraitWindow *window)
{
  KraitCampaignCard *self = g_object_new (KRAIT_TYPE_CAMPAIGN_CARD, NULL);
  KraitProgress *progress = krait_window_get_progress (window);

  self->window = window;
  g_signal_connect_object (progress, "changed", G_CALLBACK (on_progress), self, G_CONNECT_SWAPPED);
  if (krait_progress_is_loaded (progress))
    on_progress (self, progress);
  return GTK_WIDGET (self);
}

static void
krait_campaign_card_class_init (KraitCampaignCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_BUTTON_CLASS (klass)->clicked = krait_campaign_card_clicked;

  g_type_ensure (KRAIT_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-campaign-card.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitCampaignCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, KraitCampaignCard, title);
  gtk_widget_class_bind_template_child (widget_class, KraitCampaignCard, standing);
  gtk_widget_class_bind_template_child (widget_class, KraitCampaignCard, bar);
}

static void
krait_campaign_card_init (KraitCampaignCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
