#include "krait-game-page.h"

#include "krait-attempt.h"
#include "krait-controls.h"
#include "krait-feedback.h"
#include "krait-game-view.h"
#include "krait-level-proof.h"
#include "krait-menus.h"
#include "krait-result-card.h"
#include "krait-text.h"

#include <glib/gi18n.h>

struct _KraitGamePage
{
  GtkBox parent_instance;
  GtkMenuButton *menu_button;
  AdwWindowTitle *title;
  GtkButton *pause_button;
  KraitGameView *view;

  KraitWindow *window;
  KraitControls *controls;
  KraitSetup setup;
  KraitReplay *rival;
  gboolean is_test;

  KraitAttempt *attempt;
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
find_best (KraitGamePage *self, const char *except_id)
{
  return krait_run_library_find_best (krait_window_get_runs (self->window), self->setup.table,
                                      except_id);
}

static void
show_best (KraitGamePage *self)
{
  KraitRun *best = find_best (self, NULL);
  g_autofree char *text =
      best ? krait_result_format (&krait_run_get_info (best)->result, self->setup.ranks_by_time)
           : g_strdup ("–");

  krait_game_view_show_best (self->view, self->is_test ? NULL : text);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.race-best", best && !self->is_test);
}

static void
show_result (KraitGamePage *self)
{
  KraitRun *best = find_best (self, krait_attempt_get_id (self->attempt));
  GtkWidget *card = krait_result_card_new (get_session (self), best, self->rival, !self->is_test);

  krait_game_view_show_result (self->view, card);
  g_signal_emit (self, finished_signal, 0, krait_game_page_get_replay (self), card);
  gtk_widget_grab_focus (card);
}

static void
on_changed (KraitGamePage *self)
{
  KraitPhase phase = krait_attempt_get_phase (self->attempt);
  gboolean is_paused = phase == KRAIT_PHASE_PAUSED;
  const char *label = is_paused ? _ ("Resume") : _ ("Pause");

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.pause",
                                 phase != KRAIT_PHASE_READY && phase < KRAIT_PHASE_ENDING);
  gtk_button_set_icon_name (self->pause_button, is_paused ? "media-playback-start-symbolic"
                                                          : "media-playback-pause-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->pause_button), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->pause_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  if (phase == KRAIT_PHASE_OVER)
    show_result (self);
}

static void
begin_attempt (KraitGamePage *self, const KraitPlayRequest *request)
{
  KraitSession *session =
      krait_play_request_start (request, krait_window_get_settings (self->window));

  g_clear_object (&self->attempt);
  self->attempt = krait_attempt_new (
      session, self->is_test ? NULL : krait_window_get_runs (self->window), request->id);
  krait_game_view_show (self->view, self->attempt, self->rival);
  g_signal_connect_object (self->attempt, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  if (!self->is_test)
    g_signal_emit_by_name (self->window, "attempt-began", self, self->attempt);
  krait_feedback_follow_attempt (self->attempt,
                                 GTK_WIDGET (krait_game_view_get_board (self->view)));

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
    {
      krait_attempt_resume (attempt);
      krait_controls_press_held (KRAIT_GAME_PAGE (widget)->controls);
    }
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

void
krait_game_page_continue (KraitWindow *window, KraitReplay *replay, const char *id)
{
  krait_game_page_open (
      window, &(KraitPlayRequest){ .from = replay, .from_ticks = replay->result.ticks, .id = id });
}

void
krait_game_page_race (KraitWindow *window, KraitReplay *replay, const char *id)
{
  krait_game_page_open (window, &(KraitPlayRequest){ .ghost = replay });
}

static void
race_instead (KraitWindow *window, KraitReplay *replay, const char *id)
{
  krait_window_pop (window);
  krait_game_page_race (window, replay, id);
}

static void
on_race_best (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitGamePage *self = KRAIT_GAME_PAGE (widget);
  KraitRun *best = find_best (self, NULL);

  krait_window_read_run (self->window, krait_run_get_info (best)->id, race_instead);
}

static void
on_race_author (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitGamePage *self = KRAIT_GAME_PAGE (widget);
  g_autoptr (KraitReplay) proof = krait_level_replay_proof (self->setup.level);

  race_instead (self->window, proof, NULL);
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
  krait_play_request_init_setup (request, krait_window_get_settings (window), &self->setup);
  self->controls =
      krait_controls_attach (window, GTK_BOX (self), krait_game_view_get_board (self->view),
                             krait_game_view_get_hint (self->view), &self->setup, &funcs);
  show_title (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.race-author",
                                 !self->is_test && self->setup.level &&
                                     krait_level_get_proof (self->setup.level));

  krait_window_push (window, GTK_WIDGET (self));
  begin_attempt (self, request);

  g_object_notify (G_OBJECT (self), "autopilot");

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
  if (text)
    krait_game_view_brief (self->view, text);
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

  GTK_WIDGET_CLASS (krait_game_page_parent_class)->unroot (widget);
}

static gboolean
krait_game_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KRAIT_GAME_PAGE (widget)->view));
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

  g_clear_object (&self->attempt);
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
  gtk_widget_class_install_action (widget_class, "game.race-author", NULL, on_race_author);
  gtk_widget_class_install_property_action (widget_class, "game.autopilot", "autopilot");

  g_type_ensure (KRAIT_TYPE_GAME_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitGamePage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, KraitGamePage, title);
  gtk_widget_class_bind_template_child (widget_class, KraitGamePage, pause_button);
  gtk_widget_class_bind_template_child (widget_class, KraitGamePage, view);
}

static void
krait_game_page_init (KraitGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->menu_button, krait_menus_get ("game"));
}
