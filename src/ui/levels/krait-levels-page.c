#include "krait-levels-page.h"

#include "krait-deletion.h"
#include "krait-editor.h"
#include "krait-level-actions.h"
#include "krait-level-card.h"
#include "krait-level-play.h"
#include "krait-levels.h"
#include "krait-shelf.h"
#include "krait-style.h"

#include <glib/gi18n.h>

struct _KraitLevelsPage
{
  GtkBox parent_instance;
  GtkToggleButton *campaign_button, *own_button;
  GtkWidget *progress_box, *search;
  GtkLabel *standing;
  GtkProgressBar *bar;
  GtkStack *stack;
  KraitShelf *grid;

  KraitWindow *window;
  KraitLibrary *library;
  GListModel *campaign, *boards, *own; /* of KraitLevelEntry */
  GListModel *shown;                   /* one of those */
};

G_DEFINE_FINAL_TYPE (KraitLevelsPage, krait_levels_page, GTK_TYPE_BOX)

static void
add_built_in (GListModel *list, const char *id, KraitLevel *level)
{
  g_autoptr (KraitLevelEntry) entry = krait_level_entry_new (id, level, KRAIT_BUILT_IN);

  g_list_store_append (G_LIST_STORE (list), entry);
  krait_level_unref (level);
}

static void
list_built_in (KraitLevelsPage *self)
{
  self->campaign = G_LIST_MODEL (g_list_store_new (KRAIT_TYPE_LEVEL_ENTRY));
  self->boards = G_LIST_MODEL (g_list_store_new (KRAIT_TYPE_LEVEL_ENTRY));
  for (int stage = 0; stage < KRAIT_N_STAGES; stage++)
    add_built_in (self->campaign, krait_campaign_get_stage (stage)->id,
                  krait_campaign_load (stage));
  for (const char *const *board = krait_levels_get_boards (); *board; board++)
    add_built_in (self->boards, *board, krait_levels_load (*board, NULL));
}

static char *
dup_search_text (KraitLevelEntry *entry)
{
  const KraitLevelInfo *info = krait_level_entry_get_info (entry);

  return g_strjoin (" ", info->title, info->author, NULL);
}

static GListModel *
search_in (GListModel *entries, GtkWidget *search)
{
  GtkStringFilter *filter = gtk_string_filter_new (gtk_cclosure_expression_new (
      G_TYPE_STRING, NULL, 0, NULL, G_CALLBACK (dup_search_text), NULL, NULL));

  g_object_bind_property (search, "text", filter, "search", G_BINDING_DEFAULT);
  return G_LIST_MODEL (gtk_filter_list_model_new (g_object_ref (entries), GTK_FILTER (filter)));
}

static void
fill_card (gpointer page, GtkWidget *card, gpointer entry, guint position)
{
  KraitLevelsPage *self = page;

  krait_level_card_show (KRAIT_LEVEL_CARD (card), entry,
                         self->shown == self->campaign ? (int) position : -1);
}

static void
show_grid_or_why_not (KraitLevelsPage *self)
{
  gboolean has_own = g_list_model_get_n_items (G_LIST_MODEL (self->library)) > 0;
  gboolean is_bare =
      g_list_model_get_n_items (self->shown) == 0 && krait_library_is_loaded (self->library);
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) == GTK_WIDGET (self->stack);
  GtkWidget *before = gtk_stack_get_visible_child (self->stack);

  gtk_widget_set_visible (self->search, has_own && gtk_toggle_button_get_active (self->own_button));
  gtk_stack_set_visible_child_name (self->stack, !is_bare  ? "grid"
                                                 : has_own ? "no-match"
                                                           : "empty");
  if (had_focus && before != gtk_stack_get_visible_child (self->stack) &&
      gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_section_changed (KraitLevelsPage *self)
{
  gboolean is_campaign = gtk_toggle_button_get_active (self->campaign_button);
  gboolean is_own = gtk_toggle_button_get_active (self->own_button);

  if (is_own)
    krait_library_scan (self->library);
  gtk_widget_set_visible (self->progress_box, is_campaign);
  self->shown = is_campaign ? self->campaign : is_own ? self->own : self->boards;
  krait_shelf_set_items (self->grid, self->shown);
  show_grid_or_why_not (self);
}

static void
on_section_toggled (KraitLevelsPage *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  on_section_changed (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
show_saved (KraitLevelsPage *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  gtk_toggle_button_set_active (self->own_button, TRUE);
  krait_shelf_go_to (self->grid, 0);
}

static void
show_results (KraitLevelsPage *self)
{
  KraitProgress *progress = krait_window_get_progress (self->window);
  g_autofree char *standing = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  standing = krait_campaign_describe (progress);
  gtk_label_set_text (self->standing, standing);
  gtk_progress_bar_set_fraction (self->bar,
                                 (double) krait_progress_count_won (progress) / KRAIT_N_STAGES);
  krait_shelf_refresh (self->grid);
}

static void
on_new (GtkWidget *widget, const char *name, GVariant *parameter)
{
  krait_editor_open (KRAIT_LEVELS_PAGE (widget)->window, NULL, NULL);
}

static void
on_undo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  krait_deletion_undo (KRAIT_LEVELS_PAGE (widget)->window, KRAIT_LEVELS_PAGE (widget)->library);
}

static void
on_find (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_toggle_button_set_active (KRAIT_LEVELS_PAGE (widget)->own_button, TRUE);
  gtk_widget_grab_focus (KRAIT_LEVELS_PAGE (widget)->search);
}

static gboolean
krait_levels_page_grab_focus (GtkWidget *widget)
{
  KraitLevelsPage *self = KRAIT_LEVELS_PAGE (widget);

  if (g_str_equal (gtk_stack_get_visible_child_name (self->stack), "grid"))
    return gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  return gtk_widget_child_focus (GTK_WIDGET (self->stack), GTK_DIR_TAB_FORWARD) ||
         gtk_widget_grab_focus (GTK_WIDGET (self->own_button));
}

static void
watch (KraitLevelsPage *self, gpointer object, const char *signal, GCallback handler)
{
  g_signal_connect_object (object, signal, handler, self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

GtkWidget *
krait_levels_page_new (KraitWindow *window)
{
  KraitLevelsPage *self = g_object_new (KRAIT_TYPE_LEVELS_PAGE, NULL);

  self->window = window;
  self->library = KRAIT_LIBRARY (krait_window_get_levels (window));
  krait_shelf_set_kind (self->grid,
                        &(KraitShelfKind){ KRAIT_TYPE_LEVEL_CARD, fill_card, .min_columns = 2,
                                           .max_columns = 7, .roomy_width = 200, .max_width = 300 },
                        self);
  list_built_in (self);
  self->own = search_in (G_LIST_MODEL (self->library), self->search);
  on_section_changed (self);

  watch (self, self->library, "saved", G_CALLBACK (show_saved));
  watch (self, self->library, "items-changed", G_CALLBACK (show_grid_or_why_not));
  watch (self, self->own, "items-changed", G_CALLBACK (show_grid_or_why_not));
  watch (self, self->library, "loaded", G_CALLBACK (show_grid_or_why_not));
  watch (self, self, "map", G_CALLBACK (show_results));
  watch (self, krait_window_get_progress (window), "changed", G_CALLBACK (show_results));
  watch (self, krait_window_get_runs (window), "items-changed", G_CALLBACK (show_results));
  return GTK_WIDGET (self);
}

static void
krait_levels_page_finalize (GObject *object)
{
  KraitLevelsPage *self = KRAIT_LEVELS_PAGE (object);

  g_object_unref (self->campaign);
  g_object_unref (self->boards);
  g_object_unref (self->own);
  G_OBJECT_CLASS (krait_levels_page_parent_class)->finalize (object);
}

static void
krait_levels_page_class_init (KraitLevelsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = krait_levels_page_finalize;
  widget_class->grab_focus = krait_levels_page_grab_focus;
  gtk_widget_class_install_action (widget_class, "levels.new", NULL, on_new);
  gtk_widget_class_install_action (widget_class, "levels.find", NULL, on_find);
  gtk_widget_class_install_action (widget_class, "levels.undo", NULL, on_undo);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "levels.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_n, GDK_CONTROL_MASK, "levels.new",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "levels.find",
                                       NULL);

  g_type_ensure (KRAIT_TYPE_SHELF);
  krait_style_add_sheet ("levels.css");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-levels-page.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitLevelsPage, campaign_button);
  gtk_widget_class_bind_template_child (widget_class, KraitLevelsPage, own_button);
  gtk_widget_class_bind_template_child (widget_class, KraitLevelsPage, progress_box);
  gtk_widget_class_bind_template_child (widget_class, KraitLevelsPage, search);
  gtk_widget_class_bind_template_child (widget_class, KraitLevelsPage, standing);
  gtk_widget_class_bind_template_child (widget_class, KraitLevelsPage, bar);
  gtk_widget_class_bind_template_child (widget_class, KraitLevelsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, KraitLevelsPage, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_section_toggled);
}

static void
krait_levels_page_init (KraitLevelsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
