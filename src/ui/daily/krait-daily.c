#include "krait-daily.h"

#include "krait-arena.h"
#include "krait-levels.h"
#include "krait-replay-file.h"
#include "krait-result-card.h"
#include "krait-share-code.h"
#include "krait-text.h"

#include <glib/gi18n.h>

void
krait_daily_init_setup (KraitSetup *setup, KraitDay day)
{
  g_autoptr (KraitLevel) arena = krait_arena_new (day);

  krait_setup_init (setup, krait_levels_get_game (), arena, arena->seed);
  krait_setup_prepare (setup, NULL);
}

static char *
get_id (KraitDay day)
{
  g_autofree char *date = krait_day_to_text (day);

  return g_strconcat (date, KRAIT_REPLAY_SUFFIX, NULL);
}

KraitRun *
krait_daily_find_run (KraitWindow *window, KraitDay day)
{
  g_autofree char *id = get_id (day);

  return krait_run_library_find (krait_window_get_daily_runs (window), id);
}

/* The folder answers while the library is still loading. */
static gboolean
was_played (KraitWindow *window, KraitDay day)
{
  g_autofree char *id = get_id (day);
  g_autofree char *path = g_build_filename (
      krait_library_get_folder (KRAIT_LIBRARY (krait_window_get_daily_runs (window))), id, NULL);

  return krait_daily_find_run (window, day) || g_file_test (path, G_FILE_TEST_EXISTS);
}

void
krait_daily_show_streak (KraitWindow *window, GtkLabel *label)
{
  g_autofree char *text = NULL;
  KraitDay day = krait_day_today ();
  guint streak = 0;

  if (!krait_daily_find_run (window, day))
    day--;
  while (krait_daily_find_run (window, day - streak))
    streak++;

  text = g_strdup_printf (ngettext ("Streak: %u day", "Streak: %u days", streak), streak);
  gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), streak > 0);
}

char *
krait_daily_format_day (KraitDay day)
{
  g_autoptr (GDateTime) date = krait_day_to_date_time (day);

  /* Translators: a date such as "Sat 2 January 2027"; see g_date_time_format(). */
  return g_date_time_format (date, _ ("%a %-d %B %Y"));
}

char *
krait_daily_describe_result (const KraitResult *result)
{
  g_autofree char *time =
      krait_text_duration ((gint64) result->duration_ms * KRAIT_NS_PER_MS, FALSE);

  /* Translators: a score, and the time played. */
  return g_strdup_printf (ngettext ("%d point in %s", "%d points in %s", result->score),
                          result->score, time);
}

char *
krait_daily_describe (KraitWindow *window, KraitDay day)
{
  KraitRun *run = krait_daily_find_run (window, day);

  if (run && krait_run_get_info (run)->problem[0])
    return krait_text_one_line (krait_run_get_info (run)->problem);
  if (run)
    return krait_daily_describe_result (&krait_run_get_info (run)->result);
  return g_strdup (day == krait_day_today () ? _ ("Your first attempt counts") : _ ("Not played"));
}

static void
on_read_to_copy (KraitWindow *window, KraitReplay *stored, const char *id)
{
  g_autoptr (KraitReplay) replay = krait_replay_copy (stored);
  g_autofree char *result = krait_daily_describe_result (&replay->result);
  g_autofree char *date = krait_day_to_text (krait_day_from_number (replay->setup.seed));
  g_autoptr (GError) error = NULL;
  g_autofree char *code = NULL;
  g_autofree char *text = NULL;

  /* A name typed since the run was played is the one that friends should see. */
  g_free (replay->player);
  replay->player = g_settings_get_string (krait_window_get_settings (window), "player-name");
  replay->marks &= ~KRAIT_MARK_SUSPENDED;

  code = krait_share_code_write (&(KraitDocument){ .replay = replay }, &error);
  if (!code)
    {
      krait_window_show_error (window, _ ("Cannot Copy the Result"), error);
      return;
    }

  /* Translators: a date, a result such as "340 points in 1:23", and a share code. */
  text = g_strdup_printf (_ ("Krait daily challenge %s, %s\n%s"), date, result, code);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  krait_window_toast (window, "%s", _ ("Result copied"));
}

void
krait_daily_copy_result (KraitWindow *window, KraitDay day)
{
  g_autofree char *id = get_id (day);

  krait_window_read_from (window, krait_window_get_daily_runs (window), id, on_read_to_copy);
}

static gboolean
counts (const KraitReplay *replay)
{
  return !(replay->marks & (KRAIT_MARKS_UNRANKED | KRAIT_MARK_IMPORTED));
}

static void
on_saved (KraitWindow *window, KraitReplay *replay)
{
  g_autofree char *id = get_id (krait_day_from_number (replay->setup.seed));

  if (counts (replay))
    krait_run_library_save (krait_window_get_daily_runs (window), id, replay);
}

/* A run belongs to the day on which it begins, however long the board has stood ready. */
static void
on_changed (KraitAttempt *attempt)
{
  KraitReplay *replay = krait_session_get_replay (krait_attempt_get_session (attempt));

  if (replay->result.ticks == 0 && krait_day_from_number (replay->setup.seed) != krait_day_today ())
    replay->marks |= KRAIT_MARK_PRACTICE;
}

static void
on_copy_clicked (GtkWidget *button, gpointer day)
{
  krait_daily_copy_result (KRAIT_WINDOW (gtk_widget_get_root (button)), GPOINTER_TO_UINT (day));
}

static void
on_finished (KraitAttempt *attempt, KraitReplay *replay, KraitResultCard *card)
{
  GtkWidget *button;

  if (!counts (replay))
    return;

  button = gtk_button_new_with_mnemonic (_ ("_Copy Result"));
  gtk_widget_add_css_class (button, "pill");
  g_signal_connect (button, "clicked", G_CALLBACK (on_copy_clicked),
                    GUINT_TO_POINTER (krait_day_from_number (replay->setup.seed)));
  krait_result_card_add (card, button);
}

void
krait_daily_accompany (KraitWindow *window, KraitGamePage *page, KraitAttempt *attempt)
{
  KraitReplay *replay = krait_session_get_replay (krait_attempt_get_session (attempt));
  KraitDay day = krait_arena_find_day (&replay->setup);

  if (day == KRAIT_NO_DAY)
    return;

  if (replay->result.ticks == 0 && was_played (window, day))
    replay->marks |= KRAIT_MARK_PRACTICE;
  on_changed (attempt);

  krait_game_page_brief (
      page, counts (replay) ? _ ("Daily Challenge") : _ ("Daily Challenge · Practice"),
      _ ("Every fifth food brings a bonus that fades. Eat every 30 seconds, or starve."));
  g_signal_connect (attempt, "changed", G_CALLBACK (on_changed), NULL);
  g_signal_connect_object (attempt, "saved", G_CALLBACK (on_saved), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "finished", G_CALLBACK (on_finished), attempt, G_CONNECT_SWAPPED);
}
