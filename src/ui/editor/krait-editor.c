#include "krait-editor.h"

#include "krait-board-panel.h"
#include "krait-canvas.h"
#include "krait-checks-panel.h"
#include "krait-compat.h"
#include "krait-edit-actions.h"
#include "krait-fold.h"
#include "krait-level-proof.h"
#include "krait-menus.h"
#include "krait-rules-panel.h"
#include "krait-share.h"
#include "krait-style.h"
#include "krait-test-play.h"
#include "krait-text.h"
#include "krait-tool-bar.h"

#include <glib/gi18n.h>

struct _KraitEditor
{
  GtkBox parent_instance;
  GtkMenuButton *menu_button;
  AdwWindowTitle *title;
  KraitToolBar *tool_bar;
  KraitCanvas *canvas;
  GtkInscription *reading;
  GtkWidget *summary, *panel;
  GtkImage *summary_icon;
  GtkLabel *summary_count;
  GtkStack *panels;
  KraitRulesPanel *rules_panel;
  KraitBoardPanel *board_panel;
  KraitChecksPanel *checks_panel;

  KraitWindow *window;
  KraitDraft *draft;
  gboolean is_copy;
};

G_DEFINE_FINAL_TYPE (KraitEditor, krait_editor, GTK_TYPE_BOX)

static void
show_title (KraitEditor *self)
{
  const KraitLevel *level = krait_draft_get_level (self->draft);
  g_autofree char *title = krait_text_one_line (krait_level_get_title (level));
  g_autofree char *size = g_strdup_printf (_ ("%d×%d"), level->width, level->height);
  g_autofree char *subtitle =
      g_strjoin (" · ", size, krait_draft_get_proof (self->draft) ? _ ("Beaten") : _ ("Draft"),
                 self->is_copy ? _ ("Your Copy") : NULL, NULL);

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
}

static void
show_reading (KraitEditor *self)
{
  gtk_inscription_set_text (self->reading, krait_canvas_get_reading (self->canvas));
}

static void
show_summary (KraitEditor *self)
{
  static const char *const icons[] = { "object-select-symbolic", "dialog-warning-symbolic",
                                       "dialog-error-symbolic" };
  static const char *const styles[] = { "success", "warning", "error" };
  const KraitChecks *checks = krait_draft_get_checks (self->draft);
  guint count = checks ? krait_checks_count (checks) : 0;
  int gravity =
      count == 0
          ? 0
          : 1 + krait_fault_is_fatal (g_array_index (checks->findings, KraitFinding, 0).fault);
  g_autofree char *problems =
      g_strdup_printf (ngettext ("%u Problem", "%u Problems", count), count);
  g_autofree char *figure = g_strdup_printf ("%u", count);

  show_title (self);
  if (g_str_equal (figure, gtk_label_get_text (self->summary_count)) &&
      gtk_widget_has_css_class (GTK_WIDGET (self->summary_icon), styles[gravity]))
    return;
  gtk_label_set_text (self->summary_count, figure);
  gtk_image_set_from_icon_name (self->summary_icon, icons[gravity]);
  gtk_widget_set_css_classes (GTK_WIDGET (self->summary_icon),
                              (const char *[]){ styles[gravity], NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->summary), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  problems, -1);
}

static void
on_notice (KraitEditor *self, const char *notice)
{
  krait_window_toast (self->window, "%s", notice);
}

static void
on_test (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitEditor *self = KRAIT_EDITOR (widget);

  krait_test_play (self->window, self->draft, g_str_equal (name, "editor.test-from-cursor"));
}

static void
on_watch_proof (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitEditor *self = KRAIT_EDITOR (widget);
  g_autoptr (KraitReplay) run = krait_level_replay_proof (krait_draft_get_level (self->draft));

  if (run)
    krait_window_watch (self->window, run, NULL);
}

static void
on_share (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitEditor *self = KRAIT_EDITOR (widget);
  KraitDocument document = { .level = krait_draft_get_level (self->draft) };

  if (g_str_equal (name, "editor.save-picture"))
    krait_share_save_picture (self->window, document.level);
  else if (g_str_equal (name, "editor.save-file"))
    krait_share_save (self->window, &document);
  else
    krait_share_copy_code (self->window, &document);
}

static void
on_help (GtkWidget *widget, const char *name, GVariant *parameter)
{
  krait_show_alert (widget, _ ("Using the Board"),
                    _ ("Drag to draw, and use the right button to erase. Drag from a start to "
                       "point it, and from one end of a portal to the other.\n\n"
                       "The wheel, the middle button or two fingers pan. Ctrl with the wheel, or a "
                       "pinch, zooms.\n\n"
                       "Arrow keys move the cursor, ten cells with Ctrl. Space uses the tool, and "
                       "Shift with an arrow key drags it. Escape cancels."));
}

static void
on_zoom (GtkWidget *widget, const char *name, GVariant *direction)
{
  krait_canvas_zoom (KRAIT_EDITOR (widget)->canvas, g_variant_get_int32 (direction));
}

static void
on_focus_board (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (widget);
}

static void
on_go_to (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitPoint cell;

  g_variant_get (parameter, "(ii)", &cell.x, &cell.y);
  krait_canvas_go_to (KRAIT_EDITOR (widget)->canvas, cell);
  gtk_widget_grab_focus (widget);
}

static void
on_show_panel (GtkWidget *widget, const char *name, GVariant *page)
{
  KraitEditor *self = KRAIT_EDITOR (widget);

  gtk_widget_set_visible (self->panel, TRUE);
  gtk_stack_set_visible_child_name (self->panels, g_variant_get_string (page, NULL));
  gtk_widget_grab_focus (gtk_stack_get_visible_child (self->panels));
}

static void
on_toggle_panel (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWidget *panel = KRAIT_EDITOR (widget)->panel;

  gtk_widget_grab_focus (widget);
  gtk_widget_set_visible (panel, !gtk_widget_get_visible (panel));
}

static gboolean
has_room_for_panel (KraitWindow *window)
{
  int width = gtk_widget_get_width (GTK_WIDGET (window)), height;

  if (width == 0)
    gtk_window_get_default_size (GTK_WINDOW (window), &width, &height);
  return width >= KRAIT_FOLD_WIDTH;
}

void
krait_editor_open (KraitWindow *window, KraitLevel *level, const char *id)
{
  KraitEditor *self = g_object_new (KRAIT_TYPE_EDITOR, NULL);
  g_autoptr (KraitLevel) own = level ? krait_level_copy (level) : krait_sketch_new_level ();

  if (!level)
    {
      g_autofree char *player =
          g_settings_get_string (krait_window_get_settings (window), "player-name");

      g_free (own->author);
      own->author = krait_text_fit_name (player);
    }

  self->window = window;
  self->is_copy = level && !id;
  self->draft = krait_draft_new (krait_window_get_levels (window), own, id);
  krait_edit_actions_add (GTK_WIDGET (self), self->draft);
  krait_canvas_set_draft (self->canvas, self->draft);
  krait_tool_bar_set_draft (self->tool_bar, self->draft);
  krait_rules_panel_set_draft (self->rules_panel, self->draft);
  krait_board_panel_set_draft (self->board_panel, self->draft);
  krait_checks_panel_set_draft (self->checks_panel, self->draft);
  krait_draft_follow (self->draft, "changed", G_CALLBACK (show_title), self);
  krait_draft_follow (self->draft, "checked", G_CALLBACK (show_summary), self);
  krait_draft_follow (self->draft, "touched", G_CALLBACK (show_reading), self);
  g_signal_connect_object (self->draft, "notice", G_CALLBACK (on_notice), self, G_CONNECT_SWAPPED);

  gtk_widget_set_visible (self->panel, has_room_for_panel (window));
  krait_window_push (window, GTK_WIDGET (self));
}

static gboolean
krait_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KRAIT_EDITOR (widget)->canvas));
}

static void
krait_editor_unroot (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (krait_editor_parent_class)->unroot (widget);
  krait_draft_close (KRAIT_EDITOR (widget)->draft);
}

static void
krait_editor_finalize (GObject *object)
{
  g_object_unref (KRAIT_EDITOR (object)->draft);
  G_OBJECT_CLASS (krait_editor_parent_class)->finalize (object);
}

static void
install_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "editor.test", NULL, on_test);
  gtk_widget_class_install_action (klass, "editor.test-from-cursor", NULL, on_test);
  gtk_widget_class_install_action (klass, "editor.watch-proof", NULL, on_watch_proof);
  gtk_widget_class_install_action (klass, "editor.save-file", NULL, on_share);
  gtk_widget_class_install_action (klass, "editor.save-picture", NULL, on_share);
  gtk_widget_class_install_action (klass, "editor.copy-code", NULL, on_share);
  gtk_widget_class_install_action (klass, "editor.help", NULL, on_help);
  gtk_widget_class_install_action (klass, "editor.zoom", "i", on_zoom);
  gtk_widget_class_install_action (klass, "editor.go-to", "(ii)", on_go_to);
  gtk_widget_class_install_action (klass, "editor.focus-board", NULL, on_focus_board);
  gtk_widget_class_install_action (klass, "editor.show-panel", "s", on_show_panel);
  gtk_widget_class_install_action (klass, "editor.toggle-panel", NULL, on_toggle_panel);
}

static void
krait_editor_class_init (KraitEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = krait_editor_finalize;
  widget_class->grab_focus = krait_editor_grab_focus;
  widget_class->unroot = krait_editor_unroot;
  install_actions (widget_class);

  g_type_ensure (KRAIT_TYPE_BOARD_PANEL);
  g_type_ensure (KRAIT_TYPE_CANVAS);
  g_type_ensure (KRAIT_TYPE_CHECKS_PANEL);
  g_type_ensure (KRAIT_TYPE_FOLD);
  g_type_ensure (KRAIT_TYPE_RULES_PANEL);
  g_type_ensure (KRAIT_TYPE_TOOL_BAR);
  krait_style_add_sheet ("editor.css");
  gtk_widget_class_set_css_name (widget_class, "editor");
  gtk_widget_class_set_template_from_resource (widget_class, "/games/krait/Krait/krait-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitEditor, menu_button);
  gtk_widget_class_bind_template_child (widget_class, KraitEditor, title);
  gtk_widget_class_bind_template_child (widget_class, KraitEditor, tool_bar);
  gtk_widget_class_bind_template_child (widget_class, KraitEditor, canvas);
  gtk_widget_class_bind_template_child (widget_class, KraitEditor, reading);
  gtk_widget_class_bind_template_child (widget_class, KraitEditor, summary);
  gtk_widget_class_bind_template_child (widget_class, KraitEditor, summary_icon);
  gtk_widget_class_bind_template_child (widget_class, KraitEditor, summary_count);
  gtk_widget_class_bind_template_child (widget_class, KraitEditor, panel);
  gtk_widget_class_bind_template_child (widget_class, KraitEditor, panels);
  gtk_widget_class_bind_template_child (widget_class, KraitEditor, rules_panel);
  gtk_widget_class_bind_template_child (widget_class, KraitEditor, board_panel);
  gtk_widget_class_bind_template_child (widget_class, KraitEditor, checks_panel);
}

static void
krait_editor_init (KraitEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->menu_button, krait_menus_get ("editor"));
}
