#include "krait-run-list.h"

#include "krait-name-popover.h"
#include "krait-run-commands.h"
#include "krait-run-row.h"
#include "krait-run-text.h"

#include <glib/gi18n.h>

struct _KraitRunList
{
  GtkBox parent_instance;
  GtkWidget *view;
  GtkNoSelection *runs;
  GtkMultiSelection *selection; /* the ticks; the view's own selection would follow the focus */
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

/* The row inside one of the view's own children. */
static KraitRunRow *
get_row (GtkWidget *child)
{
  GtkWidget *row = child ? gtk_widget_get_first_child (child) : NULL;

  return KRAIT_IS_RUN_ROW (row) && krait_run_row_get_run (KRAIT_RUN_ROW (row)) ? KRAIT_RUN_ROW (row)
                                                                               : NULL;
}

static KraitRunRow *
find_row (KraitRunList *self, KraitRun *run)
{
  for (GtkWidget *child = gtk_widget_get_first_child (self->view); child;
       child = gtk_widget_get_next_sibling (child))
    if (get_row (child) && krait_run_row_get_run (get_row (child)) == run)
      return get_row (child);
  return NULL;
}

static void
style_row (KraitRunList *self, KraitRunRow *row)
{
  gboolean ticked = gtk_selection_model_is_selected (GTK_SELECTION_MODEL (self->selection),
                                                     krait_run_row_get_position (row));

  krait_run_row_set_style (row, self->numbered, self->selecting, ticked);
}

static void
style_rows (KraitRunList *self)
{
  for (GtkWidget *child = gtk_widget_get_first_child (self->view); child;
       child = gtk_widget_get_next_sibling (child))
    if (get_row (child))
      style_row (self, get_row (child));
}

static void
on_setup (KraitRunList *self, GtkListItem *item)
{
  gtk_list_item_set_selectable (item, FALSE); /* or the focus would follow the pointer */
  krait_run_row_new (
      item, krait_library_get_folder (KRAIT_LIBRARY (krait_window_get_runs (self->window))));
}

static void
on_bind (KraitRunList *self, GtkListItem *item)
{
  style_row (self, KRAIT_RUN_ROW (gtk_list_item_get_child (item)));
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
set_target_at (KraitRunList *self, guint position)
{
  g_autoptr (KraitRun) run = g_list_model_get_item (G_LIST_MODEL (self->selection), position);

  set_target (self, run);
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

static guint
find_target (KraitRunList *self)
{
  KraitRunRow *row = find_row (self, self->target);

  return row ? krait_run_row_get_position (row) : 0;
}

/* A changed run is a new item, and GTK lets the focus go with the old one. */
static void
focus_position (KraitRunList *self, guint position)
{
  guint n_runs = g_list_model_get_n_items (G_LIST_MODEL (self->selection));
  g_autoptr (KraitRun) run =
      g_list_model_get_item (G_LIST_MODEL (self->selection), MIN (position, n_runs - 1));
  KraitRunRow *row = find_row (self, run);

  if (run)
    gtk_widget_grab_focus (row ? GTK_WIDGET (row) : self->view);
}

static void
on_popover_closed (KraitRunList *self)
{
  focus_position (self, find_target (self));
}

static void
apply_to_targets (GtkWidget *widget, void (*command) (KraitWindow *window, GPtrArray *runs))
{
  KraitRunList *self = KRAIT_RUN_LIST (widget);
  g_autoptr (GPtrArray) runs = list_targets (self);
  guint position = find_target (self);

  if (runs->len == 0)
    return;
  g_object_set (self, "selecting", FALSE, NULL);
  command (self->window, runs);
  focus_position (self, position);
}

static void
on_star (GtkWidget *widget, const char *name, GVariant *position)
{
  if (position)
    set_target_at (KRAIT_RUN_LIST (widget), g_variant_get_uint32 (position));
  apply_to_targets (widget, krait_run_toggle_stars);
}

static void
on_delete (GtkWidget *widget, const char *name, GVariant *parameter)
{
  apply_to_targets (widget, krait_run_delete);
}

static void
on_rename (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitRunList *self = KRAIT_RUN_LIST (widget);
  KraitRunRow *row = find_row (self, self->target);
  g_autofree char *current = row ? krait_run_dup_name (self->target) : NULL;

  if (row)
    krait_name_popover_ask (self->name_popover, GTK_WIDGET (row), current);
}

static void
on_named (KraitRunList *self, const char *title)
{
  guint position = find_target (self);

  krait_run_rename (self->window, self->target, title);
  focus_position (self, position);
}

static void
on_menu (GtkWidget *widget, const char *name, GVariant *position)
{
  KraitRunList *self = KRAIT_RUN_LIST (widget);
  KraitRunRow *row;

  if (position)
    set_target_at (self, g_variant_get_uint32 (position));
  row = find_row (self, self->target);
  if (row && !self->selecting)
    krait_popover_show_at (self->menu, krait_run_row_get_menu_button (row));
}

/* A key acts on the row that has the focus. */
static gboolean
on_key (GtkWidget *view, GVariant *unused, gpointer action)
{
  KraitRunList *self = KRAIT_RUN_LIST (gtk_widget_get_ancestor (view, KRAIT_TYPE_RUN_LIST));
  KraitRunRow *row = get_row (gtk_widget_get_focus_child (view));

  set_target (self, row ? krait_run_row_get_run (row) : NULL);
  return gtk_widget_activate_action (view, action, NULL);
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

  if (is_shift_down (self->view) && to < g_list_model_get_n_items (G_LIST_MODEL (selection)))
    gtk_selection_model_select_range (selection, from, to - from + 1, FALSE);
  else if (gtk_selection_model_is_selected (selection, position))
    gtk_selection_model_unselect_item (selection, position);
  else
    gtk_selection_model_select_item (selection, position, FALSE);
  self->last_ticked = position;
}

static void
on_activate (KraitRunList *self, guint position)
{
  set_target_at (self, position);
  if (self->selecting)
    tick (self, position);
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
    style_rows (self);
}

static void
on_select_all (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_selection_model_select_all (GTK_SELECTION_MODEL (KRAIT_RUN_LIST (widget)->selection));
}

/* GTK 4.8 jumps to the end of a long list that is scrolled twice without a layout in between. */
static gboolean
on_scroll (KraitRunList *self)
{
  graphene_rect_t at;

  if (gtk_widget_compute_bounds (self->view, gtk_widget_get_parent (self->view), &at))
    {
      gtk_widget_measure (self->view, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (self->view,
                                &(GtkAllocation){ (int) at.origin.x, (int) at.origin.y,
                                                  (int) at.size.width, (int) at.size.height },
                                -1);
    }
  return GDK_EVENT_PROPAGATE;
}

void
krait_run_list_attach (KraitRunList *self, KraitWindow *window, GListModel *runs)
{
  self->window = window;
  gtk_no_selection_set_model (self->runs, runs);
  gtk_multi_selection_set_model (self->selection, runs);
}

void
krait_run_list_reset (KraitRunList *self, gboolean numbered)
{
  if (numbered != self->numbered)
    g_object_set (self, "selecting", FALSE, NULL);
  self->numbered = numbered;
  set_target (self, NULL);
  style_rows (self);
  gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", 0);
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
  style_rows (self);
}

static gboolean
krait_run_list_grab_focus (GtkWidget *widget)
{
  KraitRunList *self = KRAIT_RUN_LIST (widget);

  focus_position (self, find_target (self));
  return TRUE;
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
  gtk_widget_class_install_action (widget_class, "runs.star", NULL, on_star);
  gtk_widget_class_install_action (widget_class, "runs.unstar", NULL, on_star);
  gtk_widget_class_install_action (widget_class, "runs.toggle-star", NULL, on_star);
  gtk_widget_class_install_action (widget_class, "runs.star-at", "u", on_star);
  gtk_widget_class_install_action (widget_class, "runs.star-ticked", NULL, on_star);
  gtk_widget_class_install_action (widget_class, "runs.delete", NULL, on_delete);
  gtk_widget_class_install_action (widget_class, "runs.delete-ticked", NULL, on_delete);
  gtk_widget_class_install_action (widget_class, "runs.menu", NULL, on_menu);
  gtk_widget_class_install_action (widget_class, "runs.menu-at", "u", on_menu);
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
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-run-list.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitRunList, view);
  gtk_widget_class_bind_template_child (widget_class, KraitRunList, runs);
  gtk_widget_class_bind_template_child (widget_class, KraitRunList, selection);
  gtk_widget_class_bind_template_child (widget_class, KraitRunList, count);
  gtk_widget_class_bind_template_child (widget_class, KraitRunList, menu);
  gtk_widget_class_bind_template_child (widget_class, KraitRunList, name_popover);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_popover_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_named);
}

static void
krait_run_list_init (KraitRunList *self)
{
  static const char *const keys[][2] = {
    { "Delete|KP_Delete", "runs.delete" }, { "F2", "runs.rename" },
    { "<Control>d", "runs.toggle-star" },  { "<Control>c", "runs.copy" },
    { "<Control>s", "runs.save" },         { "Menu|<Shift>F10", "runs.menu" },
    { "<Control>a", "runs.select-all" },
  };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i][0]),
                          gtk_callback_action_new (on_key, (gpointer) keys[i][1], NULL)));
  gtk_widget_add_controller (self->view, controller);
  on_selection_changed (self);
}
