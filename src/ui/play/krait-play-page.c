#include "krait-play-page.h"

#include "krait-bindings.h"
#include "krait-columns.h"
#include "krait-game-chooser.h"
#include "krait-game-page.h"
#include "krait-play-cards.h"
#include "krait-result-card.h"
#include "krait-setup-rows.h"
#include "krait-style.h"
#include "krait-thumbnail.h"

#include <glib/gi18n.h>

struct _KraitPlayPage
{
  AdwBin parent_instance;
  KraitGameChooser *chooser;
  KraitThumbnail *preview;
  GtkLabel *heading, *tagline, *standing;
  GtkWidget *play_button;
  GtkBox *column;
  KraitPlayCards *cards;
  KraitSetupRows *rows;
  KraitWindow *window;
  KraitSetup next; /* what the preview shows; its game is NULL if there is none */
};

G_DEFINE_FINAL_TYPE (KraitPlayPage, krait_play_page, ADW_TYPE_BIN)

static void
show_best (KraitPlayPage *self)
{
  KraitRun *best =
      krait_run_library_find_best (krait_window_get_runs (self->window), self->next.table, NULL);
  g_autofree char *result =
      best ? krait_result_format (&krait_run_get_info (best)->result, self->next.ranks_by_time)
           : NULL;
  g_autofree char *text = best ? g_strdup_printf (_ ("Your best is %s"), result)
                               : g_strdup (_ ("Press a direction to start"));

  gtk_label_set_text (self->standing, text);
}

static void
on_runs_changed (KraitPlayPage *self)
{
  if (self->next.game && gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_best (self);
}

/* A game without levels starts on an empty board, so it is shown in play instead. */
static void
show_demo (KraitPlayPage *self)
{
  if (self->next.game && !self->next.level)
    krait_thumbnail_show_replay (self->preview,
                                 krait_game_chooser_get_demo (self->chooser, self->next.game));
}

static void
on_game_chosen (KraitPlayPage *self, const char *id)
{
  GSettings *settings = krait_window_get_settings (self->window);

  g_settings_set_string (settings, "game", id);
  krait_setup_rows_bind (self->rows, settings);
  gtk_widget_grab_focus (self->play_button);
}

static void
show_game (KraitPlayPage *self, const KraitGame *game)
{
  krait_game_chooser_select (self->chooser, game);
  gtk_label_set_text (self->tagline, game->tagline ? _ (game->tagline) : "");
  krait_play_cards_show (self->cards, game);
}

static void
on_setup_changed (KraitPlayPage *self)
{
  g_autoptr (GError) error = NULL;
  const KraitSetup *setup = krait_setup_rows_get_setup (self->rows, &error);
  g_autoptr (KraitReplay) start = NULL;

  krait_setup_clear (&self->next);
  self->next.game = NULL;
  gtk_widget_set_sensitive (self->play_button, setup != NULL);

  if (setup)
    {
      krait_setup_init_copy (&self->next, setup);
      self->next.seed = krait_setup_draw_seed (setup);
      start = krait_replay_new (&self->next);
      gtk_label_set_text (self->heading, _ (setup->game->name));
      show_best (self);
    }
  else
    {
      gtk_label_set_text (self->heading, _ ("Cannot Play This Level"));
      gtk_label_set_text (self->standing, error->message);
    }
  krait_thumbnail_show_replay (self->preview, start);
  show_demo (self);
  show_game (self, krait_setup_rows_get_game (self->rows));
}

static KraitGamePage *
play (KraitPlayPage *self)
{
  return krait_game_page_open (self->window, &(KraitPlayRequest){ &self->next });
}

static void
on_preview_clicked (KraitPlayPage *self, int n_presses)
{
  if (self->next.game && n_presses == 1)
    play (self);
}

static gboolean
on_play_key (KraitPlayPage *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  int action = self->next.game
                   ? krait_bindings_find_start (
                         &self->next, krait_window_get_settings (self->window), keycode, keyval)
                   : -1;

  if (action < 0 || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  krait_game_page_press (play (self), action);
  return GDK_EVENT_STOP;
}

/* Levels may have been added or edited meanwhile, and the next game needs a seed of its own. */
static void
krait_play_page_map (GtkWidget *widget)
{
  KraitPlayPage *self = KRAIT_PLAY_PAGE (widget);

  krait_setup_rows_bind (self->rows, krait_window_get_settings (self->window));
  GTK_WIDGET_CLASS (krait_play_page_parent_class)->map (widget);
}

static gboolean
krait_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (KRAIT_PLAY_PAGE (widget)->play_button);
}

GtkWidget *
krait_play_page_new (KraitWindow *window)
{
  KraitPlayPage *self = g_object_new (KRAIT_TYPE_PLAY_PAGE, NULL);

  self->window = window;
  self->cards = krait_play_cards_new (window);
  gtk_box_prepend (self->column, GTK_WIDGET (self->cards));
  g_signal_connect_object (krait_window_get_runs (window), "items-changed",
                           G_CALLBACK (on_runs_changed), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
krait_play_page_finalize (GObject *object)
{
  krait_setup_clear (&KRAIT_PLAY_PAGE (object)->next);
  G_OBJECT_CLASS (krait_play_page_parent_class)->finalize (object);
}

static void
krait_play_page_class_init (KraitPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = krait_play_page_finalize;
  widget_class->map = krait_play_page_map;
  widget_class->grab_focus = krait_play_page_grab_focus;

  krait_style_add_sheet ("play.css");
  g_type_ensure (KRAIT_TYPE_COLUMNS);
  g_type_ensure (KRAIT_TYPE_GAME_CHOOSER);
  g_type_ensure (KRAIT_TYPE_SETUP_ROWS);
  g_type_ensure (KRAIT_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitPlayPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, KraitPlayPage, preview);
  gtk_widget_class_bind_template_child (widget_class, KraitPlayPage, heading);
  gtk_widget_class_bind_template_child (widget_class, KraitPlayPage, tagline);
  gtk_widget_class_bind_template_child (widget_class, KraitPlayPage, standing);
  gtk_widget_class_bind_template_child (widget_class, KraitPlayPage, column);
  gtk_widget_class_bind_template_child (widget_class, KraitPlayPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, KraitPlayPage, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_game_chosen);
  gtk_widget_class_bind_template_callback (widget_class, show_demo);
  gtk_widget_class_bind_template_callback (widget_class, play);
  gtk_widget_class_bind_template_callback (widget_class, on_play_key);
  gtk_widget_class_bind_template_callback (widget_class, on_preview_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_setup_changed);
}

static void
krait_play_page_init (KraitPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
