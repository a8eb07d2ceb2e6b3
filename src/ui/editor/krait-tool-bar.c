#include "krait-tool-bar.h"

#include "krait-fold.h"

struct _KraitToolBar
{
  AdwBin parent_instance;
  GtkWidget *selection, *paints, *shapes, *headings, *portals;
  GtkMenuButton *mirror;
  KraitDraft *draft;
};

G_DEFINE_FINAL_TYPE (KraitToolBar, krait_tool_bar, ADW_TYPE_BIN)

static void
show_options (KraitToolBar *self)
{
  static const char *const mirror_icons[KRAIT_N_MIRRORS] = {
    "krait-mirror-none-symbolic",       "krait-mirror-left-right-symbolic",
    "krait-mirror-top-bottom-symbolic", "krait-mirror-four-way-symbolic",
    "krait-mirror-rotational-symbolic",
  };
  const KraitKit *kit = &krait_draft_get_sketch (self->draft)->kit;
  KraitTool tool = kit->tool;

  gtk_widget_set_visible (self->selection, tool == KRAIT_TOOL_SELECT);
  gtk_widget_set_visible (self->paints, tool == KRAIT_TOOL_PENCIL ||
                                            (tool >= KRAIT_TOOL_LINE && tool <= KRAIT_TOOL_FILL));
  gtk_widget_set_visible (self->shapes, tool == KRAIT_TOOL_RECTANGLE || tool == KRAIT_TOOL_ELLIPSE);
  gtk_widget_set_visible (self->headings, tool == KRAIT_TOOL_START);
  gtk_widget_set_visible (self->portals, tool == KRAIT_TOOL_PORTAL);
  gtk_widget_set_visible (GTK_WIDGET (self->mirror), tool != KRAIT_TOOL_SELECT);
  if (g_strcmp0 (gtk_menu_button_get_icon_name (self->mirror), mirror_icons[kit->mirror]) != 0)
    gtk_menu_button_set_icon_name (self->mirror, mirror_icons[kit->mirror]);
}

void
krait_tool_bar_set_draft (KraitToolBar *self, KraitDraft *draft)
{
  self->draft = draft;
  krait_draft_follow (draft, "touched", G_CALLBACK (show_options), self);
}

static void
krait_tool_bar_class_init (KraitToolBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KRAIT_TYPE_FOLD);
  gtk_widget_class_set_css_name (widget_class, "tools");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-tool-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitToolBar, selection);
  gtk_widget_class_bind_template_child (widget_class, KraitToolBar, paints);
  gtk_widget_class_bind_template_child (widget_class, KraitToolBar, shapes);
  gtk_widget_class_bind_template_child (widget_class, KraitToolBar, headings);
  gtk_widget_class_bind_template_child (widget_class, KraitToolBar, portals);
  gtk_widget_class_bind_template_child (widget_class, KraitToolBar, mirror);
}

static void
krait_tool_bar_init (KraitToolBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
