#include "krait-profiler-panel.h"

#include "krait-capture-files.h"
#include "krait-capture-view.h"
#include "krait-figure-table.h"
#include "krait-frame-watch.h"
#include "krait-headlines.h"
#include "krait-menus.h"
#include "krait-repaint-switches.h"
#include "krait-stutter-list.h"
#include "krait-style.h"
#include "krait-viewer.h"

#include <glib/gi18n.h>

/* Text costs more than the graph, and nobody reads it faster. */
#define GRAPH_PERIOD_MS 125
#define FIGURES_PERIOD_US G_USEC_PER_SEC

struct _KraitProfilerPanel
{
  GtkBox parent_instance;
  GtkToggleButton *freeze;
  GtkMenuButton *menu_button;
  KraitHeadlines *headlines;
  KraitCaptureView *first_view, *second_view;
  GtkWidget *switcher;
  GtkStack *pages;
  KraitFigureTable *table;
  KraitStutterList *stutters;

  KraitWindow *window;
  GtkWidget *viewer; /* weak: of the last stutter chosen */
  KraitFrameWatch *watch;
  KraitCapture *history;
  guint32 next_frame;
  guint timeout;
  gint64 figures_due_us;

  KraitOpenCapture *opened;   /* shown in place of the history */
  KraitOpenCapture *compared; /* shown as well */
};

G_DEFINE_FINAL_TYPE (KraitProfilerPanel, krait_profiler_panel, GTK_TYPE_BOX)

static const KraitCapture *
get_shown (KraitProfilerPanel *self)
{
  return self->opened ? self->opened->capture : self->history;
}

static gboolean
is_live (KraitProfilerPanel *self)
{
  return !self->opened && !gtk_toggle_button_get_active (self->freeze);
}

/* Returns whether there were any. */
static gboolean
take_new_frames (KraitProfilerPanel *self)
{
  const KraitCapture *recorded = krait_recorder_get_capture (krait_frame_watch_sync (self->watch));
  guint32 end =
      recorded->length ? krait_capture_get (recorded, recorded->length - 1)->number + 1 : 0;
  guint count = MIN (end - self->next_frame, MIN (recorded->length, KRAIT_CAPTURE_LIVE_FRAMES));

  for (guint i = recorded->length - count; i < recorded->length; i++)
    krait_capture_add (self->history, krait_capture_get (recorded, i));
  self->history->display = recorded->display;
  self->next_frame = end;
  return count > 0;
}

static void
show_figures (KraitProfilerPanel *self)
{
  KraitSummary summary;

  if (!self->watch)
    return;

  summary = self->opened ? self->opened->summary : krait_summarize (self->history);
  self->figures_due_us = g_get_monotonic_time () + FIGURES_PERIOD_US;
  krait_headlines_show (self->headlines, &summary);
  krait_capture_view_show_summary (self->first_view, get_shown (self), &summary);

  if (gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->table))
    krait_figure_table_show (self->table, &summary,
                             self->compared ? &self->compared->summary : NULL);
  else
    krait_stutter_list_show (self->stutters, get_shown (self));
}

static void
show_graph (KraitProfilerPanel *self)
{
  krait_frame_graph_show (krait_capture_view_get_graph (self->first_view), get_shown (self));
}

/* The timeout ends with the frames, so an idle window stays idle. */
static gboolean
on_timeout (gpointer data)
{
  g_auto (KraitSpan) span = krait_span_begin (KRAIT_WORK_PANEL);
  KraitProfilerPanel *self = data;
  gboolean moving = is_live (self) && take_new_frames (self);

  if (moving)
    show_graph (self);
  if (is_live (self) && (!moving || g_get_monotonic_time () >= self->figures_due_us))
    show_figures (self);
  if (moving || krait_recorder_get_waiting (krait_frame_watch_sync (self->watch)) >= 0)
    return G_SOURCE_CONTINUE;
  self->timeout = 0;
  return G_SOURCE_REMOVE;
}

static void
on_frame (gpointer data)
{
  KraitProfilerPanel *self = data;

  if (!self->timeout && is_live (self))
    self->timeout = g_timeout_add (GRAPH_PERIOD_MS, on_timeout, self);
}

static void
set_title (KraitCaptureView *view, const char *letter, const KraitOpenCapture *file)
{
  const char *name = file ? file->name : _ ("This Window");
  g_autofree char *lettered = letter ? g_strconcat (letter, ": ", name, NULL) : NULL;

  krait_capture_view_set_title (view, letter || !file ? lettered : name, file != NULL);
}

static void
show_all (KraitProfilerPanel *self)
{
  KraitOpenCapture *compared = self->compared;

  if (is_live (self))
    take_new_frames (self);
  set_title (self->first_view, compared ? "A" : NULL, self->opened);
  set_title (self->second_view, "B", compared);
  gtk_widget_set_visible (GTK_WIDGET (self->headlines), !compared);
  gtk_widget_set_visible (GTK_WIDGET (self->second_view), compared != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->freeze), !self->opened);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "profiler.reset", !self->opened);

  krait_frame_graph_show (krait_capture_view_get_graph (self->second_view),
                          compared ? compared->capture : NULL);
  if (compared)
    krait_capture_view_show_summary (self->second_view, compared->capture, &compared->summary);
  show_graph (self);
  show_figures (self);
}

static void
replace (KraitProfilerPanel *self, KraitOpenCapture **slot, KraitOpenCapture *capture)
{
  KraitOpenCapture *old = *slot;

  *slot = capture;
  show_all (self);
  krait_frame_graph_reset_zoom (krait_capture_view_get_graph (self->first_view));
  krait_frame_graph_reset_zoom (krait_capture_view_get_graph (self->second_view));
  if (self->compared)
    gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->table));
  g_clear_pointer (&old, krait_open_capture_free);
}

static void
on_view_closed (KraitProfilerPanel *self, KraitCaptureView *view)
{
  replace (self, view == self->first_view ? &self->opened : &self->compared, NULL);
}

static void
on_opened (GtkWidget *widget, KraitOpenCapture *capture)
{
  replace (KRAIT_PROFILER_PANEL (widget), &KRAIT_PROFILER_PANEL (widget)->opened, capture);
}

static void
on_compared (GtkWidget *widget, KraitOpenCapture *capture)
{
  replace (KRAIT_PROFILER_PANEL (widget), &KRAIT_PROFILER_PANEL (widget)->compared, capture);
}

static void
on_open (GtkWidget *widget, const char *name, GVariant *parameter)
{
  krait_capture_files_open (widget, g_str_equal (name, "profiler.open") ? on_opened : on_compared);
}

static void
on_export (GtkWidget *widget, const char *name, GVariant *ending)
{
  KraitProfilerPanel *self = KRAIT_PROFILER_PANEL (widget);

  if (get_shown (self)->length == 0)
    krait_window_toast (self->window, _ ("No frame has been recorded yet"));
  else
    krait_capture_files_export (self->window, get_shown (self),
                                g_variant_get_string (ending, NULL));
}

static void
on_freeze_toggled (KraitProfilerPanel *self)
{
  if (is_live (self))
    show_all (self);
  else
    show_figures (self);
}

static void
on_held (KraitProfilerPanel *self)
{
  if (is_live (self))
    gtk_toggle_button_set_active (self->freeze, TRUE);
}

static void
on_reset (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitProfilerPanel *self = KRAIT_PROFILER_PANEL (widget);

  take_new_frames (self);
  self->history->length = 0;
  show_all (self);
  gtk_toggle_button_set_active (self->freeze, FALSE);
  krait_frame_graph_reset_zoom (krait_capture_view_get_graph (self->first_view));
}

/* One stutter's viewer makes way for the next, so that Back always leads to the game. */
static void
watch_stutter (KraitProfilerPanel *self, KraitReplay *replay, guint32 tick)
{
  if (self->viewer && gtk_widget_get_mapped (self->viewer))
    krait_window_pop (self->window);
  g_set_weak_pointer (&self->viewer,
                      GTK_WIDGET (krait_viewer_open (self->window, replay, TRUE, tick)));
}

static void
on_stutter_chosen (KraitProfilerPanel *self, const KraitFrame *row)
{
  KraitFrame frame = *row;
  const KraitCapture *shown = get_shown (self);
  KraitReplay *run = self->opened
                         ? NULL
                         : krait_recorder_get_run (krait_frame_watch_sync (self->watch), frame.run);
  g_autoptr (KraitReplay) replay = run ? krait_replay_copy (run) : NULL;

  for (guint i = 0; i < shown->length; i++)
    if (krait_capture_get (shown, i)->time == frame.time)
      {
        krait_frame_graph_pin (krait_capture_view_get_graph (self->first_view), (int) i);
        break;
      }

  if (replay)
    watch_stutter (self, replay, frame.tick);
  else
    krait_window_toast (self->window, _ ("There is no replay of this frame"));
}

/* The keys go back to the game, which has not stopped for the menu. */
static void
on_menu_closed (KraitProfilerPanel *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "dock.leave-panel", NULL);
}

static void
krait_profiler_panel_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  g_auto (KraitSpan) span = krait_span_begin (KRAIT_WORK_PANEL);

  GTK_WIDGET_CLASS (krait_profiler_panel_parent_class)->snapshot (widget, snapshot);
}

static void
krait_profiler_panel_unroot (GtkWidget *widget)
{
  KraitProfilerPanel *self = KRAIT_PROFILER_PANEL (widget);

  krait_repaint_switches_turn_off ();
  g_clear_handle_id (&self->timeout, g_source_remove);
  krait_frame_watch_set_listener (self->watch, NULL, NULL);
  g_clear_pointer (&self->watch, krait_frame_watch_release);
  GTK_WIDGET_CLASS (krait_profiler_panel_parent_class)->unroot (widget);
}

static void
krait_profiler_panel_finalize (GObject *object)
{
  KraitProfilerPanel *self = KRAIT_PROFILER_PANEL (object);

  g_clear_pointer (&self->opened, krait_open_capture_free);
  g_clear_pointer (&self->compared, krait_open_capture_free);
  g_clear_weak_pointer (&self->viewer);
  krait_capture_free (self->history);
  G_OBJECT_CLASS (krait_profiler_panel_parent_class)->finalize (object);
}

static void
bind_template (GtkWidgetClass *klass)
{
  g_type_ensure (KRAIT_TYPE_CAPTURE_VIEW);
  g_type_ensure (KRAIT_TYPE_FIGURE_TABLE);
  g_type_ensure (KRAIT_TYPE_HEADLINES);
  g_type_ensure (KRAIT_TYPE_STUTTER_LIST);
  gtk_widget_class_set_template_from_resource (klass, "/games/krait/Krait/krait-profiler-panel.ui");
  gtk_widget_class_bind_template_child (klass, KraitProfilerPanel, freeze);
  gtk_widget_class_bind_template_child (klass, KraitProfilerPanel, headlines);
  gtk_widget_class_bind_template_child (klass, KraitProfilerPanel, first_view);
  gtk_widget_class_bind_template_child (klass, KraitProfilerPanel, second_view);
  gtk_widget_class_bind_template_child (klass, KraitProfilerPanel, pages);
  gtk_widget_class_bind_template_child (klass, KraitProfilerPanel, switcher);
  gtk_widget_class_bind_template_child (klass, KraitProfilerPanel, menu_button);
  gtk_widget_class_bind_template_child (klass, KraitProfilerPanel, table);
  gtk_widget_class_bind_template_child (klass, KraitProfilerPanel, stutters);
  gtk_widget_class_bind_template_callback (klass, on_freeze_toggled);
  gtk_widget_class_bind_template_callback (klass, on_held);
  gtk_widget_class_bind_template_callback (klass, on_view_closed);
  gtk_widget_class_bind_template_callback (klass, on_stutter_chosen);
  gtk_widget_class_bind_template_callback (klass, show_figures);
}

static void
krait_profiler_panel_class_init (KraitProfilerPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = krait_profiler_panel_finalize;
  widget_class->snapshot = krait_profiler_panel_snapshot;
  widget_class->unroot = krait_profiler_panel_unroot;

  gtk_widget_class_install_action (widget_class, "profiler.reset", NULL, on_reset);
  gtk_widget_class_install_action (widget_class, "profiler.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "profiler.compare", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "profiler.export", "s", on_export);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "dock.leave-panel", NULL);

  gtk_widget_class_set_css_name (widget_class, "profiler");
  krait_style_add_sheet ("profiler.css");
  bind_template (widget_class);
}

static void
krait_profiler_panel_init (KraitProfilerPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->menu_button, krait_menus_get ("profiler"));
  krait_repaint_switches_add (GTK_WIDGET (self));
  self->history = krait_capture_new (KRAIT_CAPTURE_LIVE_FRAMES);
  g_signal_connect_object (gtk_menu_button_get_popover (self->menu_button), "closed",
                           G_CALLBACK (on_menu_closed), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  for (GtkWidget *tab = gtk_widget_get_first_child (self->switcher); tab;
       tab = gtk_widget_get_next_sibling (tab))
    gtk_widget_set_focus_on_click (tab, FALSE);
}

GtkWidget *
krait_profiler_panel_new (KraitWindow *window)
{
  KraitProfilerPanel *self = g_object_new (KRAIT_TYPE_PROFILER_PANEL, NULL);

  self->window = window;
  self->watch = krait_frame_watch_acquire (GTK_WIDGET (window), KRAIT_CAPTURE_LIVE_FRAMES);
  krait_frame_watch_set_listener (self->watch, on_frame, self);
  show_all (self);
  return GTK_WIDGET (self);
}
