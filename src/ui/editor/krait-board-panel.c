#include "krait-board-panel.h"

#include "krait-generate.h"
#include "krait-number-row.h"
#include "krait-resize.h"

#include <glib/gi18n.h>

#define MAX_SEED 99999
#define USUAL_DENSITY 4

struct _KraitBoardPanel
{
  AdwBin parent_instance;
  KraitNumberRow *width, *height, *density, *seed;
  AdwComboRow *generator;
  GtkGrid *anchors;
  GtkLabel *losses;

  KraitDraft *draft;
  KraitPoint anchor;
  KraitPoint size; /* the board's, when the rows were last set from it */
};

G_DEFINE_FINAL_TYPE (KraitBoardPanel, krait_board_panel, ADW_TYPE_BIN)

static KraitRect
get_frame (KraitBoardPanel *self)
{
  return krait_resize_get_frame (krait_draft_get_level (self->draft),
                                 krait_number_row_get_value (self->width),
                                 krait_number_row_get_value (self->height), self->anchor);
}

static char *
describe_losses (KraitLosses lost)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *list = NULL;

  if (lost.starts > 0)
    g_ptr_array_add (
        parts, g_strdup_printf (ngettext ("%u start", "%u starts", lost.starts), lost.starts));
  if (lost.portals > 0)
    g_ptr_array_add (
        parts, g_strdup_printf (ngettext ("%u portal", "%u portals", lost.portals), lost.portals));
  if (lost.food > 0)
    g_ptr_array_add (parts,
                     g_strdup_printf (ngettext ("%u food", "%u foods", lost.food), lost.food));
  if (lost.walls > 0)
    g_ptr_array_add (parts,
                     g_strdup_printf (ngettext ("%u wall", "%u walls", lost.walls), lost.walls));
  if (parts->len == 0)
    return g_strdup (_ ("Nothing is lost"));

  list = g_strjoinv (_ (", "), (char **) parts->pdata);
  return g_strdup_printf (_ ("Cuts off %s"), list);
}

static void
show_offer (KraitBoardPanel *self)
{
  KraitRect frame = get_frame (self);
  gboolean differs = frame.width != self->size.x || frame.height != self->size.y;
  g_autofree char *losses =
      differs
          ? describe_losses (krait_resize_count_losses (krait_draft_get_level (self->draft), frame))
          : NULL;

  gtk_label_set_text (self->losses, differs ? losses : "");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "board.resize", differs);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "board.keep-size", differs);
  krait_draft_set_frame (self->draft, differs ? frame : (KraitRect){ 0 });
}

static void
offer (KraitBoardPanel *self, KraitPoint size)
{
  krait_number_row_show (self->width, size.x, KRAIT_LEVEL_MIN_SIDE, KRAIT_LEVEL_MAX_SIDE);
  krait_number_row_show (self->height, size.y, KRAIT_LEVEL_MIN_SIDE, KRAIT_LEVEL_MAX_SIDE);
  show_offer (self);
}

static void
on_level_changed (KraitBoardPanel *self)
{
  const KraitLevel *level = krait_draft_get_level (self->draft);
  KraitPoint before = self->size;

  self->size = (KraitPoint){ level->width, level->height };
  if (krait_point_equal (before, self->size))
    show_offer (self);
  else
    offer (self, self->size);
}

static void
on_preset (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitPoint size;

  g_variant_get (parameter, "(ii)", &size.x, &size.y);
  offer (KRAIT_BOARD_PANEL (widget), size);
}

static void
on_keep_size (GtkWidget *widget, const char *name, GVariant *parameter)
{
  offer (KRAIT_BOARD_PANEL (widget), KRAIT_BOARD_PANEL (widget)->size);
}

static void
on_resize (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitBoardPanel *self = KRAIT_BOARD_PANEL (widget);

  krait_sketch_resize (krait_draft_get_sketch (self->draft), get_frame (self));
  krait_draft_touch (self->draft);
  gtk_widget_activate_action (widget, "editor.focus-board", NULL);
}

static void
on_anchor_toggled (KraitBoardPanel *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  gtk_grid_query_child (self->anchors, GTK_WIDGET (button), &self->anchor.x, &self->anchor.y, NULL,
                        NULL);
  show_offer (self);
}

static void
add_anchors (KraitBoardPanel *self)
{
  static const char *const names[] = {
    N_ ("Top Left"), N_ ("Top"),         N_ ("Top Right"), N_ ("Left"),         N_ ("Middle"),
    N_ ("Right"),    N_ ("Bottom Left"), N_ ("Bottom"),    N_ ("Bottom Right"),
  };

  /* The board is not mirrored for languages that run from right to left. */
  gtk_widget_set_direction (GTK_WIDGET (self->anchors), GTK_TEXT_DIR_LTR);
  for (int i = 0; i < (int) G_N_ELEMENTS (names); i++)
    {
      KraitPoint at = { i % 3, i / 3 };
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "tooltip-text", _ (names[i]), "group",
                        gtk_widget_get_first_child (GTK_WIDGET (self->anchors)), "active",
                        krait_point_equal (at, self->anchor), NULL);

      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      _ (names[i]), -1);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_anchor_toggled), self);
      gtk_grid_attach (self->anchors, button, at.x, at.y, 1, 1);
    }
}

static void
on_generate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitBoardPanel *self = KRAIT_BOARD_PANEL (widget);
  g_autoptr (KraitLevel) level = krait_level_copy (krait_draft_get_level (self->draft));

  if (g_str_equal (name, "board.shuffle"))
    krait_number_row_show (self->seed, g_random_int_range (1, MAX_SEED + 1), 0, MAX_SEED);
  krait_generate (level, adw_combo_row_get_selected (self->generator),
                  krait_number_row_get_value (self->density),
                  krait_number_row_get_value (self->seed));
  krait_sketch_commit (krait_draft_get_sketch (self->draft), level);
  krait_draft_touch (self->draft);
}

void
krait_board_panel_set_draft (KraitBoardPanel *self, KraitDraft *draft)
{
  self->draft = draft;
  krait_draft_follow (draft, "changed", G_CALLBACK (on_level_changed), self);
}

/* An offer that cannot be seen is withdrawn. */
static void
krait_board_panel_unmap (GtkWidget *widget)
{
  on_keep_size (widget, NULL, NULL);
  GTK_WIDGET_CLASS (krait_board_panel_parent_class)->unmap (widget);
}

static gboolean
krait_board_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KRAIT_BOARD_PANEL (widget)->width));
}

static void
krait_board_panel_class_init (KraitBoardPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = krait_board_panel_grab_focus;
  widget_class->unmap = krait_board_panel_unmap;
  gtk_widget_class_install_action (widget_class, "board.preset", "(ii)", on_preset);
  gtk_widget_class_install_action (widget_class, "board.keep-size", NULL, on_keep_size);
  gtk_widget_class_install_action (widget_class, "board.resize", NULL, on_resize);
  gtk_widget_class_install_action (widget_class, "board.generate", NULL, on_generate);
  gtk_widget_class_install_action (widget_class, "board.shuffle", NULL, on_generate);

  g_type_ensure (KRAIT_TYPE_NUMBER_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-board-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitBoardPanel, width);
  gtk_widget_class_bind_template_child (widget_class, KraitBoardPanel, height);
  gtk_widget_class_bind_template_child (widget_class, KraitBoardPanel, density);
  gtk_widget_class_bind_template_child (widget_class, KraitBoardPanel, seed);
  gtk_widget_class_bind_template_child (widget_class, KraitBoardPanel, generator);
  gtk_widget_class_bind_template_child (widget_class, KraitBoardPanel, anchors);
  gtk_widget_class_bind_template_child (widget_class, KraitBoardPanel, losses);
  gtk_widget_class_bind_template_callback (widget_class, show_offer);
}

static void
krait_board_panel_init (KraitBoardPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->anchor = (KraitPoint){ 1, 1 };
  add_anchors (self);
  krait_number_row_show (self->density, USUAL_DENSITY, 1, KRAIT_MAX_DENSITY);
  krait_number_row_show (self->seed, 1, 0, MAX_SEED);
}
