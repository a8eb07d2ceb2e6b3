#include "krait-viewer.h"

#include "krait-board.h"
#include "krait-feedback.h"
#include "krait-game-page.h"
#include "krait-menus.h"
#include "krait-probe.h"
#include "krait-run-commands.h"
#include "krait-run-text.h"
#include "krait-score-bar.h"
#include "krait-share.h"
#include "krait-transport.h"
#include "krait-verdict-bar.h"

#include <glib/gi18n.h>

struct _KraitViewer
{
  GtkBox parent_instance;
  GtkMenuButton *menu_button;
  AdwWindowTitle *title;
  KraitVerdictBar *verdict;
  KraitScoreBar *score_bar;
  KraitBoard *board;
  KraitTransport *transport;

  KraitWindow *window;
  KraitReplay *replay;
  gboolean is_stored;
  guint32 first_tick;
  KraitPlayer *player; /* NULL until the replay has been checked */
  guint frame_callback;
};

G_DEFINE_FINAL_TYPE (KraitViewer, krait_viewer, GTK_TYPE_BOX)

static const KraitState *
get_state (KraitViewer *self)
{
  return krait_timeline_get_sim (krait_player_get_timeline (self->player))->state;
}

static void
show_position (KraitViewer *self)
{
  g_auto (KraitSpan) span = krait_span_begin (KRAIT_WORK_UPDATE);
  const KraitTimeline *timeline = krait_player_get_timeline (self->player);
  const KraitSim *sim = krait_timeline_get_sim (timeline);
  char tick[16];

  g_snprintf (tick, sizeof tick, "%u", sim->state->ticks);
  krait_board_show (self->board, sim, krait_timeline_get_progress (timeline));
  krait_score_bar_update (self->score_bar, sim);
  krait_score_bar_set_extra (self->score_bar, 0, _ ("Tick"), tick);
  krait_transport_update (self->transport);
  krait_probe_show_run (self->replay, sim->state->ticks);
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  KraitViewer *self = KRAIT_VIEWER (widget);

  krait_player_advance_to_frame (self->player, gdk_frame_clock_get_frame_time (clock));
  show_position (self);
  return G_SOURCE_CONTINUE;
}

/* While it plays, the next frame shows the position, however many ticks come before it. */
static void
on_ticked (KraitViewer *self)
{
  if (!self->frame_callback)
    show_position (self);
}

static void
on_player_changed (KraitViewer *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->frame_callback)
    gtk_widget_remove_tick_callback (widget, self->frame_callback);
  self->frame_callback = krait_player_is_playing (self->player)
                             ? gtk_widget_add_tick_callback (widget, on_frame, NULL, NULL)
                             : 0;
  show_position (self);
}

static void
on_finished (KraitViewer *self)
{
  g_signal_emit_by_name (self, "finished");
}

static void
pause_player (KraitViewer *self)
{
  if (self->player)
    krait_player_set_playing (self->player, FALSE);
}

static void
on_take_over (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitViewer *self = KRAIT_VIEWER (widget);
  const KraitState *state = get_state (self);

  /* A game that has ended goes on from before its last tick. */
  krait_game_page_open (
      self->window,
      &(KraitPlayRequest){ .from = self->replay,
                           .from_ticks = state->ticks - (state->outcome != KRAIT_UNFINISHED) });
}

static void
on_race (GtkWidget *widget, const char *name, GVariant *parameter)
{
  krait_run_race (KRAIT_VIEWER (widget)->window, KRAIT_VIEWER (widget)->replay, NULL);
}

static void
on_share (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitViewer *self = KRAIT_VIEWER (widget);
  g_autoptr (KraitReplay) replay = self->is_stored ? krait_run_sign (self->window, self->replay)
                                                   : krait_replay_ref (self->replay);

  (g_str_equal (name, "viewer.save") ? krait_share_save : krait_share_copy_code) (
      self->window, &(KraitDocument){ .replay = replay });
}

static void
on_export (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitViewer *self = KRAIT_VIEWER (widget);

  pause_player (self);
  krait_share_export (self->window, self->replay, get_state (self)->elapsed_ns);
}

static void
enable_actions (KraitViewer *self, gboolean verified)
{
  static const char *const names[] = { "viewer.take-over", "viewer.race", "viewer.export" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), names[i], verified);
}

static void
check_in_thread (GTask *task, gpointer object, gpointer replay, GCancellable *cancellable)
{
  g_task_return_pointer (task, krait_timeline_new (replay), (GDestroyNotify) krait_timeline_free);
}

static void
on_checked (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (KraitViewer) self = user_data;
  g_autoptr (KraitTimeline) timeline = g_task_propagate_pointer (G_TASK (result), NULL);
  const GError *problem = krait_timeline_get_problem (timeline);
  GtkWidget *page = GTK_WIDGET (self);

  if (!gtk_widget_get_root (page))
    return;

  if (problem || !self->is_stored)
    krait_verdict_bar_show (self->verdict, self->window, self->replay, problem);
  enable_actions (self, problem == NULL);

  self->player = krait_player_new (g_steal_pointer (&timeline));
  g_signal_connect_object (self->player, "ticked", G_CALLBACK (on_ticked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->player, "changed", G_CALLBACK (on_player_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->player, "finished", G_CALLBACK (on_finished), self,
                           G_CONNECT_SWAPPED);
  krait_feedback_follow_player (self->player, GTK_WIDGET (self->board));
  krait_transport_attach (self->transport, self->player, page);

  if (self->first_tick == 0 && gtk_widget_get_child_visible (page))
    krait_player_set_playing (self->player, TRUE);
  else
    krait_player_stand_at (self->player, self->first_tick);
}

static void
show_title (KraitViewer *self)
{
  g_autoptr (KraitRun) run = krait_run_new ("", self->replay, NULL);
  g_autofree char *name = krait_run_dup_name (run);
  g_autofree char *details = krait_run_describe (run);

  adw_window_title_set_title (self->title, name);
  adw_window_title_set_subtitle (self->title, details);
}

KraitViewer *
krait_viewer_open (KraitWindow *window, KraitReplay *replay, gboolean is_stored, guint32 tick)
{
  KraitViewer *self = g_object_new (KRAIT_TYPE_VIEWER, NULL);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_checked, self);

  self->window = window;
  self->replay = krait_replay_ref (replay);
  self->is_stored = is_stored;
  self->first_tick = tick;
  show_title (self);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), !self->is_stored);

  /* The callback has the reference, not the task: that may end on its thread. */
  g_object_ref (self);
  g_task_set_task_data (task, krait_replay_ref (replay), (GDestroyNotify) krait_replay_unref);
  g_task_run_in_thread (task, check_in_thread);

  krait_window_push (window, GTK_WIDGET (self));
  return self;
}

static gboolean
krait_viewer_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KRAIT_VIEWER (widget)->board));
}

static void
krait_viewer_unmap (GtkWidget *widget)
{
  pause_player (KRAIT_VIEWER (widget));
  GTK_WIDGET_CLASS (krait_viewer_parent_class)->unmap (widget);
}

static void
krait_viewer_finalize (GObject *object)
{
  KraitViewer *self = KRAIT_VIEWER (object);

  g_clear_object (&self->player);
  krait_replay_unref (self->replay);
  G_OBJECT_CLASS (krait_viewer_parent_class)->finalize (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "viewer.take-over", NULL, on_take_over);
  gtk_widget_class_install_action (widget_class, "viewer.race", NULL, on_race);
  gtk_widget_class_install_action (widget_class, "viewer.save", NULL, on_share);
  gtk_widget_class_install_action (widget_class, "viewer.copy", NULL, on_share);
  gtk_widget_class_install_action (widget_class, "viewer.export", NULL, on_export);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_t, 0, "viewer.take-over", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, 0, "viewer.race", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "viewer.save",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "viewer.copy",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_e, GDK_CONTROL_MASK, "viewer.export",
                                       NULL);
}

static void
krait_viewer_class_init (KraitViewerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = krait_viewer_finalize;
  widget_class->grab_focus = krait_viewer_grab_focus;
  widget_class->unmap = krait_viewer_unmap;
  g_signal_new ("finished", KRAIT_TYPE_VIEWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  install_actions (widget_class);

  g_type_ensure (KRAIT_TYPE_BOARD);
  g_type_ensure (KRAIT_TYPE_SCORE_BAR);
  g_type_ensure (KRAIT_TYPE_TRANSPORT);
  g_type_ensure (KRAIT_TYPE_VERDICT_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/games/krait/Krait/krait-viewer.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitViewer, menu_button);
  gtk_widget_class_bind_template_child (widget_class, KraitViewer, title);
  gtk_widget_class_bind_template_child (widget_class, KraitViewer, verdict);
  gtk_widget_class_bind_template_child (widget_class, KraitViewer, score_bar);
  gtk_widget_class_bind_template_child (widget_class, KraitViewer, board);
  gtk_widget_class_bind_template_child (widget_class, KraitViewer, transport);
}

static void
krait_viewer_init (KraitViewer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->menu_button, krait_menus_get ("viewer"));
  enable_actions (self, FALSE);
}
