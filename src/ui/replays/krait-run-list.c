#include "krait-run-list.h"

#include "krait-name-popover.h"
#include "krait-run-commands.h"
#include "krait-run-row.h"
#include "krait-run-text.h"
#include "krait-shelf.h"

#include <glib/gi18n.h>

#define MAX_ROW_WIDTH 708

struct _KraitRunList
{
  GtkBox parent_instance;
  KraitShelf *shelf;
  GtkMultiSelection *selection; /* the runs, and which are ticked */
  GtkLabel *count;
  GtkPopover *menu;
  KraitNamePopover *name_popover;

  KraitWindow *window;
  gboolean numbered, selecting;
  guint last_ticked; /* where a range starts */
  KraitRun *target;  /* what the menu or the name popover is open for */
};

enum
{
  PROP_SELECTING = 1
};

static const struct
{
  const char *action;
  KraitRunRead command;
} commands[] = {
  { "runs.watch", krait_window_watch }, { "runs.race", krait_run_race },
  { "runs.save", krait_run_save_file }, { "runs.copy", krait_run_copy_code },
  { "runs.export", krait_run_export },
};

G_DEFINE_FINAL_TYPE (KraitRunList, krait_run_list, GTK_TYPE_BOX)

static void
fill_row (gpointer list, GtkWidget *row, gpointer run, guint position)
{
  KraitRunList *self = list;
  KraitRunRowStyle style = { self->numbered ? position + 1 : 0, self->selecting,
                             gtk_selection_model_is_selected (GTK_SELECTION_MODEL (self->selection),
                                                              position) };

  krait_run_row_show (
      KRAIT_RUN_ROW (row), run,
      krait_library_get_folder (KRAIT_LIBRARY (krait_window_get_runs (self->window))), style);
}

/* Brings it into view. */
static KraitRunRow *
get_cursor_row (KraitRunList *self)
{
  return KRAIT_RUN_ROW (krait_shelf_go_to (self->shelf, krait_shelf_get_cursor (self->shelf)));
}

static void
set_target (KraitRunList *self, KraitRun *run)
{
  gboolean is_good = run && !krait_run_get_info (run)->problem[0];
  gboolean starred = is_good && krait_run_get_info (run)->marks & KRAIT_MARK_STARRED;
  GtkWidget *widget = GTK_WIDGET (self);

  g_set_object (&self->target, run);
  for (guint i = 1; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_action_set_enabled (widget, commands[i].action, is_good);
  gtk_widget_action_set_enabled (widget, "runs.rename", is_good);
  gtk_widget_action_set_enabled (widget, "runs.star", is_good && !starred);
  gtk_widget_action_set_enabled (widget, "runs.unstar", starred);
}

static void
on_at_cursor (GtkWidget *widget, const char *name, GVariant *action)
{
  KraitRunList *self = KRAIT_RUN_LIST (widget);
  g_autoptr (KraitRun) run =
      g_list_model_get_item (G_LIST_MODEL (self->selection), krait_shelf_get_cursor (self->shelf));

  set_target (self, run);
  if (run)
    gtk_widget_activate_action (widget, g_variant_get_string (action, NULL), NULL);
}

/* The ticked runs while selecting, and otherwise the target. */
static GPtrArray *
list_targets (KraitRunList *self)
{
  g_autoptr (GtkBitset) ticked =
      gtk_selection_model_get_selection (GTK_SELECTION_MODEL (self->selection));
  GPtrArray *runs = g_ptr_array_new_with_free_func (g_object_unref);
  GtkBitsetIter iter;
  guint position;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, ticked, &position); more;
       more = gtk_bitset_iter_next (&iter, &position))
    g_ptr_array_add (runs, g_list_model_get_item (G_LIST_MODEL (self->selection), position));
  if (!self->selecting && self->target)
    g_ptr_array_add (runs, g_object_ref (self->target));
  return runs;
}

static void
on_command (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitRunList *self = KRAIT_RUN_LIST (widget);

  for (guint i = 0; i < G_N_ELEMENTS (commands) && self->target; i++)
    if (g_str_equal (name, commands[i].action))
      krait_window_read_run (self->window, krait_run_get_info (self->target)->id,
                             commands[i].command);
}

static void
on_popover_closed (KraitRunList *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_star_or_delete (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitRunList *self = KRAIT_RUN_LIST (widget);
  g_autoptr (GPtrArray) runs = list_targets (self);

  if (runs->len == 0)
    return;
  g_object_set (self, "selecting", FALSE, NULL);
  gtk_widget_grab_focus (widget);
  (g_str_has_prefix (name, "runs.delete") ? krait_run_delete
                                          : krait_run_toggle_stars) (self->window, runs);
}

static void
on_rename (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitRunList *self = KRAIT_RUN_LIST (widget);
  KraitRunRow *row = self->target ? get_cursor_row (self) : NULL;
  g_autofree char *current = row ? krait_run_dup_name (self->target) : NULL;

  if (row)
    krait_name_popover_ask (self->name_popover, GTK_WIDGET (row), current);
}

static void
on_named (KraitRunList *self, const char *title)
{
  if (self->target)
    krait_run_rename (self->window, self->target, title);
}

static void
on_menu (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitRunList *self = KRAIT_RUN_LIST (widget);

  if (!self->selecting)
    krait_popover_show_at (self->menu, krait_run_row_get_menu_button (get_cursor_row (self)));
}

static gboolean
is_shift_down (GtkWidget *widget)
{
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (widget));
  GdkDevice *keyboard = seat ? gdk_seat_get_keyboard (seat) : NULL;

  return keyboard && gdk_device_get_modifier_state (keyboard) & GDK_SHIFT_MASK;
}

static void
tick (KraitRunList *self, guint position)
{
  GtkSelectionModel *selection = GTK_SELECTION_MODEL (self->selection);
  guint from = MIN (position, self->last_ticked), to = MAX (position, self->last_ticked);

  if (is_shift_down (GTK_WIDGET (self)) && to < g_list_model_get_n_items (G_LIST_MODEL (selection)))
    gtk_selection_model_select_range (selection, from, to - from + 1, FALSE);
  else if (gtk_selection_model_is_selected (selection, position))
    gtk_selection_model_unselect_item (selection, position);
  else
    gtk_selection_model_select_item (selection, position, FALSE);
  self->last_ticked = position;
}

static void
on_activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitRunList *self = KRAIT_RUN_LIST (widget);

  if (self->selecting)
    tick (self, krait_shelf_get_cursor (self->shelf));
  else
    on_command (GTK_WIDGET (self), "runs.watch", NULL);
}

static void
on_selection_changed (KraitRunList *self)
{
  g_autoptr (GtkBitset) ticked =
      gtk_selection_model_get_selection (GTK_SELECTION_MODEL (self->selection));
  guint count = gtk_bitset_get_size (ticked);
  g_autofree char *text = g_strdup_printf (ngettext ("%u selected", "%u selected", count), count);

  gtk_label_set_label (self->count, text);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "runs.star-ticked", count > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "runs.delete-ticked", count > 0);
  if (count > 0 && !self->selecting)
    g_object_set (self, "selecting", TRUE, NULL);
  else if (self->selecting)
    krait_shelf_refresh (self->shelf);
}

static void
on_select_all (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_selection_model_select_all (GTK_SELECTION_MODEL (KRAIT_RUN_LIST (widget)->selection));
}

void
krait_run_list_attach (KraitRunList *self, KraitWindow *window, GListModel *runs)
{
  self->window = window;
  gtk_multi_selection_set_model (self->selection, runs);
  krait_shelf_set_kind (self->shelf,
                        &(KraitShelfKind){ KRAIT_TYPE_RUN_ROW, fill_row, .min_columns = 1,
                                           .max_columns = 1, .roomy_width = MAX_ROW_WIDTH,
                                           .max_width = MAX_ROW_WIDTH },
                        self);
  krait_shelf_set_items (self->shelf, G_LIST_MODEL (self->selection));
}

void
krait_run_list_reset (KraitRunList *self, gboolean numbered)
{
  if (numbered != self->numbered)
    g_object_set (self, "selecting", FALSE, NULL);
  self->numbered = numbered;
  set_target (self, NULL);
  krait_shelf_refresh (self->shelf);
  krait_shelf_go_to (self->shelf, 0);
}

static void
krait_run_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, KRAIT_RUN_LIST (object)->selecting);
}

static void
krait_run_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KraitRunList *self = KRAIT_RUN_LIST (object);

  if (self->selecting == g_value_get_boolean (value))
    return;
  self->selecting = !self->selecting;
  self->last_ticked = GTK_INVALID_LIST_POSITION;
  if (!self->selecting)
    gtk_selection_model_unselect_all (GTK_SELECTION_MODEL (self->selection));
  krait_shelf_refresh (self->shelf);
}

static gboolean
krait_run_list_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KRAIT_RUN_LIST (widget)->shelf));
}

static void
krait_run_list_finalize (GObject *object)
{
  g_clear_object (&KRAIT_RUN_LIST (object)->target);
  G_OBJECT_CLASS (krait_run_list_parent_class)->finalize (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_class_install_action (widget_class, commands[i].action, NULL, on_command);
  gtk_widget_class_install_action (widget_class, "runs.rename", NULL, on_rename);
  gtk_widget_class_install_action (widget_class, "runs.star", NULL, on_star_or_delete);
  gtk_widget_class_install_action (widget_class, "runs.unstar", NULL, on_star_or_delete);
  gtk_widget_class_install_action (widget_class, "runs.toggle-star", NULL, on_star_or_delete);
  gtk_widget_class_install_action (widget_class, "runs.star-ticked", NULL, on_star_or_delete);
  gtk_widget_class_install_action (widget_class, "runs.delete", NULL, on_star_or_delete);
  gtk_widget_class_install_action (widget_class, "runs.delete-ticked", NULL, on_star_or_delete);
  gtk_widget_class_install_action (widget_class, "runs.menu", NULL, on_menu);
  gtk_widget_class_install_action (widget_class, "runs.at-cursor", "s", on_at_cursor);
  gtk_widget_class_install_action (widget_class, "runs.activate", NULL, on_activate);
  gtk_widget_class_install_action (widget_class, "runs.select-all", NULL, on_select_all);
}

static void
krait_run_list_class_init (KraitRunListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = krait_run_list_get_property;
  object_class->set_property = krait_run_list_set_property;
  object_class->finalize = krait_run_list_finalize;
  widget_class->grab_focus = krait_run_list_grab_focus;
  g_object_class_install_property (
      object_class, PROP_SELECTING,
      g_param_spec_boolean ("selecting", NULL, NULL, FALSE, G_PARAM_READWRITE));
  install_actions (widget_class);

  g_type_ensure (KRAIT_TYPE_NAME_POPOVER);
  g_type_ensure (KRAIT_TYPE_SHELF);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-run-list.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitRunList, shelf);
  gtk_widget_class_bind_template_child (widget_class, KraitRunList, selection);
  gtk_widget_class_bind_template_child (widget_class, KraitRunList, count);
  gtk_widget_class_bind_template_child (widget_class, KraitRunList, menu);
  gtk_widget_class_bind_template_child (widget_class, KraitRunList, name_popover);
  gtk_widget_class_bind_template_callback (widget_class, on_popover_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_named);
}

static void
krait_run_list_init (KraitRunList *self)
{
  static const char *const keys[][2] = {
    { "Delete|KP_Delete", "runs.delete" },
    { "F2", "runs.rename" },
    { "<Control>d", "runs.toggle-star" },
    { "<Control>c", "runs.copy" },
    { "<Control>s", "runs.save" },
    { "Menu|<Shift>F10", "runs.menu" },
    { "<Control>e", "runs.export" },
    { "<Control>a", "runs.select-all" },
    { "Return|KP_Enter|space|<Shift>Return|<Shift>space", "runs.activate" },
  };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (keys[i][0]),
                                         gtk_named_action_new ("runs.at-cursor"), "s", keys[i][1]));
  gtk_widget_add_controller (GTK_WIDGET (self->shelf), controller);
  on_selection_changed (self);
}
