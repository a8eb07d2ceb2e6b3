#include "krait-play-cards.h"

#include "krait-arena.h"
#include "krait-daily-page.h"
#include "krait-daily.h"
#include "krait-level-play.h"
#include "krait-midnight.h"
#include "krait-play-card.h"
#include "krait-run-text.h"
#include "krait-text.h"

#include <glib/gi18n.h>

struct _KraitPlayCards
{
  GtkBox parent_instance;
  KraitWindow *window;
  KraitPlayCard *suspended, *daily, *campaign;
  GtkLabel *streak;
  GtkProgressBar *levels_won;

  /* What the pictures show. */
  KraitRun *run;
  KraitDay day;
  int stage;
};

G_DEFINE_FINAL_TYPE (KraitPlayCards, krait_play_cards, GTK_TYPE_BOX)

/* With no card it would still take up the spacing around it. */
static void
show_card (KraitPlayCards *self, KraitPlayCard *card, gboolean visible)
{
  gtk_widget_set_visible (GTK_WIDGET (card), visible);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          self->run || gtk_widget_get_visible (GTK_WIDGET (self->daily)));
}

static void
on_picture_read (GObject *runs, GAsyncResult *result, gpointer data)
{
  g_autoptr (KraitThumbnail) thumbnail = data;
  g_autoptr (KraitReplay) replay =
      krait_run_library_read_finish (KRAIT_RUN_LIBRARY (runs), result, NULL);

  krait_thumbnail_show_replay (thumbnail, replay);
}

static void
describe_suspended (KraitPlayCards *self)
{
  const KraitRunInfo *info = krait_run_get_info (self->run);
  g_autofree char *whole_name = krait_run_dup_name (self->run);
  g_autofree char *name = krait_text_excerpt (whole_name);
  g_autofree char *time =
      krait_text_duration ((gint64) info->result.duration_ms * KRAIT_NS_PER_MS, FALSE);
  /* Translators: a level's name, a score, and the time played. */
  g_autofree char *standing =
      g_strdup_printf (_ ("%s · Score %d · %s"), name, info->result.score, time);

  krait_play_card_set_standing (self->suspended, standing);
  krait_run_library_read_async (krait_window_get_runs (self->window), info->id, on_picture_read,
                                g_object_ref (krait_play_card_get_thumbnail (self->suspended)));
}

static void
show_suspended (KraitPlayCards *self)
{
  KraitRun *run = krait_run_library_find_suspended (krait_window_get_runs (self->window));

  g_set_object (&self->run, run);
  if (run)
    describe_suspended (self);
  show_card (self, self->suspended, run != NULL);
}

/* A run in play is saved every few seconds, with the page out of sight. */
static void
on_runs_changed (KraitPlayCards *self)
{
  if (gtk_widget_get_mapped (gtk_widget_get_parent (GTK_WIDGET (self))))
    show_suspended (self);
}

static void
show_daily (gpointer data)
{
  KraitPlayCards *self = data;
  KraitDay today = krait_day_today ();
  g_autofree char *standing = krait_daily_describe (self->window, today);
  g_autoptr (KraitLevel) arena = today == self->day ? NULL : krait_arena_new (today);

  if (arena)
    krait_thumbnail_show_level (krait_play_card_get_thumbnail (self->daily), arena);
  self->day = today;
  krait_play_card_set_standing (self->daily, standing);
  krait_daily_show_streak (self->window, self->streak);
}

static void
show_campaign (KraitPlayCards *self, KraitProgress *progress)
{
  int stage = krait_progress_find_next (progress);
  g_autoptr (KraitLevel) level = krait_campaign_load (stage);
  /* Translators: the number and the name of the level that is next. */
  g_autofree char *title = g_strdup_printf (_ ("Campaign %d: %s"), stage + 1, level->name);
  g_autofree char *standing = krait_campaign_describe (progress);

  self->stage = stage;
  krait_thumbnail_show_level (krait_play_card_get_thumbnail (self->campaign), level);
  krait_play_card_set_title (self->campaign, title);
  krait_play_card_set_standing (self->campaign, standing);
  gtk_progress_bar_set_fraction (self->levels_won,
                                 (double) krait_progress_count_won (progress) / KRAIT_N_STAGES);
}

void
krait_play_cards_show (KraitPlayCards *self, const KraitGame *game)
{
  show_card (self, self->daily, game->default_level != NULL);
  show_card (self, self->campaign, game->default_level != NULL);
  show_suspended (self);
  show_daily (self);
}

static void
on_clicked (KraitPlayCards *self, KraitPlayCard *card)
{
  if (card == self->daily)
    krait_daily_page_open (self->window);
  else if (card == self->campaign)
    krait_level_play_stage (self->window, self->stage);
  else if (self->run)
    krait_window_read_run (self->window, krait_run_get_info (self->run)->id,
                           krait_game_page_continue);
}

static void
follow (KraitPlayCards *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

KraitPlayCards *
krait_play_cards_new (KraitWindow *window)
{
  KraitPlayCards *self = g_object_new (KRAIT_TYPE_PLAY_CARDS, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
  KraitProgress *progress = krait_window_get_progress (window);

  self->window = window;
  follow (self, krait_window_get_runs (window), "items-changed", G_CALLBACK (on_runs_changed));
  follow (self, krait_window_get_daily_runs (window), "loaded", G_CALLBACK (show_daily));
  krait_midnight_follow (self, show_daily);
  follow (self, progress, "changed", G_CALLBACK (show_campaign));
  if (krait_progress_is_loaded (progress))
    show_campaign (self, progress);
  return self;
}

static void
krait_play_cards_finalize (GObject *object)
{
  g_clear_object (&KRAIT_PLAY_CARDS (object)->run);
  G_OBJECT_CLASS (krait_play_cards_parent_class)->finalize (object);
}

static void
krait_play_cards_class_init (KraitPlayCardsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = krait_play_cards_finalize;
}

static KraitPlayCard *
add_card (KraitPlayCards *self, const char *title, const char *icon_name, gpointer extra)
{
  KraitPlayCard *card = krait_play_card_new (title, icon_name, extra);

  follow (self, card, "clicked", G_CALLBACK (on_clicked));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (card));
  return card;
}

static void
krait_play_cards_init (KraitPlayCards *self)
{
  self->streak = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "css-classes",
                               (const char *[]){ "caption", "accent", NULL }, NULL);
  self->levels_won = g_object_new (GTK_TYPE_PROGRESS_BAR, "margin-top", 3, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->levels_won), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Levels Won"), -1);

  self->suspended = add_card (self, _ ("_Continue"), "media-playback-start-symbolic", NULL);
  self->daily = add_card (self, _ ("Daily Challenge"), "go-next-symbolic", self->streak);
  self->campaign =
      add_card (self, _ ("Campaign"), "media-playback-start-symbolic", self->levels_won);
}
