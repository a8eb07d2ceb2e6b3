#include "krait-screen-buttons.h"

#include "krait-bindings.h"
#include "krait-widget.h"

#include <glib/gi18n.h>

#define SPACING 6
#define HEIGHT 52
#define MAX_COLUMNS 3

struct _KraitScreenButtons
{
  GtkBox parent_instance;
};

static guint pressed_signal;

G_DEFINE_FINAL_TYPE (KraitScreenButtons, krait_screen_buttons, GTK_TYPE_BOX)

void
krait_grid_attach_direction (GtkGrid *grid, GtkWidget *child, KraitDirection direction)
{
  gtk_widget_set_direction (GTK_WIDGET (grid), GTK_TEXT_DIR_LTR);
  gtk_grid_attach (grid, child, krait_direction_offset (direction).x, direction != KRAIT_UP, 1, 1);
}

static void
emit (GtkWidget *button, gboolean is_down)
{
  GtkWidget *self = gtk_widget_get_ancestor (button, KRAIT_TYPE_SCREEN_BUTTONS);

  if (self)
    g_signal_emit (self, pressed_signal, 0,
                   GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "action")), is_down);
}

static void
on_begin (GtkGesture *gesture, double x, double y, GtkWidget *button)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_set_state_flags (button, GTK_STATE_FLAG_CHECKED, FALSE);
  emit (button, TRUE);
}

static void
on_end (GtkGesture *gesture, double x, double y, GtkWidget *button)
{
  gtk_widget_unset_state_flags (button, GTK_STATE_FLAG_CHECKED);
  emit (button, FALSE);
}

/* From assistive technology. */
static void
on_clicked (GtkWidget *button)
{
  emit (button, TRUE);
  emit (button, FALSE);
}

static GtkWidget *
new_face (const KraitAction *action)
{
  static const char *const arrows[] = { "go-up-symbolic", "go-next-symbolic", "go-down-symbolic",
                                        "go-previous-symbolic", NULL };
  const char *icon = action->icon ? action->icon : arrows[action->direction];
  GtkWidget *face;

  if (!icon)
    return g_object_new (GTK_TYPE_LABEL, "label", _ (action->label), "ellipsize",
                         PANGO_ELLIPSIZE_END, NULL);
  face = g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "pixel-size", 24, NULL);
  gtk_widget_set_direction (face, GTK_TEXT_DIR_LTR);
  return face;
}

static GtkWidget *
new_button (const KraitGame *game, guint index)
{
  const KraitAction *action = &game->actions[index];
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", new_face (action), "can-focus", FALSE,
                                    "height-request", HEIGHT, NULL);
  GtkGesture *touch = gtk_gesture_drag_new ();

  /* A button acts as the finger lands, so it must not click as the finger lifts. */
  krait_widget_ignore (button, GTK_TYPE_GESTURE);
  g_object_set_data (G_OBJECT (button), "action", GUINT_TO_POINTER (index));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (action->label), -1);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (touch), GTK_PHASE_CAPTURE);
  g_signal_connect (touch, "drag-begin", G_CALLBACK (on_begin), button);
  g_signal_connect (touch, "drag-end", G_CALLBACK (on_end), button);
  g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), NULL);
  gtk_widget_add_controller (button, GTK_EVENT_CONTROLLER (touch));
  return button;
}

static GtkGrid *
add_grid (GtkBox *self)
{
  GtkWidget *grid =
      g_object_new (GTK_TYPE_GRID, "row-spacing", SPACING, "column-spacing", SPACING,
                    "column-homogeneous", TRUE, "hexpand", TRUE, "valign", GTK_ALIGN_END, NULL);

  gtk_widget_set_direction (grid, GTK_TEXT_DIR_LTR);
  gtk_box_append (self, grid);
  return GTK_GRID (grid);
}

GtkWidget *
krait_screen_buttons_new (const KraitGame *game)
{
  GtkBox *self = g_object_new (KRAIT_TYPE_SCREEN_BUTTONS, "spacing", 3 * SPACING, "margin-start", 8,
                               "margin-end", 8, "margin-bottom", 8, NULL);
  GtkGrid *cross = NULL, *others;
  guint rest[KRAIT_MAX_ACTIONS], n_rest = 0, columns;

  for (guint i = 0; i < game->n_actions; i++)
    {
      KraitDirection direction = game->actions[i].direction;

      if (game->actions[i].kind == KRAIT_ACTION_AXIS)
        continue;
      if (krait_action_for_direction (game, direction) != (int) i)
        rest[n_rest++] = i;
      else
        {
          cross = cross ? cross : add_grid (self);
          krait_grid_attach_direction (cross, new_button (game, i), direction);
        }
    }

  others = n_rest > 0 ? add_grid (self) : NULL;
  columns = CLAMP ((n_rest + 1) / 2, 1, MAX_COLUMNS);
  for (guint i = 0; i < n_rest; i++)
    gtk_grid_attach (others, new_button (game, rest[i]), i % columns, i / columns,
                     i + 1 == n_rest ? columns - i % columns : 1, 1);
  return GTK_WIDGET (self);
}

static void
krait_screen_buttons_class_init (KraitScreenButtonsClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "screenbuttons");
  pressed_signal = g_signal_new ("pressed", KRAIT_TYPE_SCREEN_BUTTONS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);
}

static void
krait_screen_buttons_init (KraitScreenButtons *self)
{
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
}
