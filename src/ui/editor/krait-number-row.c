#include "krait-number-row.h"

#include "krait-widget.h"

struct _KraitNumberRow
{
  AdwActionRow parent_instance;
  GtkSpinButton *spin;
  gulong handler;
};

G_DEFINE_FINAL_TYPE (KraitNumberRow, krait_number_row, ADW_TYPE_ACTION_ROW)

void
krait_number_row_show (KraitNumberRow *self, int value, int least, int most)
{
  g_signal_handler_block (self->spin, self->handler);
  gtk_spin_button_set_range (self->spin, least, most);
  gtk_spin_button_set_value (self->spin, value);
  g_signal_handler_unblock (self->spin, self->handler);
}

int
krait_number_row_get_value (KraitNumberRow *self)
{
  return gtk_spin_button_get_value_as_int (self->spin);
}

static void
on_value_changed (KraitNumberRow *self)
{
  g_signal_emit_by_name (self, "changed");
}

/* A number counts as it is typed, without waiting for Enter or for the focus to move. */
static void
on_text_changed (GtkEditable *spin)
{
  GtkAdjustment *range = gtk_spin_button_get_adjustment (GTK_SPIN_BUTTON (spin));
  gint64 value;

  if (g_ascii_string_to_signed (gtk_editable_get_text (spin), 10,
                                (gint64) gtk_adjustment_get_lower (range),
                                (gint64) gtk_adjustment_get_upper (range), &value, NULL))
    gtk_adjustment_set_value (range, (double) value);
}

static void
on_title_changed (KraitNumberRow *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->spin), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)), -1);
}

static gboolean
krait_number_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KRAIT_NUMBER_ROW (widget)->spin));
}

static void
krait_number_row_class_init (KraitNumberRowClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = krait_number_row_grab_focus;
  g_signal_new ("changed", KRAIT_TYPE_NUMBER_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
krait_number_row_init (KraitNumberRow *self)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (0, 1, 1);

  self->spin = GTK_SPIN_BUTTON (spin);
  self->handler =
      g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_value_changed), self);
  g_signal_connect (spin, "changed", G_CALLBACK (on_text_changed), NULL);
  g_signal_connect (self, "notify::title", G_CALLBACK (on_title_changed), NULL);
  g_object_set (spin, "valign", GTK_ALIGN_CENTER, "width-chars", 4, "max-width-chars", 4,
                "enable-undo", FALSE, NULL);
  /* Scrolling down a panel must not change the numbers that pass under the pointer. */
  krait_widget_ignore (spin, GTK_TYPE_EVENT_CONTROLLER_SCROLL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), spin);
  gtk_widget_set_focusable (GTK_WIDGET (self), FALSE);
}
