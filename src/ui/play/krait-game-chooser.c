#include "krait-game-chooser.h"

#include "krait-close-up.h"
#include "krait-games.h"
#include "krait-levels.h"
#include "krait-session.h"

#include <glib/gi18n.h>

#define DEMO_SEED 38
#define DEMO_MILESTONES 16
#define DEMO_LEAD_NS (100 * KRAIT_NS_PER_MS)

typedef struct
{
  const KraitGame *game;
  GtkToggleButton *button;
  GtkWidget *picture;
  KraitReplay *demo;
} Card;

struct _KraitGameChooser
{
  GtkBox parent_instance;
  Card *cards;
  guint n_cards;
  guint idle;
  GCancellable *cancellable;
};

static guint chosen_signal, demo_ready_signal;

G_DEFINE_FINAL_TYPE (KraitGameChooser, krait_game_chooser, GTK_TYPE_BOX)

static Card *
find_card (KraitGameChooser *self, const KraitGame *game)
{
  Card *card = self->cards;

  while (card->game != game)
    card++;
  return card;
}

/* It stops just short of a milestone, when there is most to see. */
static void
play_demo (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  const KraitGame *game = data;
  g_autoptr (KraitLevel) level =
      game->default_level ? krait_levels_load (game->default_level, NULL) : NULL;
  g_auto (KraitSetup) setup = { NULL };
  g_autoptr (KraitSession) whole = NULL;
  KraitSession *shown;
  const KraitState *state;

  krait_setup_init (&setup, game, level, DEMO_SEED);
  krait_setup_prepare (&setup, NULL);
  whole = krait_session_new (&setup);
  state = krait_session_get_sim (whole)->state;
  krait_session_set_autopilot (whole, 0, TRUE);
  while (state->milestones < DEMO_MILESTONES && !krait_session_is_over (whole))
    krait_session_tick (whole);

  shown = krait_session_new_from (krait_session_get_replay (whole),
                                  state->ticks - DEMO_LEAD_NS / state->tick_ns);
  g_task_return_pointer (task, shown, (GDestroyNotify) krait_session_free);
}

static void
on_demo_played (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (KraitSession) demo = g_task_propagate_pointer (G_TASK (result), NULL);
  Card *card;

  /* There is none after a cancellation, when the widget is gone. */
  if (!demo)
    return;
  card = find_card (user_data, krait_session_get_sim (demo)->game);
  card->demo = krait_replay_ref (krait_session_get_replay (demo));
  krait_close_up_show (card->picture, krait_session_get_sim (demo));
  g_signal_emit (user_data, demo_ready_signal, 0);
}

static void
order_demos (gpointer data)
{
  KraitGameChooser *self = data;

  self->idle = 0;
  for (guint i = 0; i < self->n_cards; i++)
    {
      g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_demo_played, self);

      g_task_set_task_data (task, (gpointer) self->cards[i].game, NULL);
      g_task_run_in_thread (task, play_demo);
    }
}

/* The pictures wait for the first frame, so that they cost the launch nothing. */
static void
krait_game_chooser_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KraitGameChooser *self = KRAIT_GAME_CHOOSER (widget);

  if (!self->cancellable)
    {
      self->cancellable = g_cancellable_new ();
      self->idle = g_idle_add_once (order_demos, self);
    }
  GTK_WIDGET_CLASS (krait_game_chooser_parent_class)->snapshot (widget, snapshot);
}

static void
on_clicked (GtkToggleButton *button, KraitGameChooser *self)
{
  for (guint i = 0; i < self->n_cards; i++)
    if (self->cards[i].button == button)
      g_signal_emit (self, chosen_signal, 0, self->cards[i].game->id);
}

static void
add_card (KraitGameChooser *self, Card *card)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  card->picture = krait_close_up_new ();
  gtk_box_append (GTK_BOX (content), card->picture);
  gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_LABEL, "label", _ (card->game->name),
                                                   "ellipsize", PANGO_ELLIPSIZE_END, NULL));

  card->button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "group", self->cards[0].button, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (card->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (card->game->name), -1);
  g_signal_connect (card->button, "clicked", G_CALLBACK (on_clicked), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (card->button));
}

void
krait_game_chooser_select (KraitGameChooser *self, const KraitGame *game)
{
  gtk_toggle_button_set_active (find_card (self, game)->button, TRUE);
}

KraitReplay *
krait_game_chooser_get_demo (KraitGameChooser *self, const KraitGame *game)
{
  return find_card (self, game)->demo;
}

static void
krait_game_chooser_dispose (GObject *object)
{
  KraitGameChooser *self = KRAIT_GAME_CHOOSER (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  while (self->n_cards > 0)
    {
      Card *card = &self->cards[--self->n_cards];

      g_clear_pointer (&card->demo, krait_replay_unref);
    }
  g_clear_pointer (&self->cards, g_free);
  G_OBJECT_CLASS (krait_game_chooser_parent_class)->dispose (object);
}

static void
krait_game_chooser_class_init (KraitGameChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = krait_game_chooser_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = krait_game_chooser_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "gamechooser");

  chosen_signal = g_signal_new ("chosen", KRAIT_TYPE_GAME_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  demo_ready_signal = g_signal_new ("demo-ready", KRAIT_TYPE_GAME_CHOOSER, G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
krait_game_chooser_init (KraitGameChooser *self)
{
  const KraitGame *const *games = krait_games_get_all ();

  while (games[self->n_cards])
    self->n_cards++;
  self->cards = g_new0 (Card, self->n_cards);

  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  for (guint i = 0; i < self->n_cards; i++)
    {
      self->cards[i].game = games[i];
      add_card (self, &self->cards[i]);
    }
}
