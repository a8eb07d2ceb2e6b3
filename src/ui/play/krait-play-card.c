#include "krait-play-card.h"

struct _KraitPlayCard
{
  GtkButton parent_instance;
  KraitThumbnail *thumbnail;
  GtkBox *lines;
  GtkLabel *title, *standing;
  GtkImage *icon;
};

G_DEFINE_FINAL_TYPE (KraitPlayCard, krait_play_card, GTK_TYPE_BUTTON)

KraitThumbnail *
krait_play_card_get_thumbnail (KraitPlayCard *self)
{
  return self->thumbnail;
}

void
krait_play_card_set_title (KraitPlayCard *self, const char *title)
{
  gtk_label_set_text_with_mnemonic (self->title, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (self->title), -1);
}

void
krait_play_card_set_standing (KraitPlayCard *self, const char *standing)
{
  gtk_label_set_text (self->standing, standing);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  standing, -1);
}

KraitPlayCard *
krait_play_card_new (const char *title, const char *icon_name, GtkWidget *extra)
{
  KraitPlayCard *self = g_object_new (KRAIT_TYPE_PLAY_CARD, NULL);

  krait_play_card_set_title (self, title);
  gtk_image_set_from_icon_name (self->icon, icon_name);
  if (extra)
    gtk_box_append (self->lines, extra);
  return self;
}

static void
krait_play_card_class_init (KraitPlayCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KRAIT_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-play-card.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitPlayCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, KraitPlayCard, lines);
  gtk_widget_class_bind_template_child (widget_class, KraitPlayCard, title);
  gtk_widget_class_bind_template_child (widget_class, KraitPlayCard, standing);
  gtk_widget_class_bind_template_child (widget_class, KraitPlayCard, icon);
}

static void
krait_play_card_init (KraitPlayCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
