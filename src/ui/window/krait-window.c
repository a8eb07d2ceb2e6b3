#include "krait-window.h"

#include "krait-compat.h"
#include "krait-devices.h"
#include "krait-files.h"
#include "krait-help.h"
#include "krait-home.h"
#include "krait-preferences.h"
#include "krait-profiler-dock.h"
#include "krait-share.h"
#include "krait-style.h"
#include "krait-text.h"

#include <glib/gi18n.h>

struct _KraitWindow
{
  AdwApplicationWindow parent_instance;
  AdwToastOverlay *toasts;
  KraitProfilerDock *dock;
  GtkStack *pages; /* its last child is on top */
  GtkWidget *home; /* made when first shown, so that going straight to a game is quick */
  GSettings *settings;
  KraitRunLibrary *runs, *daily_runs;
  KraitLevelLibrary *levels;
  KraitProgress *progress; /* read when first asked for */
  gboolean has_warned_of_loss;
};

G_DEFINE_FINAL_TYPE (KraitWindow, krait_window, ADW_TYPE_APPLICATION_WINDOW)

GSettings *
krait_window_get_settings (KraitWindow *self)
{
  return self->settings;
}

KraitRunLibrary *
krait_window_get_runs (KraitWindow *self)
{
  return self->runs;
}

KraitRunLibrary *
krait_window_get_daily_runs (KraitWindow *self)
{
  return self->daily_runs;
}

KraitLevelLibrary *
krait_window_get_levels (KraitWindow *self)
{
  return self->levels;
}

static void
on_progress_failed (KraitWindow *self, const char *cause)
{
  krait_show_alert (GTK_WIDGET (self), _ ("Cannot Keep Campaign Progress"), cause);
}

KraitProgress *
krait_window_get_progress (KraitWindow *self)
{
  g_autofree char *folder = self->progress ? NULL : krait_files_data_path (NULL);

  if (folder)
    {
      self->progress = krait_progress_new (folder);
      g_signal_connect_object (self->progress, "failed", G_CALLBACK (on_progress_failed), self,
                               G_CONNECT_SWAPPED);
    }
  return self->progress;
}

static GtkWidget *
get_top (KraitWindow *self)
{
  return gtk_widget_get_last_child (GTK_WIDGET (self->pages));
}

static void
show_page (KraitWindow *self, GtkWidget *page)
{
  GtkWidget *covered = gtk_stack_get_visible_child (self->pages);

  gtk_widget_set_visible (page, TRUE);
  gtk_stack_set_visible_child (self->pages, page);
  /* A stack's other pages would still be read out by screen readers. */
  if (covered && covered != page)
    gtk_widget_set_visible (covered, FALSE);
  gtk_widget_grab_focus (page);
}

void
krait_window_push (KraitWindow *self, GtkWidget *page)
{
  gtk_stack_add_child (self->pages, page);
  show_page (self, page);
}

static void
show_home_if_empty (KraitWindow *self)
{
  if (get_top (self))
    return;
  self->home = krait_home_new (self);
  krait_window_push (self, self->home);
}

void
krait_window_pop (KraitWindow *self)
{
  GtkWidget *page = get_top (self);
  GtkWidget *below = gtk_widget_get_prev_sibling (page);

  if (page == self->home)
    return;
  if (below)
    show_page (self, below);
  gtk_stack_remove (self->pages, page);
  show_home_if_empty (self);
}

void
krait_window_present (KraitWindow *self)
{
  show_home_if_empty (self);
  gtk_window_present (GTK_WINDOW (self));
}

AdwToast *
krait_window_toast (KraitWindow *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autofree char *line = NULL;
  g_autofree char *markup = NULL;
  AdwToast *toast;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);

  line = krait_text_one_line (text);
  markup = g_markup_escape_text (line, -1);
  toast = adw_toast_new (markup);
  adw_toast_overlay_add_toast (self->toasts, toast);
  return toast;
}

void
krait_window_show_error (KraitWindow *self, const char *heading, const GError *error)
{
  g_autofree char *message = krait_text_one_line (error->message);

  krait_show_alert (GTK_WIDGET (self), heading, message);
}

static void
on_save_failed (KraitWindow *self, const char *cause)
{
  g_autofree char *body = g_strdup_printf (
      _ ("%s\n\nKrait holds on to your work, and tries again each time that it saves."), cause);

  krait_show_alert (GTK_WIDGET (self), _ ("Cannot Save"), body);
}

static void
on_back (GtkWidget *widget, const char *name, GVariant *parameter)
{
  krait_window_pop (KRAIT_WINDOW (widget));
}

static void
on_file_chosen (GtkWidget *widget, GFile *file, gpointer user_data)
{
  krait_window_open_file (KRAIT_WINDOW (widget), file);
}

static void
on_open (GtkWidget *widget, const char *name, GVariant *parameter)
{
  krait_choose_file_to_open (widget, _ ("Open a Level or Replay"), NULL, on_file_chosen, NULL,
                             NULL);
}

static void
on_paste (GtkWidget *widget, const char *name, GVariant *parameter)
{
  krait_share_paste (KRAIT_WINDOW (widget));
}

static void
on_help (GtkWidget *widget, const char *name, GVariant *parameter)
{
  krait_show_help (widget);
}

static void
on_about (GtkWidget *widget, const char *name, GVariant *parameter)
{
  krait_show_about (widget);
}

static void
on_fullscreen (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_object_set (widget, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (widget)), NULL);
}

static void
on_profiler (GtkWidget *widget, const char *name, GVariant *parameter)
{
  krait_profiler_dock_toggle (KRAIT_WINDOW (widget)->dock);
}

static void
on_retro (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_settings_set_string (KRAIT_WINDOW (self)->settings, "display-style",
                         g_variant_get_boolean (state) ? "retro" : "smooth");
}

static void
on_style_changed (GSimpleAction *retro)
{
  g_simple_action_set_state (retro, g_variant_new_boolean (krait_style_is_retro ()));
}

static void
add_retro_action (KraitWindow *self)
{
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful ("retro", NULL, g_variant_new_boolean (krait_style_is_retro ()));

  g_signal_connect (action, "change-state", G_CALLBACK (on_retro), self);
  g_signal_connect_object (self->settings, "changed::display-style", G_CALLBACK (on_style_changed),
                           action, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

static void
remember_size (KraitWindow *self)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

static void
restore_size (KraitWindow *self)
{
  int width, height;

  g_settings_get (self->settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

static gboolean
flush_libraries (KraitWindow *self, GError **error)
{
  gboolean saved = krait_run_library_flush (self->runs, error);

  saved &= krait_run_library_flush (self->daily_runs, saved ? error : NULL);
  if (self->progress)
    saved &= krait_progress_flush (self->progress, saved ? error : NULL);
  return krait_level_library_flush (self->levels, saved ? error : NULL) && saved;
}

gboolean
krait_window_put_away (KraitWindow *self, GError **error)
{
  remember_size (self);
  while (get_top (self))
    gtk_stack_remove (self->pages, get_top (self));
  self->home = NULL;
  return flush_libraries (self, error);
}

static gboolean
krait_window_close_request (GtkWindow *window)
{
  KraitWindow *self = KRAIT_WINDOW (window);
  g_autoptr (GError) error = NULL;

  if (!krait_window_put_away (self, &error) && !self->has_warned_of_loss)
    {
      g_autofree char *body = g_strdup_printf (_ ("%s\n\nPut that right and close the window again "
                                                  "to save it. Otherwise closing again loses it."),
                                               error->message);

      self->has_warned_of_loss = TRUE;
      g_printerr ("krait: %s\n", error->message);
      show_home_if_empty (self);
      krait_show_alert (GTK_WIDGET (self), _ ("Some Work Is Not Saved"), body);
      return GDK_EVENT_STOP;
    }
  return GTK_WINDOW_CLASS (krait_window_parent_class)->close_request (window);
}

static gboolean
scan_runs (gpointer runs)
{
  krait_run_library_scan (runs);
  return G_SOURCE_REMOVE;
}

/* After the first frame has been painted, so that no number of runs delays it. */
static gboolean
on_first_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer runs)
{
  g_idle_add_full (G_PRIORITY_LOW, scan_runs, g_object_ref (runs), g_object_unref);
  return G_SOURCE_REMOVE;
}

static KraitRunLibrary *
open_runs (KraitWindow *self, const char *name)
{
  g_autofree char *folder = krait_files_data_path (name);
  g_autofree char *cache = g_strdup_printf ("%s/krait/%s-index", g_get_user_cache_dir (), name);
  KraitRunLibrary *runs = krait_run_library_new (folder, cache);

  g_signal_connect_object (runs, "failed", G_CALLBACK (on_save_failed), self, G_CONNECT_SWAPPED);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_first_frame, runs, NULL);
  return runs;
}

static void
open_libraries (KraitWindow *self)
{
  g_autofree char *levels = krait_files_data_path ("levels");

  self->runs = open_runs (self, "replays");
  self->daily_runs = open_runs (self, "daily");
  self->levels = krait_level_library_new (levels);
  g_signal_connect_object (self->levels, "failed", G_CALLBACK (on_save_failed), self,
                           G_CONNECT_SWAPPED);
}

KraitWindow *
krait_window_new (GtkApplication *application, GSettings *settings)
{
  KraitWindow *self = g_object_new (KRAIT_TYPE_WINDOW, "application", application, NULL);

  self->settings = g_object_ref (settings);
  krait_style_follow (settings);
  open_libraries (self);
  add_retro_action (self);
  krait_preferences_add_actions (self);
  krait_devices_get (GTK_WINDOW (self));
  restore_size (self);
  return self;
}

static void
krait_window_finalize (GObject *object)
{
  KraitWindow *self = KRAIT_WINDOW (object);

  g_object_unref (self->settings);
  g_object_unref (self->runs);
  g_object_unref (self->daily_runs);
  g_object_unref (self->levels);
  g_clear_object (&self->progress);
  G_OBJECT_CLASS (krait_window_parent_class)->finalize (object);
}

static void
krait_window_class_init (KraitWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = krait_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = krait_window_close_request;

  gtk_widget_class_install_action (widget_class, "win.back", NULL, on_back);
  gtk_widget_class_install_action (widget_class, "win.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "win.paste", NULL, on_paste);
  gtk_widget_class_install_action (widget_class, "win.help", NULL, on_help);
  gtk_widget_class_install_action (widget_class, "win.about", NULL, on_about);
  gtk_widget_class_install_action (widget_class, "win.fullscreen", NULL, on_fullscreen);
  gtk_widget_class_install_action (widget_class, "win.profiler", NULL, on_profiler);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "win.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "win.open", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "win.paste",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F9, 0, "win.retro", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F1, 0, "win.help", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F11, 0, "win.fullscreen", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F12, 0, "win.profiler", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_q, GDK_CONTROL_MASK, "window.close",
                                       NULL);

  g_type_ensure (KRAIT_TYPE_PROFILER_DOCK);
  gtk_widget_class_set_template_from_resource (widget_class, "/games/krait/Krait/krait-window.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, KraitWindow, dock);
  gtk_widget_class_bind_template_child (widget_class, KraitWindow, pages);
}

static void
krait_window_init (KraitWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  krait_share_accept_drops (self);
}
