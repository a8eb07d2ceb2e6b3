#include "krait-replays-page.h"

#include "krait-deletion.h"
#include "krait-games.h"
#include "krait-name-popover.h"
#include "krait-run-commands.h"
#include "krait-run-list.h"
#include "krait-run-query.h"
#include "krait-style.h"
#include "krait-table-chooser.h"

#include <glib/gi18n.h>

#define CLOCK_SLACK_S 3600

struct _KraitReplaysPage
{
  GtkBox parent_instance;
  GtkToggleButton *scores_button;
  GtkWidget *toolbar, *search_entry, *name_button, *clock_note;
  KraitNamePopover *name_popover;
  KraitTableChooser *table_chooser;
  GtkStack *states;
  KraitRunList *list;
  GMenu *games_menu;

  KraitWindow *window;
  GSimpleActionGroup *actions;
  KraitRunQuery query;
  GtkFilter *filter;
  GtkSorter *sorter;
  GListModel *shown;
};

G_DEFINE_FINAL_TYPE (KraitReplaysPage, krait_replays_page, GTK_TYPE_BOX)

static const char *
get_state (KraitReplaysPage *self)
{
  KraitRunLibrary *library = krait_window_get_runs (self->window);

  if (g_list_model_get_n_items (self->shown) > 0)
    return "list";
  if (!krait_library_is_loaded (KRAIT_LIBRARY (library)))
    return "loading";
  if (g_list_model_get_n_items (G_LIST_MODEL (library)) == 0)
    return "empty";
  return self->query.table ? "no-scores" : "no-match";
}

static KraitRun *
find_own_best (KraitReplaysPage *self)
{
  return self->query.table ? krait_run_library_find_best (krait_window_get_runs (self->window),
                                                          self->query.table, NULL)
                           : NULL;
}

static gboolean
starts_in_the_future (KraitReplaysPage *self)
{
  g_autoptr (KraitRun) first = g_list_model_get_item (self->shown, 0);

  return first && !self->query.table && self->query.order == KRAIT_RUN_ORDER_NEWEST &&
         krait_run_get_info (first)->date > g_get_real_time () / G_USEC_PER_SEC + CLOCK_SLACK_S;
}

static void
show_state (KraitReplaysPage *self)
{
  const char *state = get_state (self);
  gboolean had_focus =
      gtk_widget_get_focus_child (GTK_WIDGET (self)) == GTK_WIDGET (self->states) ||
      gtk_widget_is_focus (GTK_WIDGET (self));
  gboolean changes = !g_str_equal (state, gtk_stack_get_visible_child_name (self->states));

  gtk_stack_set_visible_child_name (self->states, state);
  gtk_widget_set_visible (self->toolbar, !g_str_equal (state, "empty"));
  gtk_widget_set_visible (self->clock_note, starts_in_the_future (self));
  if (changes && had_focus && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replays.race-best",
                                 find_own_best (self) != NULL);
}

static void
run_query (KraitReplaysPage *self)
{
  gtk_sorter_changed (self->sorter, GTK_SORTER_CHANGE_DIFFERENT);
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  krait_run_list_reset (self->list, self->query.table != NULL);
  show_state (self);
}

static void
on_search_changed (KraitReplaysPage *self)
{
  krait_run_query_set_search (&self->query,
                              gtk_editable_get_text (GTK_EDITABLE (self->search_entry)));
  run_query (self);
}

static void
on_search_stopped (KraitReplaysPage *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search_entry), "");
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_search_activated (KraitReplaysPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_table_changed (KraitReplaysPage *self)
{
  const char *table = gtk_toggle_button_get_active (self->scores_button)
                          ? krait_table_chooser_get_table (self->table_chooser)
                          : NULL;

  if (g_strcmp0 (table, self->query.table) == 0)
    return;
  g_free (self->query.table);
  self->query.table = g_strdup (table);
  run_query (self);
}

static void
on_view_toggled (KraitReplaysPage *self)
{
  on_table_changed (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_choice (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  KraitReplaysPage *self = user_data;
  const char *name = g_action_get_name (G_ACTION (action));

  g_simple_action_set_state (action, value);
  if (g_str_equal (name, "order"))
    self->query.order = g_variant_get_int32 (value);
  else if (g_str_equal (name, "kind"))
    self->query.kind = g_variant_get_int32 (value);
  else
    {
      g_free (self->query.game);
      self->query.game = g_variant_dup_string (value, NULL);
    }
  run_query (self);
}

static void
on_show_all (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "query.kind", "i", KRAIT_RUN_KIND_ANY);
  gtk_widget_activate_action (widget, "query.game", "s", "");
  on_search_stopped (KRAIT_REPLAYS_PAGE (widget));
}

static void
on_find (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitReplaysPage *self = KRAIT_REPLAYS_PAGE (widget);

  gtk_toggle_button_set_active (self->scores_button, FALSE);
  gtk_widget_grab_focus (self->search_entry);
}

static void
on_race_best (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitReplaysPage *self = KRAIT_REPLAYS_PAGE (widget);

  krait_window_read_run (self->window, krait_run_get_info (find_own_best (self))->id,
                         krait_run_race);
}

static void
on_undo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitWindow *window = KRAIT_REPLAYS_PAGE (widget)->window;

  krait_deletion_undo (window, KRAIT_LIBRARY (krait_window_get_runs (window)));
}

static void
on_stop_selecting (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_object_set (KRAIT_REPLAYS_PAGE (widget)->list, "selecting", FALSE, NULL);
}

static void
on_ask_name (KraitReplaysPage *self)
{
  g_autofree char *name =
      g_settings_get_string (krait_window_get_settings (self->window), "player-name");

  krait_name_popover_ask (self->name_popover, self->name_button, name);
}

static void
on_named (KraitReplaysPage *self, const char *name)
{
  g_settings_set_string (krait_window_get_settings (self->window), "player-name", name);
}

static void
add_game (KraitReplaysPage *self, const char *label, const char *id)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "query.game", "s", id);
  g_menu_append_item (self->games_menu, item);
}

static void
add_choices (KraitReplaysPage *self)
{
  static const GActionEntry entries[] = {
    { "order", NULL, "i", "0", on_choice },
    { "kind", NULL, "i", "0", on_choice },
    { "game", NULL, "s", "''", on_choice },
  };
  const KraitGame *const *games = krait_games_get_all ();

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "query", G_ACTION_GROUP (self->actions));

  if (!games[1])
    return;
  add_game (self, _ ("All Games"), "");
  for (; *games; games++)
    add_game (self, _ ((*games)->name), (*games)->id);
}

GtkWidget *
krait_replays_page_new (KraitWindow *window)
{
  KraitReplaysPage *self = g_object_new (KRAIT_TYPE_REPLAYS_PAGE, NULL);
  GListModel *library = G_LIST_MODEL (krait_window_get_runs (window));
  GtkFilterListModel *matches;

  self->window = window;
  self->filter = GTK_FILTER (gtk_custom_filter_new (krait_run_query_matches, &self->query, NULL));
  self->sorter = GTK_SORTER (gtk_custom_sorter_new (krait_run_query_compare, &self->query, NULL));
  matches = gtk_filter_list_model_new (g_object_ref (library), self->filter);
  self->shown = G_LIST_MODEL (gtk_sort_list_model_new (G_LIST_MODEL (matches), self->sorter));

  krait_run_list_attach (self->list, window, self->shown);
  krait_table_chooser_attach (self->table_chooser, library);
  g_signal_connect_object (library, "items-changed", G_CALLBACK (show_state), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (library, "loaded", G_CALLBACK (show_state), self, G_CONNECT_SWAPPED);
  show_state (self);
  return GTK_WIDGET (self);
}

static gboolean
krait_replays_page_grab_focus (GtkWidget *widget)
{
  KraitReplaysPage *self = KRAIT_REPLAYS_PAGE (widget);

  /* Without a list it holds the focus itself, so that its keys still work. */
  gtk_widget_set_focusable (widget, g_list_model_get_n_items (self->shown) == 0);
  if (gtk_widget_get_focusable (widget))
    return GTK_WIDGET_CLASS (krait_replays_page_parent_class)->grab_focus (widget);
  return gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

static void
krait_replays_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (krait_replays_page_parent_class)->map (widget);
  gtk_widget_grab_focus (widget);
}

static void
krait_replays_page_finalize (GObject *object)
{
  KraitReplaysPage *self = KRAIT_REPLAYS_PAGE (object);

  g_object_unref (self->shown);
  g_object_unref (self->actions);
  krait_run_query_clear (&self->query);
  G_OBJECT_CLASS (krait_replays_page_parent_class)->finalize (object);
}

static void
krait_replays_page_class_init (KraitReplaysPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = krait_replays_page_finalize;
  widget_class->map = krait_replays_page_map;
  widget_class->grab_focus = krait_replays_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "replays.find", NULL, on_find);
  gtk_widget_class_install_action (widget_class, "replays.show-all", NULL, on_show_all);
  gtk_widget_class_install_action (widget_class, "replays.race-best", NULL, on_race_best);
  gtk_widget_class_install_action (widget_class, "replays.undo", NULL, on_undo);
  gtk_widget_class_install_action (widget_class, "replays.stop-selecting", NULL, on_stop_selecting);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "replays.find",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "replays.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "replays.stop-selecting",
                                       NULL);

  krait_style_add_sheet ("replays.css");
  g_type_ensure (KRAIT_TYPE_NAME_POPOVER);
  g_type_ensure (KRAIT_TYPE_RUN_LIST);
  g_type_ensure (KRAIT_TYPE_TABLE_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-replays-page.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitReplaysPage, scores_button);
  gtk_widget_class_bind_template_child (widget_class, KraitReplaysPage, toolbar);
  gtk_widget_class_bind_template_child (widget_class, KraitReplaysPage, search_entry);
  gtk_widget_class_bind_template_child (widget_class, KraitReplaysPage, table_chooser);
  gtk_widget_class_bind_template_child (widget_class, KraitReplaysPage, states);
  gtk_widget_class_bind_template_child (widget_class, KraitReplaysPage, list);
  gtk_widget_class_bind_template_child (widget_class, KraitReplaysPage, games_menu);
  gtk_widget_class_bind_template_child (widget_class, KraitReplaysPage, name_button);
  gtk_widget_class_bind_template_child (widget_class, KraitReplaysPage, clock_note);
  gtk_widget_class_bind_template_child (widget_class, KraitReplaysPage, name_popover);
  gtk_widget_class_bind_template_callback (widget_class, on_ask_name);
  gtk_widget_class_bind_template_callback (widget_class, on_named);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_table_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_view_toggled);
}

static void
krait_replays_page_init (KraitReplaysPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_choices (self);
}
