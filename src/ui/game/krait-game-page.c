#include "krait-game-page.h"

#include "krait-attempt.h"
#include "krait-board.h"
#include "krait-controls.h"
#include "krait-daily.h"
#include "krait-feedback.h"
#include "krait-ghost.h"
#include "krait-level-play.h"
#include "krait-probe.h"
#include "krait-result-card.h"
#include "krait-score-bar.h"
#include "krait-text.h"

#include <glib/gi18n.h>

enum
{
  EXTRA_BEST,
  EXTRA_LEAD
};

struct _KraitGamePage
{
  GtkBox parent_instance;
  AdwWindowTitle *title;
  GtkButton *pause_button;

  KraitScoreBar *score_bar;
  GtkOverlay *overlay;
  KraitBoard *board;
  GtkWidget *hint, *pause_card, *resume_button, *result_card;
  GtkLabel *briefing, *count;

  KraitWindow *window;
  KraitControls *controls;
  KraitSetup setup;
  KraitReplay *rival;
  gboolean is_test;

  KraitAttempt *attempt;
  KraitGhost *ghost;
  guint32 milestones;
  guint frame_callback;
};

enum
{
  PROP_AUTOPILOT = 1
};

static guint finished_signal;

G_DEFINE_FINAL_TYPE (KraitGamePage, krait_game_page, GTK_TYPE_BOX)

static KraitSession *
get_session (KraitGamePage *self)
{
  return krait_attempt_get_session (self->attempt);
}

static KraitRun *
find_best (KraitGamePage *self)
{
  return krait_run_library_find_best (krait_window_get_runs (self->window), self->setup.table,
                                      krait_attempt_get_id (self->attempt));
}

static void
show_best (KraitGamePage *self)
{
  KraitRun *best =
      krait_run_library_find_best (krait_window_get_runs (self->window), self->setup.table, NULL);
  g_autofree char *text =
      best ? krait_result_format (&krait_run_get_info (best)->result, self->setup.ranks_by_time)
           : g_strdup ("–");

  krait_score_bar_set_extra (self->score_bar, EXTRA_BEST, self->is_test ? NULL : _ ("Best"), text);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.race-best", best && !self->is_test);
}

static void
show_lead (KraitGamePage *self, const KraitState *state)
{
  gint64 lead_ns = 0;
  gboolean is_known = state->milestones == 0 || krait_ghost_get_lead (self->ghost, state, &lead_ns);
  g_autofree char *text =
      g_strdup_printf (_ ("%.1f s"), (double) ABS (lead_ns) / KRAIT_NS_PER_SECOND);

  krait_score_bar_set_extra (self->score_bar, EXTRA_LEAD, lead_ns < 0 ? _ ("Behind") : _ ("Ahead"),
                             is_known ? text : "∞");
}

static void
show_board (KraitGamePage *self)
{
  const KraitSim *sim = krait_session_get_sim (get_session (self));
  const KraitClock *clock = krait_ticker_get_clock (krait_attempt_get_ticker (self->attempt));
  double progress = krait_clock_get_progress (clock);

  krait_board_show (self->board, sim, progress);
  krait_probe_show_run (krait_game_page_get_replay (self), sim->state->ticks);

  if (self->ghost)
    {
      gint64 into_tick_ns =
          sim->state->ticks > 0 ? (gint64) (progress * (sim->state->tick_ns - 1)) : 0;
      double ghost_progress =
          krait_ghost_advance (self->ghost, sim->state->elapsed_ns + into_tick_ns);

      krait_board_show_ghost (self->board, &self->ghost->playback.sim, MIN (ghost_progress, 1));
    }
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *frame_clock, gpointer user_data)
{
  KraitGamePage *self = KRAIT_GAME_PAGE (widget);

  krait_ticker_advance_to_frame (krait_attempt_get_ticker (self->attempt),
                                 gdk_frame_clock_get_frame_time (frame_clock));
  show_board (self);
  return G_SOURCE_CONTINUE;
}

static void
on_ticked (KraitGamePage *self)
{
  const KraitSim *sim = krait_session_get_sim (get_session (self));

  krait_score_bar_update (self->score_bar, sim);
  if (self->ghost && sim->state->milestones != self->milestones)
    show_lead (self, sim->state);
  self->milestones = sim->state->milestones;
}

/* A card keeps to the half of the board where the player is not. */
static void
place_card (KraitGamePage *self, GtkWidget *card)
{
  gtk_widget_set_valign (card,
                         krait_board_is_focus_high (self->board) ? GTK_ALIGN_END : GTK_ALIGN_START);
}

static void
show_result (KraitGamePage *self)
{
  self->result_card = krait_result_card_new (get_session (self), find_best (self), !self->is_test);
  place_card (self, self->result_card);
  gtk_overlay_add_overlay (self->overlay, self->result_card);
  g_signal_emit (self, finished_signal, 0, krait_game_page_get_replay (self), self->result_card);
  gtk_widget_grab_focus (self->result_card);
}

static void
keep_frames_coming (KraitGamePage *self, gboolean moves)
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
on_changed (KraitGamePage *self)
{
  KraitPhase phase = krait_attempt_get_phase (self->attempt);
  gboolean paused = phase == KRAIT_PHASE_PAUSED;
  g_autofree char *count = g_strdup_printf ("%d", krait_attempt_get_count (self->attempt));
  const char *pause_label = paused ? _ ("Resume") : _ ("Pause");

  keep_frames_coming (self, krait_ticker_is_running (krait_attempt_get_ticker (self->attempt)));
  show_board (self);

  if (!paused && phase != KRAIT_PHASE_OVER)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  gtk_widget_set_visible (self->hint, phase == KRAIT_PHASE_READY &&
                                          !gtk_widget_get_visible (GTK_WIDGET (self->briefing)));
  gtk_widget_set_visible (self->pause_card, paused);
  gtk_widget_set_visible (GTK_WIDGET (self->count), phase == KRAIT_PHASE_COUNTING);
  gtk_label_set_text (self->count, count);
  place_card (self, self->hint);
  place_card (self, self->pause_card);
  place_card (self, GTK_WIDGET (self->count));

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.pause",
                                 phase != KRAIT_PHASE_READY && phase < KRAIT_PHASE_ENDING);
  gtk_button_set_icon_name (self->pause_button, paused ? "media-playback-start-symbolic"
                                                       : "media-playback-pause-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->pause_button), pause_label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->pause_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, pause_label, -1);

  if (paused && gtk_widget_is_focus (GTK_WIDGET (self->board)))
    gtk_widget_grab_focus (self->resume_button);
  if (phase == KRAIT_PHASE_OVER)
    show_result (self);
}

static void
drop_attempt (KraitGamePage *self)
{
  krait_board_show (self->board, NULL, 0);
  krait_board_show_ghost (self->board, NULL, 0);
  g_clear_pointer (&self->ghost, krait_ghost_free);
  g_clear_object (&self->attempt);
}

static void
begin_attempt (KraitGamePage *self, const KraitPlayRequest *request)
{
  KraitSession *session =
      krait_play_request_start (request, krait_window_get_settings (self->window));

  drop_attempt (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  if (self->result_card)
    gtk_overlay_remove_overlay (self->overlay, g_steal_pointer (&self->result_card));

  self->attempt = krait_attempt_new (
      session, self->is_test ? NULL : krait_window_get_runs (self->window), request->id);
  self->ghost = self->rival ? krait_ghost_new (self->rival) : NULL;
  self->milestones = G_MAXUINT32;
  g_signal_connect_object (self->attempt, "ticked", G_CALLBACK (on_ticked), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->attempt, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);

  if (!self->is_test)
    krait_daily_accompany (self->window, self, self->attempt);
  krait_feedback_follow_attempt (self->attempt, GTK_WIDGET (self->board));

  on_ticked (self);
  on_changed (self);
  show_best (self);
  krait_attempt_set_autopilot (self->attempt, krait_play_request_wants_autopilot (request));
  krait_attempt_resume (self->attempt);
}

static void
restart (KraitGamePage *self, gboolean same_seed)
{
  KraitMarks marks = krait_attempt_get_autopilot (self->attempt) ? KRAIT_MARK_AUTOPILOT : 0;

  krait_attempt_abandon (self->attempt);
  if (same_seed || self->rival)
    marks |= KRAIT_MARK_CHOSEN_SEED;
  else
    self->setup.seed = krait_setup_draw_seed (&self->setup);
  begin_attempt (self, &(KraitPlayRequest){ &self->setup, marks });
}

static void
on_restart (GtkWidget *widget, const char *name, GVariant *same_seed)
{
  restart (KRAIT_GAME_PAGE (widget), g_variant_get_boolean (same_seed));
}

static void
on_pause (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitAttempt *attempt = KRAIT_GAME_PAGE (widget)->attempt;

  if (krait_attempt_get_phase (attempt) == KRAIT_PHASE_PAUSED)
    krait_attempt_resume (attempt);
  else
    krait_attempt_pause (attempt);
}

static void
on_watch (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitGamePage *self = KRAIT_GAME_PAGE (widget);
  g_autoptr (KraitReplay) replay = krait_replay_copy (krait_game_page_get_replay (self));

  krait_window_watch (self->window, replay, krait_attempt_get_id (self->attempt));
}

static void
race (KraitWindow *window, KraitReplay *replay, const char *id)
{
  krait_window_pop (window);
  krait_game_page_open (window, &(KraitPlayRequest){ .ghost = replay });
}

static void
on_race_best (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitGamePage *self = KRAIT_GAME_PAGE (widget);
  KraitRun *best =
      krait_run_library_find_best (krait_window_get_runs (self->window), self->setup.table, NULL);

  krait_window_read_run (self->window, krait_run_get_info (best)->id, race);
}

static void
on_input (gpointer page, KraitInput input)
{
  krait_attempt_input (KRAIT_GAME_PAGE (page)->attempt, input);
}

static gboolean
on_other_key (gpointer page, guint key, GdkModifierType modifiers)
{
  KraitGamePage *self = page;
  KraitPhase phase = krait_attempt_get_phase (self->attempt);
  gboolean is_moving = phase == KRAIT_PHASE_PLAYING || phase == KRAIT_PHASE_COUNTING;
  gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

  if (key == GDK_KEY_F5 || (is_enter && phase == KRAIT_PHASE_ENDING &&
                            krait_game_page_get_replay (self)->result.outcome != KRAIT_WON))
    restart (self, (modifiers & GDK_SHIFT_MASK) != 0);
  else if (key == GDK_KEY_Escape && (self->is_test || !is_moving))
    krait_window_pop (self->window);
  else if (key == GDK_KEY_Pause || (is_moving && (key == GDK_KEY_space || key == GDK_KEY_Escape)))
    on_pause (GTK_WIDGET (self), NULL, NULL);
  else
    return FALSE;
  return TRUE;
}

/* Whatever takes the keys away from the board pauses the game: a window, a dialog or a menu. */
static void
on_focus_lost (KraitGamePage *self)
{
  if (!self->attempt)
    return;
  krait_controls_forget_held (self->controls);
  if (!krait_attempt_get_autopilot (self->attempt))
    krait_attempt_pause (self->attempt);
}

static void
on_window_active (KraitGamePage *self)
{
  if (!gtk_window_is_active (GTK_WINDOW (self->window)))
    on_focus_lost (self);
}

static void
on_focus_moved (KraitGamePage *self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self->window));

  if (focus && (!gtk_widget_is_ancestor (focus, GTK_WIDGET (self)) ||
                gtk_widget_get_native (focus) != GTK_NATIVE (self->window)))
    on_focus_lost (self);
}

static void
show_title (KraitGamePage *self)
{
  const KraitSetup *setup = &self->setup;
  g_autofree char *title = krait_text_one_line (setup->level ? krait_level_get_title (setup->level)
                                                             : _ (setup->game->name));
  g_autofree char *options = krait_setup_describe_options (setup);

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, options);
}

KraitGamePage *
krait_game_page_open (KraitWindow *window, const KraitPlayRequest *request)
{
  static const KraitControlsFuncs funcs = { on_input, on_other_key,
                                            (void (*) (gpointer)) on_focus_lost };
  KraitGamePage *self = g_object_new (KRAIT_TYPE_GAME_PAGE, NULL);

  self->window = window;
  self->is_test = request->is_test;
  self->rival = request->ghost ? krait_replay_ref (request->ghost) : NULL;
  krait_setup_init_copy (&self->setup, krait_play_request_get_setup (request));
  self->controls = krait_controls_attach (window, GTK_BOX (self), self->board, GTK_BOX (self->hint),
                                          &self->setup, &funcs);
  show_title (self);

  krait_window_push (window, GTK_WIDGET (self));
  begin_attempt (self, request);

  g_object_notify (G_OBJECT (self), "autopilot");
  if (!self->is_test)
    krait_level_accompany (window, self);

  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (on_window_active), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (krait_window_get_runs (window), "items-changed", G_CALLBACK (show_best),
                           self, G_CONNECT_SWAPPED);
  return self;
}

void
krait_game_page_brief (KraitGamePage *self, const char *subtitle, const char *text)
{
  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_label_set_text (self->briefing, text);
  gtk_widget_set_visible (GTK_WIDGET (self->briefing), TRUE);
  gtk_widget_set_visible (self->hint, FALSE);
}

void
krait_game_page_press (KraitGamePage *self, guint action)
{
  on_input (self, (KraitInput){ .action = action, .value = 1 });
  if (self->setup.game->actions[action].kind == KRAIT_ACTION_HOLD)
    on_input (self, (KraitInput){ .action = action });
}

KraitReplay *
krait_game_page_get_replay (KraitGamePage *self)
{
  return krait_session_get_replay (get_session (self));
}

static void
krait_game_page_unmap (GtkWidget *widget)
{
  KraitGamePage *self = KRAIT_GAME_PAGE (widget);

  /* Another page has covered this one, or it is closing. Minimising unmaps nothing. */
  if (self->attempt)
    {
      krait_controls_forget_held (self->controls);
      krait_attempt_pause (self->attempt);
    }
  GTK_WIDGET_CLASS (krait_game_page_parent_class)->unmap (widget);
}

static void
krait_game_page_unroot (GtkWidget *widget)
{
  KraitGamePage *self = KRAIT_GAME_PAGE (widget);

  g_signal_handlers_disconnect_by_data (self->window, self);
  g_signal_handlers_disconnect_by_data (krait_window_get_runs (self->window), self);
  krait_attempt_suspend (self->attempt);
  keep_frames_coming (self, FALSE);
  GTK_WIDGET_CLASS (krait_game_page_parent_class)->unroot (widget);
}

static gboolean
krait_game_page_grab_focus (GtkWidget *widget)
{
  KraitGamePage *self = KRAIT_GAME_PAGE (widget);

  if (self->result_card)
    return gtk_widget_grab_focus (self->result_card);
  return gtk_widget_grab_focus (
      gtk_widget_get_visible (self->pause_card) ? self->resume_button : GTK_WIDGET (self->board));
}

static void
krait_game_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KraitAttempt *attempt = KRAIT_GAME_PAGE (object)->attempt;

  g_value_set_boolean (value, attempt && krait_attempt_get_autopilot (attempt));
}

static void
krait_game_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KraitAttempt *attempt = KRAIT_GAME_PAGE (object)->attempt;

  /* A person needs the count to take over from the computer. */
  krait_attempt_pause (attempt);
  krait_attempt_set_autopilot (attempt, g_value_get_boolean (value));
  krait_attempt_resume (attempt);
}

static void
krait_game_page_dispose (GObject *object)
{
  KraitGamePage *self = KRAIT_GAME_PAGE (object);

  if (self->attempt)
    drop_attempt (self);
  g_clear_pointer (&self->rival, krait_replay_unref);
  krait_setup_clear (&self->setup);
  G_OBJECT_CLASS (krait_game_page_parent_class)->dispose (object);
}

static void
krait_game_page_class_init (KraitGamePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = krait_game_page_dispose;
  object_class->get_property = krait_game_page_get_property;
  object_class->set_property = krait_game_page_set_property;
  widget_class->unmap = krait_game_page_unmap;
  widget_class->unroot = krait_game_page_unroot;
  widget_class->grab_focus = krait_game_page_grab_focus;

  g_object_class_install_property (
      object_class, PROP_AUTOPILOT,
      g_param_spec_boolean ("autopilot", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  finished_signal =
      g_signal_new ("finished", KRAIT_TYPE_GAME_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_POINTER, KRAIT_TYPE_RESULT_CARD);

  gtk_widget_class_install_action (widget_class, "game.restart", "b", on_restart);
  gtk_widget_class_install_action (widget_class, "game.pause", NULL, on_pause);
  gtk_widget_class_install_action (widget_class, "game.watch", NULL, on_watch);
  gtk_widget_class_install_action (widget_class, "game.race-best", NULL, on_race_best);
  gtk_widget_class_install_property_action (widget_class, "game.autopilot", "autopilot");

  g_type_ensure (KRAIT_TYPE_BOARD);
  g_type_ensure (KRAIT_TYPE_SCORE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitGamePage, title);
  gtk_widget_class_bind_template_child (widget_class, KraitGamePage, pause_button);

  gtk_widget_class_bind_template_child (widget_class, KraitGamePage, score_bar);
  gtk_widget_class_bind_template_child (widget_class, KraitGamePage, overlay);
  gtk_widget_class_bind_template_child (widget_class, KraitGamePage, board);
  gtk_widget_class_bind_template_child (widget_class, KraitGamePage, briefing);
  gtk_widget_class_bind_template_child (widget_class, KraitGamePage, hint);
  gtk_widget_class_bind_template_child (widget_class, KraitGamePage, pause_card);
  gtk_widget_class_bind_template_child (widget_class, KraitGamePage, resume_button);
  gtk_widget_class_bind_template_child (widget_class, KraitGamePage, count);
}

static void
krait_game_page_init (KraitGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
