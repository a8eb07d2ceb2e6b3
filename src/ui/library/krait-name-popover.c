#include "krait-name-popover.h"

#include "krait-text.h"

struct _KraitNamePopover
{
  GtkPopover parent_instance;
  GtkWidget *heading, *entry, *button;
};

enum
{
  PROP_TITLE = 1,
  PROP_VERB
};

G_DEFINE_FINAL_TYPE (KraitNamePopover, krait_name_popover, GTK_TYPE_POPOVER)

void
krait_popover_show_at (GtkPopover *popover, GtkWidget *anchor)
{
  graphene_rect_t at;

  if (gtk_widget_compute_bounds (anchor, gtk_widget_get_parent (GTK_WIDGET (popover)), &at))
    gtk_popover_set_pointing_to (popover,
                                 &(GdkRectangle){ (int) at.origin.x, (int) at.origin.y,
                                                  (int) at.size.width, (int) at.size.height });
  gtk_popover_popup (popover);
}

void
krait_name_popover_ask (KraitNamePopover *self, GtkWidget *anchor, const char *name)
{
  gtk_editable_set_text (GTK_EDITABLE (self->entry), name);
  krait_popover_show_at (GTK_POPOVER (self), anchor);
  gtk_widget_grab_focus (self->entry);
}

static void
on_accept (KraitNamePopover *self)
{
  g_autofree char *name = krait_text_one_line (gtk_editable_get_text (GTK_EDITABLE (self->entry)));

  gtk_popover_popdown (GTK_POPOVER (self));
  g_signal_emit_by_name (self, "named", g_strstrip (name));
}

static void
krait_name_popover_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KraitNamePopover *self = KRAIT_NAME_POPOVER (object);

  g_object_set_property (G_OBJECT (id == PROP_TITLE ? self->heading : self->button), "label",
                         value);
}

static void
krait_name_popover_class_init (KraitNamePopoverClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = krait_name_popover_set_property;
  g_object_class_install_property (
      object_class, PROP_TITLE, g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_WRITABLE));
  g_object_class_install_property (
      object_class, PROP_VERB, g_param_spec_string ("verb", NULL, NULL, NULL, G_PARAM_WRITABLE));
  g_signal_new ("named", KRAIT_TYPE_NAME_POPOVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-name-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitNamePopover, heading);
  gtk_widget_class_bind_template_child (widget_class, KraitNamePopover, entry);
  gtk_widget_class_bind_template_child (widget_class, KraitNamePopover, button);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
}

static void
krait_name_popover_init (KraitNamePopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->entry), KRAIT_TEXT_MAX_NAME);
}
