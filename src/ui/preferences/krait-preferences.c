#include "krait-preferences.h"

#include "krait-compat.h"
#include "krait-effects.h"
#include "krait-feedback.h"
#include "krait-keys-group.h"
#include "krait-shortcuts.h"
#include "krait-style.h"
#include "krait-text.h"

#include <glib/gi18n.h>

static gboolean
id_to_index (GValue *value, GVariant *setting, gpointer ids)
{
  guint index = 0;

  g_ptr_array_find_with_equal_func (ids, g_variant_get_string (setting, NULL), g_str_equal, &index);
  g_value_set_uint (value, index);
  return TRUE;
}

static GVariant *
index_to_id (const GValue *value, const GVariantType *type, gpointer data)
{
  GPtrArray *ids = data;

  return g_value_get_uint (value) < ids->len
             ? g_variant_new_string (ids->pdata[g_value_get_uint (value)])
             : NULL;
}

/* The row's ID in @builder is the setting's key. @choices ends with a NULL id. */
static void
bind_choices (GtkBuilder *builder, GSettings *settings, const char *key, const KraitChoice *choices)
{
  GObject *row = gtk_builder_get_object (builder, key);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  GPtrArray *ids = g_ptr_array_new ();

  for (; choices->id; choices++)
    {
      gtk_string_list_append (labels, _ (choices->label));
      g_ptr_array_add (ids, (gpointer) choices->id);
    }
  adw_combo_row_set_model (ADW_COMBO_ROW (row), G_LIST_MODEL (labels));
  g_settings_bind_with_mapping (settings, key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                id_to_index, index_to_id, ids, (GDestroyNotify) g_ptr_array_unref);
}

static void
bind_board (GtkBuilder *builder, KraitWindow *window)
{
  static const KraitChoice styles[] = { { "smooth", N_ ("Smooth") },
                                        { "retro", N_ ("Retro") },
                                        { NULL } };
  GSettings *settings = krait_window_get_settings (window);
  g_autoptr (GArray) themes = g_array_new (TRUE, TRUE, sizeof (KraitChoice));
  GObject *whole_cells = gtk_builder_get_object (builder, "whole-cells");

  for (const KraitThemeFamily *theme = krait_theme_get_all (); theme->id; theme++)
    g_array_append_vals (themes, &(KraitChoice){ theme->id, theme->name }, 1);
  bind_choices (builder, settings, "display-style", styles);
  bind_choices (builder, settings, "theme", (KraitChoice *) themes->data);

  if (adw_style_manager_get_high_contrast (adw_style_manager_get_default ()))
    g_object_set (gtk_builder_get_object (builder, "theme"), "subtitle",
                  _ ("The system’s high contrast takes precedence"), NULL);

  if (adw_get_enable_animations (GTK_WIDGET (window)))
    g_settings_bind (settings, "whole-cells", whole_cells, "active", G_SETTINGS_BIND_DEFAULT);
  else
    {
      g_object_set (whole_cells, "active", TRUE, "sensitive", FALSE, NULL);
      g_object_set (gtk_builder_get_object (builder, "whole-cells-row"), "subtitle",
                    _ ("On, because the system reduces motion"), NULL);
    }
}

static void
play_sample (KraitWindow *window)
{
  krait_feedback_sound (window, KRAIT_CUE_SCORE);
}

static void
bind_sound (GtkBuilder *builder, KraitWindow *window)
{
  GSettings *settings = krait_window_get_settings (window);
  GObject *volume = gtk_builder_get_object (builder, "volume");

  g_settings_bind (settings, "mute", gtk_builder_get_object (builder, "mute"), "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "volume", volume, "value", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (volume, "notify::value", G_CALLBACK (play_sample), window,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static GVariant *
clean_name (const GValue *value, const GVariantType *type, gpointer data)
{
  g_autofree char *line = g_strstrip (krait_text_one_line (g_value_get_string (value)));

  return g_variant_new_take_string (
      g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), KRAIT_TEXT_MAX_NAME)));
}

static void
bind_name (GtkBuilder *builder, GSettings *settings)
{
  g_settings_bind_with_mapping (
      settings, "player-name", gtk_builder_get_object (builder, "player-name"), "text",
      G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET, NULL, clean_name,
      NULL, NULL);
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  static const KraitChoice buttons[] = { { "touch", N_ ("After a Touch") },
                                         { "always", N_ ("Always") },
                                         { "never", N_ ("Never") },
                                         { NULL } };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/games/krait/Krait/krait-preferences.ui");
  GSettings *settings = krait_window_get_settings (window);
  AdwPreferencesPage *pages[] = {
    ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "general")),
    ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "controls")), NULL
  };

  bind_name (builder, settings);
  bind_board (builder, window);
  bind_sound (builder, window);
  bind_choices (builder, settings, "screen-buttons", buttons);
  adw_preferences_page_add (pages[1], krait_keys_group_new (settings));
  krait_show_preferences (window, _ ("Preferences"), pages);
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  krait_shortcuts_show (window);
}

void
krait_preferences_add_actions (KraitWindow *window)
{
  static const GActionEntry entries[] = { { "preferences", on_preferences },
                                          { "shortcuts", on_shortcuts } };
  static const char *const keys[][2] = {
    { "<Control>comma", "win.preferences" },
    { "<Control>question", "win.shortcuts" },
    { "<Control>m", "win.mute" },
  };
  g_autoptr (GAction) mute = g_settings_create_action (krait_window_get_settings (window), "mute");
  GtkEventController *controller = gtk_shortcut_controller_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  g_action_map_add_action (G_ACTION_MAP (window), mute);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i][0]),
                          gtk_named_action_new (keys[i][1])));
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
