#include "krait-setup-args.h"

#include "krait-arena.h"
#include "krait-error.h"
#include "krait-files.h"
#include "krait-games.h"
#include "krait-levels.h"

#include <glib/gi18n.h>

struct KraitSetupArgs
{
  char *level;
  char *seed;
  KraitDay day;
  GPtrArray *options; /* names and values in turn */
  GStringChunk *help;
};

static void
free_args (gpointer data)
{
  KraitSetupArgs *self = data;

  g_free (self->level);
  g_free (self->seed);
  g_ptr_array_unref (self->options);
  g_string_chunk_free (self->help);
  g_free (self);
}

static gboolean
take_option (const char *name, const char *value, gpointer data, GError **error)
{
  KraitSetupArgs *self = data;

  g_ptr_array_add (self->options, g_strdup (name + strlen ("--")));
  g_ptr_array_add (self->options, g_strdup (value));
  return TRUE;
}

static gboolean
take_day (const char *name, const char *value, gpointer data, GError **error)
{
  KraitSetupArgs *self = data;

  self->day = value ? krait_day_parse (value, error) : krait_day_today ();
  return self->day != KRAIT_NO_DAY;
}

static void
append_values (GString *text, const KraitOption *option)
{
  if (!option->choices)
    g_string_append_printf (text, "%s1-%d", text->len > 0 ? "|" : "", option->max);
  for (int i = 0; option->choices && i < option->max; i++)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "|" : "", option->choices[i].id);
}

/* Its label and its values, in every game that has an option of its name. */
static const char *
describe_option (KraitSetupArgs *self, const KraitOption *option)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (const KraitGame *const *game = krait_games_get_all (); *game; game++)
    for (guint i = 0; i < (*game)->n_options; i++)
      if (g_str_equal ((*game)->options[i].id, option->id))
        append_values (text, &(*game)->options[i]);
  g_string_prepend (g_string_prepend (text, ": "), _ (option->label));
  return g_string_chunk_insert (self->help, text->str);
}

static void
add_game_options (KraitSetupArgs *self, GOptionGroup *group)
{
  g_autoptr (GHashTable) added = g_hash_table_new (g_str_hash, g_str_equal);

  for (const KraitGame *const *game = krait_games_get_all (); *game; game++)
    for (guint i = 0; i < (*game)->n_options; i++)
      {
        const KraitOption *option = &(*game)->options[i];
        const GOptionEntry entries[] = {
          { option->id, 0, 0, G_OPTION_ARG_CALLBACK, take_option, describe_option (self, option),
            option->choices ? "…" : "N" },
          { NULL },
        };

        if (g_hash_table_add (added, (gpointer) option->id))
          g_option_group_add_entries (group, entries);
      }
}

KraitSetupArgs *
krait_setup_args_add (GOptionContext *context)
{
  KraitSetupArgs *self = g_new0 (KraitSetupArgs, 1);
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, self, free_args);
  const GOptionEntry entries[] = {
    { "level", 0, 0, G_OPTION_ARG_FILENAME, &self->level, N_ ("The level to play"),
      N_ ("NAME|FILE") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &self->seed, N_ ("The seed of the random numbers"), "N" },
    { "daily", 0, G_OPTION_FLAG_OPTIONAL_ARG, G_OPTION_ARG_CALLBACK, take_day,
      N_ ("The daily challenge of today, or of a date"), N_ ("[YYYY-MM-DD]") },
    { NULL },
  };

  self->options = g_ptr_array_new_with_free_func (g_free);
  self->help = g_string_chunk_new (64);
  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  g_option_group_add_entries (group, entries);
  add_game_options (self, group);
  g_option_context_set_main_group (context, group);
  return self;
}

gboolean
krait_setup_args_are_empty (const KraitSetupArgs *self)
{
  return !self->level && !self->seed && !self->day && self->options->len == 0;
}

gboolean
krait_setup_args_has_seed (const KraitSetupArgs *self)
{
  return self->seed != NULL;
}

const char *
krait_setup_args_get_level (const KraitSetupArgs *self)
{
  return self->level;
}

static gboolean
read_words (const KraitSetupArgs *self, const char *game, KraitSetup *setup, GError **error)
{
  setup->game = krait_games_find (game, error);
  if (!setup->game)
    return FALSE;

  if (self->day && (self->level || self->seed || self->options->len > 0))
    return krait_fail (
        error, KRAIT_ERROR_USAGE,
        _ ("--daily is the same for everyone, so it takes no level, seed or option"));
  if (self->day && !setup->game->default_level)
    return krait_fail (error, KRAIT_ERROR_USAGE, _ ("%s has no daily challenge"),
                       _ (setup->game->name));
  if (self->level && !setup->game->default_level)
    return krait_fail (error, KRAIT_ERROR_USAGE, _ ("%s is not played on levels"),
                       _ (setup->game->name));
  if (self->seed &&
      !g_ascii_string_to_unsigned (self->seed, 10, 0, G_MAXUINT64, &setup->seed, NULL))
    return krait_fail (error, KRAIT_ERROR_USAGE,
                       _ ("--seed must be a whole number from 0 to 18446744073709551615"));

  for (guint i = 0; i < self->options->len; i += 2)
    if (!krait_setup_set_option (setup, self->options->pdata[i], self->options->pdata[i + 1],
                                 error))
      return FALSE;
  return TRUE;
}

gboolean
krait_setup_args_check (const KraitSetupArgs *self, const char *game, GError **error)
{
  g_autoptr (GError) mistake = NULL;
  KraitSetup setup = { NULL };

  return read_words (self, game, &setup, &mistake) ||
         krait_fail (error, KRAIT_ERROR_USAGE, "%s", mistake->message);
}

gboolean
krait_setup_args_resolve (const KraitSetupArgs *self, const char *game, guint64 seed,
                          const char *folder, KraitSetup *setup, GError **error)
{
  g_autofree char *path =
      self->level && folder ? g_canonicalize_filename (self->level, folder) : NULL;
  const char *level;

  krait_setup_init (setup, NULL, NULL, seed);
  if (!krait_setup_args_check (self, game, error) || !read_words (self, game, setup, error))
    return FALSE;

  level = self->level ? self->level : setup->game->default_level;
  if (!level)
    return krait_setup_prepare (setup, error);

  if (self->day)
    setup->level = krait_arena_new (self->day);
  else
    setup->level = krait_levels_load (
        path && g_file_test (path, G_FILE_TEST_IS_REGULAR) ? path : level, error);
  if (!setup->level)
    return FALSE;
  if (!self->seed && setup->level->has_seed)
    setup->seed = setup->level->seed;

  if (krait_setup_prepare (setup, error))
    return TRUE;
  krait_files_prefix_error (error, level);
  return FALSE;
}
