#include "krait-setup-rows.h"

#include "krait-games.h"
#include "krait-level-library.h"
#include "krait-levels.h"
#include "krait-option-rows.h"

#include <glib/gi18n.h>

struct _KraitSetupRows
{
  AdwBin parent_instance;
  GSettings *settings;
  GStrv levels;
  AdwComboRow *level_row; /* NULL for a game without levels */
  KraitSetup chosen;      /* as in the rows */
  KraitSetup prepared;
  GError *level_error, *error;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (KraitSetupRows, krait_setup_rows, ADW_TYPE_BIN)

static void
prepare (KraitSetupRows *self)
{
  krait_setup_clear (&self->prepared);
  krait_setup_init_copy (&self->prepared, &self->chosen);
  g_clear_error (&self->error);

  if (self->level_error)
    self->error = g_error_copy (self->level_error);
  else
    krait_setup_prepare (&self->prepared, &self->error);
  g_signal_emit (self, changed_signal, 0);
}

const KraitSetup *
krait_setup_rows_get_setup (KraitSetupRows *self, GError **error)
{
  if (self->error)
    g_propagate_error (error, g_error_copy (self->error));
  return self->error ? NULL : &self->prepared;
}

const KraitGame *
krait_setup_rows_get_game (KraitSetupRows *self)
{
  return self->chosen.game;
}

static void
load_level (KraitSetupRows *self, const char *name)
{
  g_clear_pointer (&self->chosen.level, krait_level_unref);
  g_clear_error (&self->level_error);
  if (name)
    self->chosen.level = krait_levels_load (name, &self->level_error);
}

static void
on_level_chosen (AdwComboRow *row, GParamSpec *pspec, KraitSetupRows *self)
{
  const char *name = self->levels[adw_combo_row_get_selected (row)];

  g_settings_set_string (self->settings, "level", name);
  load_level (self, name);
  prepare (self);
}

/* More snakes than the level has starts for, say, are a wish for a board that has room. */
static void
choose_board_that_suits (KraitSetupRows *self)
{
  const char *const *boards = krait_levels_get_boards ();

  for (guint i = 0; boards[i] && self->error; i++)
    {
      g_auto (KraitSetup) trial = self->chosen;

      trial.level = krait_levels_load (boards[i], NULL);
      if (krait_setup_prepare (&trial, NULL))
        adw_combo_row_set_selected (self->level_row, i);
    }
}

static void
on_option_chosen (gpointer data)
{
  KraitSetupRows *self = data;
  g_autoptr (GVariant) all = g_settings_get_value (self->settings, "options");
  g_autoptr (GVariantDict) each = g_variant_dict_new (all);
  g_autofree char *options = krait_setup_dup_options (&self->chosen);

  g_variant_dict_insert (each, self->chosen.game->id, "s", options);
  g_settings_set_value (self->settings, "options", g_variant_dict_end (each));
  prepare (self);
  if (self->level_row && !self->level_error)
    choose_board_that_suits (self);
}

/* A file is listed by its name, so that none has to be read until it is chosen. */
static char *
name_level (const char *name)
{
  g_autoptr (KraitLevel) level = g_path_is_absolute (name) ? NULL : krait_levels_load (name, NULL);

  return level ? g_strdup (level->name) : krait_level_library_name_file (name);
}

static void
add_level_row (KraitSetupRows *self, GtkListBox *list)
{
  g_autofree char *remembered = g_settings_get_string (self->settings, "level");
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint selected = 0;

  g_strfreev (self->levels);
  self->levels = krait_levels_list ();
  for (guint i = 0; self->levels[i]; i++)
    {
      gtk_string_list_take (names, name_level (self->levels[i]));
      if (g_str_equal (self->levels[i], remembered))
        selected = i;
    }

  load_level (self, self->levels[selected]);
  self->level_row = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("Level"), "model", names,
                                  "selected", selected, NULL);
  g_signal_connect (self->level_row, "notify::selected", G_CALLBACK (on_level_chosen), self);
  gtk_list_box_append (list, GTK_WIDGET (self->level_row));
}

static void
build (KraitSetupRows *self)
{
  g_autofree char *id = g_settings_get_string (self->settings, "game");
  g_autoptr (GVariant) all = g_settings_get_value (self->settings, "options");
  const KraitGame *game = krait_games_find (id, NULL);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  const char *options;

  gtk_widget_add_css_class (list, "boxed-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Game Options"), -1);
  adw_bin_set_child (ADW_BIN (self), list);

  self->level_row = NULL;
  load_level (self, NULL);
  krait_setup_init (&self->chosen, game ? game : krait_games_get_all ()[0], NULL, 0);
  if (g_variant_lookup (all, self->chosen.game->id, "&s", &options))
    krait_setup_set_options (&self->chosen, options, NULL);

  if (self->chosen.game->default_level)
    add_level_row (self, GTK_LIST_BOX (list));
  krait_option_rows_append (GTK_LIST_BOX (list), &self->chosen, on_option_chosen, self);
  prepare (self);
}

void
krait_setup_rows_bind (KraitSetupRows *self, GSettings *settings)
{
  g_set_object (&self->settings, settings);
  build (self);
}

static void
krait_setup_rows_finalize (GObject *object)
{
  KraitSetupRows *self = KRAIT_SETUP_ROWS (object);

  g_clear_object (&self->settings);
  g_strfreev (self->levels);
  krait_setup_clear (&self->chosen);
  krait_setup_clear (&self->prepared);
  g_clear_error (&self->level_error);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (krait_setup_rows_parent_class)->finalize (object);
}

static void
krait_setup_rows_class_init (KraitSetupRowsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = krait_setup_rows_finalize;
  changed_signal = g_signal_new ("changed", KRAIT_TYPE_SETUP_ROWS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
krait_setup_rows_init (KraitSetupRows *self)
{
}
