#include "krait-game-view.h"

#include "krait-ghost.h"
#include "krait-probe.h"
#include "krait-score-bar.h"
#include "krait-widget.h"

#include <glib/gi18n.h>

enum
{
  EXTRA_BEST,
  EXTRA_LEAD
};

struct _KraitGameView
{
  GtkBox parent_instance;

  KraitScoreBar *score_bar;
  GtkOverlay *overlay;
  KraitBoard *board;
  GtkWidget *hint, *pause_card, *resume_button, *result_card;
  GtkLabel *briefing, *count;

  KraitAttempt *attempt;
  KraitGhost *ghost;
  guint frame_callback;
};

G_DEFINE_FINAL_TYPE (KraitGameView, krait_game_view, GTK_TYPE_BOX)

static const KraitSim *
get_sim (KraitGameView *self)
{
  return krait_session_get_sim (krait_attempt_get_session (self->attempt));
}

static void
show_lead (KraitGameView *self, const KraitState *state)
{
  gint64 lead_ns;
  gboolean is_known = krait_ghost_follow_lead (self->ghost, state, &lead_ns);
  g_autofree char *text =
      g_strdup_printf (_ ("%.1f s"), (double) ABS (lead_ns) / KRAIT_NS_PER_SECOND);

  krait_score_bar_set_extra (self->score_bar, EXTRA_LEAD, lead_ns < 0 ? _ ("Behind") : _ ("Ahead"),
                             is_known ? text : "∞");
}

static void
show_board (KraitGameView *self)
{
  const KraitSim *sim = get_sim (self);
  const KraitState *state = sim->state;
  const KraitClock *clock = krait_ticker_get_clock (krait_attempt_get_ticker (self->attempt));
  double progress = krait_clock_get_progress (clock);

  krait_board_show (self->board, sim, progress);
  krait_probe_show_run (krait_session_get_replay (krait_attempt_get_session (self->attempt)),
                        state->ticks);
  if (self->ghost)
    {
      gint64 into_tick_ns = state->ticks > 0 ? (gint64) (progress * (state->tick_ns - 1)) : 0;
      double ghost_progress = krait_ghost_advance (self->ghost, state->elapsed_ns + into_tick_ns);

      krait_board_show_ghost (self->board, &self->ghost->playback.sim, MIN (ghost_progress, 1));
    }
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *frame_clock, gpointer user_data)
{
  KraitGameView *self = KRAIT_GAME_VIEW (widget);

  krait_ticker_advance_to_frame (krait_attempt_get_ticker (self->attempt),
                                 gdk_frame_clock_get_frame_time (frame_clock));
  show_board (self);
  return G_SOURCE_CONTINUE;
}

static void
keep_frames_coming (KraitGameView *self, gboolean moves)
{
  if (moves && !self->frame_callback)
    self->frame_callback = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
  else if (!moves && self->frame_callback)
    {
      gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->frame_callback);
      self->frame_callback = 0;
    }
}

static void
on_ticked (KraitGameView *self)
{
  const KraitSim *sim = get_sim (self);

  krait_score_bar_update (self->score_bar, sim);
  if (self->ghost)
    show_lead (self, sim->state);
}

/* A card keeps to the half of the board where the player is not. */
static void
show_card (KraitGameView *self, GtkWidget *card, gboolean is_visible)
{
  gtk_widget_set_valign (card,
                         krait_board_is_focus_high (self->board) ? GTK_ALIGN_END : GTK_ALIGN_START);
  gtk_widget_set_visible (card, is_visible);
}

/* One that is taller than the board rises over the scores, so that its buttons stay in sight. */
static gboolean
place_tall_card (GtkWidget *overlay, GtkWidget *card, GdkRectangle *place)
{
  int room = gtk_widget_get_width (overlay), width, height;

  gtk_widget_measure (card, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  width = MAX (MIN (width, room), krait_widget_get_minimum (card, GTK_ORIENTATION_HORIZONTAL, -1));
  height = krait_widget_get_minimum (card, GTK_ORIENTATION_VERTICAL, width);
  *place =
      (GdkRectangle){ (room - width) / 2, gtk_widget_get_height (overlay) - height, width, height };
  return place->y < 0;
}

static void
on_changed (KraitGameView *self)
{
  KraitPhase phase = krait_attempt_get_phase (self->attempt);
  gboolean is_paused = phase == KRAIT_PHASE_PAUSED;
  gboolean is_briefed = gtk_widget_get_visible (GTK_WIDGET (self->briefing));
  g_autofree char *count = g_strdup_printf ("%d", krait_attempt_get_count (self->attempt));

  keep_frames_coming (self, krait_ticker_is_running (krait_attempt_get_ticker (self->attempt)));
  show_board (self);
  if (!is_paused && phase != KRAIT_PHASE_OVER)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));

  gtk_label_set_text (self->count, count);
  show_card (self, self->hint, phase == KRAIT_PHASE_READY && !is_briefed);
  show_card (self, self->pause_card, is_paused);
  show_card (self, GTK_WIDGET (self->count), phase == KRAIT_PHASE_COUNTING);
  if (is_paused && gtk_widget_is_focus (GTK_WIDGET (self->board)))
    gtk_widget_grab_focus (self->resume_button);
}

static void
let_go (KraitGameView *self)
{
  if (!self->attempt)
    return;
  g_signal_handlers_disconnect_by_data (self->attempt, self);
  keep_frames_coming (self, FALSE);
  krait_board_show (self->board, NULL, 0);
  krait_board_show_ghost (self->board, NULL, 0);
  g_clear_pointer (&self->ghost, krait_ghost_free);
  g_clear_object (&self->attempt);
}

void
krait_game_view_show (KraitGameView *self, KraitAttempt *attempt, KraitReplay *rival)
{
  let_go (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  if (self->result_card)
    gtk_overlay_remove_overlay (self->overlay, g_steal_pointer (&self->result_card));

  self->attempt = g_object_ref (attempt);
  self->ghost = rival ? krait_ghost_new (rival) : NULL;
  g_signal_connect_swapped (attempt, "ticked", G_CALLBACK (on_ticked), self);
  g_signal_connect_swapped (attempt, "changed", G_CALLBACK (on_changed), self);
  on_ticked (self);
  on_changed (self);
}

void
krait_game_view_show_best (KraitGameView *self, const char *best)
{
  krait_score_bar_set_extra (self->score_bar, EXTRA_BEST, best ? _ ("Best") : NULL, best);
}

void
krait_game_view_show_result (KraitGameView *self, GtkWidget *card)
{
  self->result_card = card;
  show_card (self, card, TRUE);
  gtk_overlay_add_overlay (self->overlay, card);
}

void
krait_game_view_brief (KraitGameView *self, const char *text)
{
  gtk_label_set_text (self->briefing, text);
  gtk_widget_set_visible (GTK_WIDGET (self->briefing), TRUE);
  gtk_widget_set_visible (self->hint, FALSE);
}

KraitBoard *
krait_game_view_get_board (KraitGameView *self)
{
  return self->board;
}

GtkBox *
krait_game_view_get_hint (KraitGameView *self)
{
  return GTK_BOX (self->hint);
}

static gboolean
krait_game_view_grab_focus (GtkWidget *widget)
{
  KraitGameView *self = KRAIT_GAME_VIEW (widget);

  if (self->result_card)
    return gtk_widget_grab_focus (self->result_card);
  return gtk_widget_grab_focus (
      gtk_widget_get_visible (self->pause_card) ? self->resume_button : GTK_WIDGET (self->board));
}

static void
krait_game_view_dispose (GObject *object)
{
  let_go (KRAIT_GAME_VIEW (object));
  G_OBJECT_CLASS (krait_game_view_parent_class)->dispose (object);
}

static void
krait_game_view_class_init (KraitGameViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = krait_game_view_dispose;
  widget_class->grab_focus = krait_game_view_grab_focus;

  g_type_ensure (KRAIT_TYPE_BOARD);
  g_type_ensure (KRAIT_TYPE_SCORE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-game-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitGameView, score_bar);
  gtk_widget_class_bind_template_child (widget_class, KraitGameView, overlay);
  gtk_widget_class_bind_template_child (widget_class, KraitGameView, board);
  gtk_widget_class_bind_template_child (widget_class, KraitGameView, briefing);
  gtk_widget_class_bind_template_child (widget_class, KraitGameView, hint);
  gtk_widget_class_bind_template_child (widget_class, KraitGameView, pause_card);
  gtk_widget_class_bind_template_child (widget_class, KraitGameView, resume_button);
  gtk_widget_class_bind_template_child (widget_class, KraitGameView, count);
  gtk_widget_class_bind_template_callback (widget_class, place_tall_card);
}

static void
krait_game_view_init (KraitGameView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
