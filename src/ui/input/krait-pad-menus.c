#include "krait-pad-menus.h"

static gboolean
// NOLINTNEXTLINE(misc-no-recursion): alternatives nest only as deep as one shortcut has keys
is_triggered (GtkShortcutTrigger *trigger, guint keyval)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    return is_triggered (gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger)),
                         keyval) ||
           is_triggered (gtk_alternative_trigger_get_second (GTK_ALTERNATIVE_TRIGGER (trigger)),
                         keyval);
  return GTK_IS_KEYVAL_TRIGGER (trigger) &&
         gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) == keyval &&
         gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) == 0;
}

static gboolean
run_shortcut (GtkWidget *widget, GListModel *shortcuts, guint keyval)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (is_triggered (gtk_shortcut_get_trigger (shortcut), keyval) &&
          gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                        GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                        gtk_shortcut_get_arguments (shortcut)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
offer_key (GtkWidget *widget, guint keyval)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  gboolean is_used = FALSE;

  for (guint i = 0; !is_used && i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller))
        is_used = run_shortcut (widget, G_LIST_MODEL (controller), keyval);
      /* Only Krait's own canvases: GTK's handlers would ask for the event behind the key. */
      else if (GTK_IS_EVENT_CONTROLLER_KEY (controller) && GTK_IS_DRAWING_AREA (widget))
        {
          g_signal_emit_by_name (controller, "key-pressed", keyval, 0, 0, &is_used);
          g_signal_emit_by_name (controller, "key-released", keyval, 0, 0);
        }
    }
  return is_used;
}

/* GTK 4 cannot be sent a made-up event, so this goes the way that one would. */
static gboolean
press (GtkWidget *focus, guint keyval)
{
  for (GtkWidget *widget = focus; widget; widget = gtk_widget_get_parent (widget))
    {
      g_autoptr (GtkWidget) held = g_object_ref (widget); /* the key may close it */

      if (offer_key (held, keyval))
        return TRUE;
    }
  return FALSE;
}

static void
move_focus (GtkWidget *focus, GtkDirectionType direction)
{
  g_signal_emit_by_name (gtk_widget_get_native (focus), "move-focus", direction);
}

/* Left and right change a value, and up and down always lead away from it. */
static void
steer (GtkWidget *focus, KraitDirection direction)
{
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left };
  GtkWidget *number = gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON);
  gboolean is_upright = direction == KRAIT_UP || direction == KRAIT_DOWN;

  if (is_upright && (number || GTK_IS_RANGE (focus) || GTK_IS_EDITABLE (focus)))
    move_focus (focus, direction == KRAIT_UP ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
  else if (number)
    press (number, direction == KRAIT_RIGHT ? GDK_KEY_Up : GDK_KEY_Down);
  else
    press (focus, arrows[direction]);
}

static void
go_back (GtkWindow *window, GtkWidget *focus)
{
  GtkWidget *popover = gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER);

  if (popover)
    gtk_popover_popdown (GTK_POPOVER (popover));
  else if (!press (focus, GDK_KEY_Escape))
    gtk_widget_activate_action (GTK_WIDGET (window), "win.back", NULL);
}

void
krait_pad_work_menus (GtkWindow *window, const KraitPadEvent *event)
{
  GtkWidget *focused = gtk_window_get_focus (window);
  g_autoptr (GtkWidget) focus = g_object_ref (focused ? focused : GTK_WIDGET (window));

  gtk_window_set_focus_visible (window, TRUE);
  if (event->kind != KRAIT_PAD_BUTTON)
    steer (focus, event->code);
  else if (event->code == BTN_SOUTH && !gtk_widget_activate (focus))
    press (focus, GDK_KEY_space);
  else if (event->code == BTN_EAST)
    go_back (window, focus);
  else if (event->code == BTN_TL || event->code == BTN_TR)
    move_focus (focus, event->code == BTN_TL ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
  else if (event->code == BTN_START || event->code == BTN_SELECT)
    press (GTK_WIDGET (window), GDK_KEY_F10);
}
