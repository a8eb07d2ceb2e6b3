#include "krait-level-play.h"

#include "krait-editor.h"
#include "krait-levels.h"
#include "krait-medals.h"
#include "krait-result-card.h"
#include "krait-text.h"

#include <glib/gi18n.h>

#define MEDAL_SIZE 36

void
krait_level_play (KraitWindow *window, KraitLevel *level)
{
  g_auto (KraitSetup) setup = { NULL };
  g_autoptr (GError) error = NULL;

  krait_setup_init (&setup, krait_levels_get_game (), level, 0);
  setup.seed = krait_setup_draw_seed (&setup);
  if (krait_setup_prepare (&setup, &error))
    krait_game_page_open (window, &(KraitPlayRequest){ &setup });
  else
    krait_window_show_error (window, _ ("Cannot Play This Level"), error);
}

void
krait_level_play_stage (KraitWindow *window, int stage)
{
  g_autoptr (KraitLevel) level = krait_campaign_load (stage);

  krait_level_play (window, level);
}

void
krait_level_open (KraitWindow *window, KraitLevel *level)
{
  g_autoptr (GError) error = NULL;

  if (krait_level_check_playable (level, &error))
    {
      krait_level_library_import (krait_window_get_levels (window), level);
      krait_level_play (window, level);
    }
  else
    {
      krait_editor_open (window, level, NULL);
      krait_window_toast (window, "%s", error->message);
    }
}

char *
krait_campaign_describe (KraitProgress *progress)
{
  int won = krait_progress_count_won (progress), medals = krait_progress_count_medals (progress);
  g_autofree char *levels_text = g_strdup_printf (
      ngettext ("%d of %d level won", "%d of %d levels won", KRAIT_N_STAGES), won, KRAIT_N_STAGES);
  g_autofree char *medals_text = g_strdup_printf (
      ngettext ("%d of %d medal", "%d of %d medals", (gulong) KRAIT_N_STAGES * KRAIT_N_MEDALS),
      medals, KRAIT_N_STAGES * KRAIT_N_MEDALS);

  return g_strjoin (" · ", levels_text, medals_text, NULL);
}

static char *
describe_mark (const KraitLevel *level, KraitMedal medal)
{
  int mark = level->medals[medal - KRAIT_MEDAL_BRONZE];

  /* Translators: what a medal asks for, where any win will do. */
  if (mark == 0)
    return g_strdup (krait_level_award (level, TRUE, 0, G_MAXUINT32) == medal ? _ ("Win") : "–");
  if (krait_level_medals_are_times (level))
    return krait_text_duration (mark * KRAIT_NS_PER_SECOND, FALSE);
  return g_strdup_printf ("%d", mark);
}

static GtkWidget *
new_podium (const KraitLevel *level, KraitMedal earned)
{
  GtkWidget *grid =
      g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 3, NULL);
  KraitMedals *medals =
      g_object_new (KRAIT_TYPE_MEDALS, "height-request", MEDAL_SIZE, "hexpand", TRUE, NULL);

  krait_medals_set_earned (medals, earned);
  gtk_grid_attach (GTK_GRID (grid), GTK_WIDGET (medals), 0, 0, KRAIT_N_MEDALS, 1);
  for (int i = 0; i < KRAIT_N_MEDALS; i++)
    {
      g_autofree char *mark = describe_mark (level, KRAIT_MEDAL_BRONZE + i);
      GtkWidget *label = gtk_label_new (mark);

      gtk_widget_add_css_class (label, "caption");
      gtk_grid_attach (GTK_GRID (grid), label, i, 1, 1, 1);
    }
  return grid;
}

static void
on_next (GtkWidget *button, gpointer stage)
{
  KraitWindow *window = KRAIT_WINDOW (gtk_widget_get_root (button));

  krait_window_pop (window);
  krait_level_play_stage (window, GPOINTER_TO_INT (stage));
}

/* After the last stage, the way on is to the first that is not won yet. */
static GtkWidget *
new_way_on (KraitProgress *progress, int stage)
{
  int next = stage + 1 < KRAIT_N_STAGES ? stage + 1 : krait_progress_find_next (progress);
  GtkWidget *widget;

  if (stage + 1 == KRAIT_N_STAGES && krait_progress_count_won (progress) == KRAIT_N_STAGES)
    {
      widget = gtk_label_new (_ ("Campaign Complete"));
      gtk_widget_add_css_class (widget, "title-3");
      return widget;
    }

  widget = gtk_button_new_with_mnemonic (_ ("_Next Level"));
  gtk_widget_add_css_class (widget, "pill");
  gtk_widget_add_css_class (widget, "suggested-action");
  gtk_widget_set_margin_top (widget, 6);
  g_signal_connect (widget, "clicked", G_CALLBACK (on_next), GINT_TO_POINTER (next));
  return widget;
}

static void
on_finished (KraitAttempt *attempt, const KraitReplay *run, KraitResultCard *card, GtkWidget *page)
{
  KraitWindow *window = KRAIT_WINDOW (gtk_widget_get_root (page));
  const KraitLevel *level = run->setup.level;
  const KraitResult *result = &run->result;
  g_autofree char *options = krait_setup_dup_options (&run->setup);
  int stage = krait_campaign_find (&run->setup);
  gboolean won = result->outcome == KRAIT_WON;

  if (stage >= 0)
    krait_progress_record (krait_window_get_progress (window), run);
  if (run->marks & KRAIT_MARKS_UNRANKED || options[0])
    return;
  if (krait_level_has_medals (level))
    krait_result_card_add (card, new_podium (level, krait_level_award (level, won, result->score,
                                                                       result->duration_ms)));
  if (stage >= 0 && won)
    krait_result_card_add (card, new_way_on (krait_window_get_progress (window), stage));
  if (stage < 0 && krait_level_get_proof (level))
    krait_result_card_add (card,
                           g_object_new (GTK_TYPE_BUTTON, "label", _ ("Race the A_uthor"),
                                         "use-underline", TRUE, "action-name", "game.race-author",
                                         "css-classes", (const char *[]){ "pill", NULL }, NULL));
}

static void
name_result_to_beat (KraitGamePage *page, const KraitSetup *setup)
{
  const KraitProof *proof = krait_level_get_proof (setup->level);
  g_autofree char *options = krait_setup_dup_options (setup);
  g_autofree char *result = NULL;
  g_autofree char *text = NULL;

  if (!proof || options[0])
    return;
  result = krait_result_format (
      &(KraitResult){ KRAIT_WON, proof->score, .duration_ms = proof->duration_ms },
      setup->ranks_by_time);
  /* Translators: a time or a score. */
  text = g_strdup_printf (_ ("Author’s best: %s"), result);
  krait_game_page_brief (page, text, NULL);
}

static void
brief (KraitGamePage *page, const KraitLevel *level, int stage)
{
  g_autofree char *gold = describe_mark (level, KRAIT_MEDAL_GOLD);
  /* Translators: the last is a time or a score. */
  g_autofree char *place =
      g_strdup_printf (_ ("Level %d of %d · Gold: %s"), stage + 1, KRAIT_N_STAGES, gold);

  krait_game_page_brief (page, place, _ (krait_campaign_get_stage (stage)->hint));
}

void
krait_level_accompany (KraitWindow *window, KraitGamePage *page, KraitAttempt *attempt)
{
  const KraitSetup *setup = &krait_game_page_get_replay (page)->setup;
  int stage = krait_campaign_find (setup);

  if (setup->level)
    g_signal_connect_object (page, "finished", G_CALLBACK (on_finished), attempt,
                             G_CONNECT_SWAPPED);
  if (setup->level && stage >= 0)
    brief (page, setup->level, stage);
  else if (setup->level)
    name_result_to_beat (page, setup);
}
