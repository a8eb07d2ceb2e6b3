#include "krait-setup.h"

#include "krait-error.h"
#include "krait-game.h"
#include "krait-text.h"

#include <glib/gi18n.h>

void
krait_setup_init (KraitSetup *self, const KraitGame *game, KraitLevel *level, guint64 seed)
{
  *self =
      (KraitSetup){ .game = game, .level = level ? krait_level_ref (level) : NULL, .seed = seed };
}

void
krait_setup_init_copy (KraitSetup *self, const KraitSetup *other)
{
  *self = *other;
  self->name = g_strdup (other->name);
  self->table = g_strdup (other->table);
  if (self->level)
    krait_level_ref (self->level);
}

void
krait_setup_clear (KraitSetup *self)
{
  g_clear_pointer (&self->level, krait_level_unref);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->table, g_free);
}

static gboolean
parse_choice (const KraitOption *option, const char *text, int *value, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);
  g_autofree char *shown = krait_text_excerpt (text);

  for (int i = 0; i < option->max; i++)
    {
      if (g_ascii_strcasecmp (text, option->choices[i].id) == 0)
        {
          *value = i + 1;
          return TRUE;
        }
      g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", option->choices[i].id);
    }

  return krait_fail (error, KRAIT_ERROR_INVALID, _ ("“%s” cannot be “%s”; it is one of: %s"),
                     option->id, shown, known->str);
}

static gboolean
parse_number (const KraitOption *option, const char *text, int *value, GError **error)
{
  guint64 number;

  if (!g_ascii_string_to_unsigned (text, 10, 1, option->max, &number, NULL))
    return krait_fail (error, KRAIT_ERROR_INVALID, _ ("“%s” must be a whole number from %d to %d"),
                       option->id, 1, option->max);
  *value = (int) number;
  return TRUE;
}

gboolean
krait_setup_set_option (KraitSetup *self, const char *id, const char *value, GError **error)
{
  g_autofree char *shown = krait_text_excerpt (id);

  for (guint i = 0; i < self->game->n_options; i++)
    {
      const KraitOption *option = &self->game->options[i];

      if (g_ascii_strcasecmp (id, option->id) == 0)
        return (option->choices ? parse_choice : parse_number) (option, value, &self->options[i],
                                                                error);
    }

  return krait_fail (error, KRAIT_ERROR_INVALID, _ ("%s has no option “%s”"), _ (self->game->name),
                     shown);
}

gboolean
krait_setup_set_options (KraitSetup *self, const char *text, GError **error)
{
  g_autofree char *copy = g_strdup (text);
  char *rest = NULL;

  for (char *word = strtok_r (copy, " ", &rest); word; word = strtok_r (NULL, " ", &rest))
    {
      g_auto (GStrv) pair = g_strsplit (word, "=", 2);

      if (!krait_setup_set_option (self, pair[0], pair[1] ? pair[1] : "", error))
        return FALSE;
    }
  return TRUE;
}

int
krait_setup_get_option (const KraitSetup *self, guint index)
{
  return self->options[index] > 0 ? self->options[index] : self->game->options[index].usual;
}

static char *
join_options (const KraitSetup *self, gboolean translated)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->game->n_options; i++)
    {
      const KraitOption *option = &self->game->options[i];
      int value = self->options[i];

      if (value == 0)
        continue;
      if (text->len > 0)
        g_string_append (text, translated ? " · " : " ");

      if (!translated)
        g_string_append_printf (text, "%s=", option->id);
      else if (!option->choices)
        g_string_append_printf (text, "%s ", _ (option->label));

      if (!option->choices)
        g_string_append_printf (text, "%d", value);
      else
        g_string_append (text, translated ? _ (option->choices[value - 1].label)
                                          : option->choices[value - 1].id);
    }
  return g_string_free (text, FALSE);
}

char *
krait_setup_dup_options (const KraitSetup *self)
{
  return join_options (self, FALSE);
}

/* It borrows from @self, and is not to be cleared. */
static KraitSetup
leave_out_preferences (const KraitSetup *self)
{
  KraitSetup rules = *self;

  for (guint i = 0; i < self->game->n_options; i++)
    if (self->game->options[i].is_preference)
      rules.options[i] = 0;
  return rules;
}

char *
krait_setup_describe_options (const KraitSetup *self)
{
  KraitSetup rules = leave_out_preferences (self);

  return join_options (&rules, TRUE);
}

char *
krait_setup_describe_group (const KraitSetup *self, const char *group)
{
  KraitSetup part = { self->game };

  for (guint i = 0; i < self->game->n_options; i++)
    if (g_strcmp0 (self->game->options[i].group, group) == 0)
      part.options[i] = self->options[i];
  return join_options (&part, TRUE);
}

void
krait_setup_adopt_preferences (KraitSetup *self, const char *options)
{
  KraitSetup own = { self->game };

  krait_setup_set_options (&own, options, NULL);
  for (guint i = 0; i < self->game->n_options; i++)
    if (self->game->options[i].is_preference)
      self->options[i] = own.options[i];
  krait_setup_prepare (self, NULL);
}

static char *
dup_name (const KraitSetup *self, const char *identity)
{
  g_autofree char *options = krait_setup_dup_options (self);

  return g_strdup_printf ("%s/%u/%s/%s", self->game->id, self->game->rules_version, identity,
                          options);
}

static void
update_names (KraitSetup *self)
{
  g_autofree char *identity = self->level ? krait_level_dup_identity (self->level) : g_strdup ("");
  KraitSetup rules = leave_out_preferences (self);

  g_free (self->name);
  g_free (self->table);
  self->name = dup_name (self, identity);
  self->table = dup_name (&rules, identity);
}

gboolean
krait_setup_prepare (KraitSetup *self, GError **error)
{
  if (self->level && !self->game->default_level)
    return krait_fail (error, KRAIT_ERROR_INVALID, _ ("%s is not played on levels"),
                       _ (self->game->name));
  if (!self->level && self->game->default_level)
    return krait_fail (error, KRAIT_ERROR_INVALID, _ ("%s needs a level"), _ (self->game->name));

  for (guint i = 0; i < self->game->n_options; i++)
    if (self->options[i] == self->game->options[i].usual)
      self->options[i] = 0;

  self->n_players = self->n_people = 1;
  self->ranks_by_time = FALSE;
  if (!self->game->prepare (self, error))
    return FALSE;

  update_names (self);
  return TRUE;
}

guint64
krait_setup_draw_seed (const KraitSetup *self)
{
  if (self->level && self->level->has_seed)
    return self->level->seed;
  return (guint64) g_random_int () << 32 | g_random_int ();
}
