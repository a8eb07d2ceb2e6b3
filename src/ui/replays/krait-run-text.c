#include "krait-run-text.h"

#include "krait-games.h"
#include "krait-text.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

#define LEFT_TO_RIGHT_MARK 0x200e
#define RIGHT_TO_LEFT_MARK 0x200f

static const struct
{
  KraitMarks mark;
  const char *label;
} mark_labels[] = {
  { KRAIT_MARK_IMPORTED, NC_ ("run", "Imported") },
  { KRAIT_MARK_PRACTICE, NC_ ("run", "Practice") },
  { KRAIT_MARK_AUTOPILOT, NC_ ("run", "Autopilot") },
  { KRAIT_MARK_TOOL, NC_ ("run", "Scripted") },
  { KRAIT_MARK_CHOSEN_SEED, NC_ ("run", "Chosen seed") },
  { KRAIT_MARK_PAUSED, NC_ ("run", "Paused") },
  { KRAIT_MARK_CONTINUED, NC_ ("run", "Continued") },
};

static void
append_part (GString *list, const char *part)
{
  g_autofree char *line = krait_text_one_line (part);

  /* A line takes its direction from its first letter, which may be that of a player's name. */
  if (list->len == 0 && (guchar) line[0] > 0x7f)
    g_string_append_unichar (list, gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL
                                       ? RIGHT_TO_LEFT_MARK
                                       : LEFT_TO_RIGHT_MARK);
  else if (line[0] && list->len > 0)
    g_string_append (list, " · ");
  g_string_append (list, line);
}

static const char *
get_level_name (const KraitRunInfo *info, const KraitGame *game)
{
  return !game->default_level || info->level_name[0] ? info->level_name : _ ("Untitled Level");
}

static const char *
get_name (KraitRun *run)
{
  const KraitRunInfo *info = krait_run_get_info (run);
  const KraitGame *game = info->game[0] ? krait_games_find (info->game, NULL) : NULL;

  if (info->title[0])
    return info->title;
  if (!game || info->problem[0])
    return info->id;
  return game->default_level ? get_level_name (info, game) : _ (game->name);
}

char *
krait_run_dup_name (KraitRun *run)
{
  return krait_text_one_line (get_name (run));
}

char *
krait_run_describe_setup (KraitRun *run, const char *except)
{
  const KraitRunInfo *info = krait_run_get_info (run);
  KraitSetup setup = { info->game[0] ? krait_games_find (info->game, NULL) : NULL };
  g_autofree char *options = NULL;
  GString *text;

  if (!setup.game)
    return g_strdup ("");

  krait_setup_set_options (&setup, info->options, NULL);
  options = krait_setup_describe_options (&setup);

  text = g_string_new (NULL);
  if (g_strcmp0 (_ (setup.game->name), except) != 0)
    append_part (text, _ (setup.game->name));
  if (g_strcmp0 (get_level_name (info, setup.game), except) != 0)
    append_part (text, get_level_name (info, setup.game));
  append_part (text, options);
  return g_string_free (text, FALSE);
}

static void
append_standing (GString *text, const KraitRunInfo *info)
{
  if (info->result.outcome == KRAIT_WON)
    append_part (text, C_ ("run", "Won"));
  else if (info->result.outcome == KRAIT_UNFINISHED && info->game[0])
    append_part (text, C_ ("run", "Unfinished"));

  for (guint i = 0; i < G_N_ELEMENTS (mark_labels); i++)
    if (info->marks & mark_labels[i].mark)
      append_part (text, g_dpgettext2 (NULL, "run", mark_labels[i].label));
}

char *
krait_run_describe (KraitRun *run)
{
  const KraitRunInfo *info = krait_run_get_info (run);
  g_autofree char *setup = krait_run_describe_setup (run, get_name (run));
  GString *text = g_string_new (NULL);

  append_part (text, info->player);
  append_standing (text, info);
  append_part (text, setup);
  return g_string_free (text, FALSE);
}

char *
krait_run_dup_player (KraitRun *run)
{
  const KraitRunInfo *info = krait_run_get_info (run);

  if (info->player[0])
    return krait_text_one_line (info->player);
  return g_strdup (info->marks & KRAIT_MARK_IMPORTED ? _ ("Unknown Player") : _ ("You"));
}

char *
krait_run_describe_in_table (KraitRun *run)
{
  GString *text = g_string_new (NULL);

  append_part (text, krait_run_get_info (run)->title);
  append_standing (text, krait_run_get_info (run));
  return g_string_free (text, FALSE);
}

char *
krait_run_describe_date (KraitRun *run)
{
  gint64 date = krait_run_get_info (run)->date;
  g_autoptr (GDateTime) moment = date != 0 ? g_date_time_new_from_unix_local (date) : NULL;
  /* Translators: a date and time, as for strftime; this gives "2 Jan 2027, 18:30". */
  char *text = moment ? g_date_time_format (moment, _ ("%-d %b %Y, %H:%M")) : NULL;

  return text ? text : g_strdup ("");
}
