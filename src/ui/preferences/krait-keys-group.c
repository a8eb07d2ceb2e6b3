#include "krait-keys-group.h"

#include "krait-bindings.h"
#include "krait-games.h"
#include "krait-key-names.h"

#include <glib/gi18n.h>

typedef struct
{
  AdwActionRow *row; /* NULL if no game needs it */
  GtkWidget *warning, *buttons[KRAIT_KEYS_PER_ACTION];
} Row;

struct _KraitKeysGroup
{
  AdwPreferencesGroup parent_instance;
  AdwComboRow *game_row, *seat_row;
  GtkButton *reset_button;
  Row rows[KRAIT_N_BINDABLE];

  GSettings *settings;
  GVariant *before_reset; /* until the next change */
  KraitBindings bindings;
  GtkWidget *listener; /* the button that waits for a key */
  KraitBinding wanted;
};

G_DEFINE_FINAL_TYPE (KraitKeysGroup, krait_keys_group, ADW_TYPE_PREFERENCES_GROUP)

static guint
get_seat (KraitKeysGroup *self)
{
  return MIN (adw_combo_row_get_selected (self->seat_row), self->bindings.n_seats - 1);
}

static char *
dup_clash (const KraitBindings *bindings, KraitBinding binding)
{
  g_autofree char *key = NULL;
  KraitBinding other;
  const char *action;

  if (!krait_bindings_find_clash (bindings, binding, &other))
    return NULL;
  key = krait_key_dup_name (krait_bindings_get_key (bindings, binding));
  action = krait_bindings_get_label (bindings, other.seat, other.action);
  if (other.seat == binding.seat || other.seat == KRAIT_SEAT_ALONE)
    /* Translators: a key, and an action such as "Up". */
    return g_strdup_printf (_ ("%s is also “%s”"), key, action);
  return g_strdup_printf (_ ("%s is also “%s” for player %u"), key, action, other.seat);
}

static void
show_button (KraitKeysGroup *self, GtkWidget *button, KraitBinding binding, gboolean clashes)
{
  const char *action = krait_bindings_get_label (&self->bindings, binding.seat, binding.action);
  guint16 key = krait_bindings_get_key (&self->bindings, binding);
  gboolean is_listening = button == self->listener;
  g_autofree char *name = is_listening ? g_strdup (_ ("Press a Key"))
                          : key        ? krait_key_dup_name (key)
                                       : g_strdup (C_ ("key", "None"));
  g_autofree char *spoken = g_strdup_printf (
      binding.slot == 0 ? _ ("%s, first key: %s") : _ ("%s, second key: %s"), action, name);

  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                  -1);
  (is_listening ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (button,
                                                                           "suggested-action");
  (clashes && !is_listening ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (button,
                                                                                       "error");
  (!key && !is_listening ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (button,
                                                                                    "dim-label");
}

static void
show_row (KraitKeysGroup *self, Row *row, guint seat, guint action)
{
  const char *label = krait_bindings_get_label (&self->bindings, seat, action);
  g_autoptr (GString) clashes = g_string_new (NULL);

  gtk_widget_set_visible (GTK_WIDGET (row->row), label != NULL);
  if (!label)
    return;

  for (guint slot = 0; slot < KRAIT_KEYS_PER_ACTION; slot++)
    {
      KraitBinding binding = { seat, action, slot };
      g_autofree char *clash = dup_clash (&self->bindings, binding);

      show_button (self, row->buttons[slot], binding, clash != NULL);
      if (clash)
        g_string_append_printf (clashes, "%s%s", clashes->len > 0 ? "\n" : "", clash);
    }
  g_object_set (row->row, "title", label, "subtitle", clashes->str, NULL);
  gtk_widget_set_visible (row->warning, clashes->len > 0);
}

static void
show_keys (KraitKeysGroup *self)
{
  for (guint action = 0; action < KRAIT_N_BINDABLE; action++)
    if (self->rows[action].row)
      show_row (self, &self->rows[action], get_seat (self), action);
  gtk_button_set_label (self->reset_button, self->before_reset ? _ ("Undo") : C_ ("keys", "Reset"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->reset_button),
                            self->before_reset || self->bindings.is_changed);
}

static void
stop_listening (KraitKeysGroup *self)
{
  self->listener = NULL;
  show_keys (self);
}

static void
on_key_button (KraitKeysGroup *self, GtkWidget *button)
{
  for (guint action = 0; action < KRAIT_N_BINDABLE; action++)
    for (guint slot = 0; slot < KRAIT_KEYS_PER_ACTION; slot++)
      if (self->rows[action].buttons[slot] == button)
        self->wanted = (KraitBinding){ get_seat (self), action, slot };

  gtk_widget_grab_focus (button);
  self->listener = self->listener == button ? NULL : button;
  show_keys (self);
}

static void
on_focus_changed (KraitKeysGroup *self, GParamSpec *pspec, GtkWidget *button)
{
  if (button == self->listener && !gtk_widget_has_focus (button))
    stop_listening (self);
}

/* These work the window, even during a game. */
static gboolean
is_reserved (guint keyval, GdkModifierType modifiers)
{
  return modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK) ||
         (keyval >= GDK_KEY_F1 && keyval <= GDK_KEY_F12) ||
         (keyval >= GDK_KEY_Control_L && keyval <= GDK_KEY_Hyper_R) || keyval == GDK_KEY_Tab ||
         keyval == GDK_KEY_ISO_Left_Tab || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;
}

static gboolean
on_key_pressed (KraitKeysGroup *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  if (!self->listener || is_reserved (keyval, modifiers))
    return GDK_EVENT_PROPAGATE;

  if (keyval != GDK_KEY_Escape)
    {
      g_clear_pointer (&self->before_reset, g_variant_unref);
      krait_bindings_change (&self->bindings, self->settings, self->wanted,
                             keyval == GDK_KEY_BackSpace ? 0 : keycode - KRAIT_KEYCODE_OFFSET);
    }
  stop_listening (self);
  return GDK_EVENT_STOP;
}

static void
on_reset (KraitKeysGroup *self)
{
  if (self->before_reset)
    {
      g_settings_set_value (self->settings, "keys", self->before_reset);
      g_clear_pointer (&self->before_reset, g_variant_unref);
      krait_bindings_load (&self->bindings, self->bindings.game, self->settings);
    }
  else
    {
      self->before_reset = g_settings_get_value (self->settings, "keys");
      krait_bindings_reset (&self->bindings, self->settings);
    }
  stop_listening (self);
}

static void
add_row (KraitKeysGroup *self, Row *row)
{
  row->row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "focusable", FALSE, NULL);
  row->warning = g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic",
                               "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (row->warning, "error");
  adw_action_row_add_suffix (row->row, row->warning);

  for (guint slot = 0; slot < KRAIT_KEYS_PER_ACTION; slot++)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "width-chars", 5, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "child", label, "valign", GTK_ALIGN_CENTER, NULL);

      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_key_button), self);
      g_signal_connect_swapped (button, "notify::has-focus", G_CALLBACK (on_focus_changed), self);
      adw_action_row_add_suffix (row->row, button);
      row->buttons[slot] = button;
    }
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (row->row));
}

static void
on_game_chosen (KraitKeysGroup *self)
{
  g_autoptr (GtkStringList) seats =
      gtk_string_list_new ((const char *[]){ _ ("Playing Alone"), NULL });

  g_clear_pointer (&self->before_reset, g_variant_unref);
  krait_bindings_load (&self->bindings,
                       krait_games_get_all ()[adw_combo_row_get_selected (self->game_row)],
                       self->settings);
  for (guint seat = 1; seat < self->bindings.n_seats; seat++)
    gtk_string_list_take (seats, g_strdup_printf (_ ("Player %u"), seat));
  adw_combo_row_set_model (self->seat_row, G_LIST_MODEL (seats));
  gtk_widget_set_visible (GTK_WIDGET (self->seat_row), self->bindings.n_seats > 1);
  stop_listening (self);
}

AdwPreferencesGroup *
krait_keys_group_new (GSettings *settings)
{
  KraitKeysGroup *self = g_object_new (KRAIT_TYPE_KEYS_GROUP, NULL);
  const KraitGame *const *games = krait_games_get_all ();
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autofree char *latest = g_settings_get_string (settings, "game");
  guint n_actions = 0, selected = 0;

  self->settings = g_object_ref (settings);
  for (guint i = 0; games[i]; i++)
    {
      gtk_string_list_append (names, _ (games[i]->name));
      n_actions = MAX (n_actions, games[i]->n_actions);
      selected = g_str_equal (games[i]->id, latest) ? i : selected;
    }
  for (guint action = 0; action < KRAIT_N_BINDABLE; action++)
    if (action < n_actions || action >= KRAIT_COMMAND_PAUSE)
      add_row (self, &self->rows[action]);

  g_object_set (self->game_row, "model", names, "selected", selected, NULL);
  on_game_chosen (self);
  g_signal_connect_swapped (self->game_row, "notify::selected", G_CALLBACK (on_game_chosen), self);
  g_signal_connect_swapped (self->seat_row, "notify::selected", G_CALLBACK (stop_listening), self);
  return ADW_PREFERENCES_GROUP (self);
}

static void
krait_keys_group_dispose (GObject *object)
{
  KraitKeysGroup *self = KRAIT_KEYS_GROUP (object);

  /* The rows report a change of selection as they go. */
  if (self->settings)
    {
      g_signal_handlers_disconnect_by_data (self->game_row, self);
      g_signal_handlers_disconnect_by_data (self->seat_row, self);
    }
  self->listener = NULL;
  g_clear_object (&self->settings);
  g_clear_pointer (&self->before_reset, g_variant_unref);
  G_OBJECT_CLASS (krait_keys_group_parent_class)->dispose (object);
}

static void
krait_keys_group_class_init (KraitKeysGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = krait_keys_group_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-keys-group.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitKeysGroup, game_row);
  gtk_widget_class_bind_template_child (widget_class, KraitKeysGroup, seat_row);
  gtk_widget_class_bind_template_child (widget_class, KraitKeysGroup, reset_button);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
}

static void
krait_keys_group_init (KraitKeysGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
