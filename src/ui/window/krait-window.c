#include "krait-window.h"

#include "krait-compat.h"
#include "krait-daily.h"
#include "krait-devices.h"
#include "krait-home.h"
#include "krait-level-play.h"
#include "krait-libraries.h"
#include "krait-profiler-dock.h"
#include "krait-share.h"
#include "krait-style.h"
#include "krait-text.h"
#include "krait-toasts.h"
#include "krait-unsaved.h"
#include "krait-window-actions.h"

struct _KraitWindow
{
  AdwApplicationWindow parent_instance;
  KraitToasts toasts;
  KraitProfilerDock *dock;
  GtkStack *pages; /* its last child is on top */
  GtkWidget *home; /* made when first shown, so that going straight to a game is quick */
  GSettings *settings;
  KraitLibraries libraries;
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
  return self->libraries.runs;
}

KraitRunLibrary *
krait_window_get_daily_runs (KraitWindow *self)
{
  return self->libraries.daily_runs;
}

KraitLevelLibrary *
krait_window_get_levels (KraitWindow *self)
{
  return self->libraries.levels;
}

KraitProgress *
krait_window_get_progress (KraitWindow *self)
{
  return krait_libraries_get_progress (&self->libraries);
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
  krait_toasts_add (&self->toasts, toast);
  return toast;
}

void
krait_window_withdraw_toast (KraitWindow *self, AdwToast *toast)
{
  krait_toasts_withdraw (&self->toasts, toast);
}

void
krait_window_show_error (KraitWindow *self, const char *heading, const GError *error)
{
  g_autofree char *message = krait_text_one_line (error->message);

  krait_show_alert (GTK_WIDGET (self), heading, message);
}

static void
on_profiler (GtkWidget *widget, const char *name, GVariant *parameter)
{
  krait_profiler_dock_toggle (KRAIT_WINDOW (widget)->dock);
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

gboolean
krait_window_put_away (KraitWindow *self, GError **error)
{
  remember_size (self);
  while (get_top (self))
    gtk_stack_remove (self->pages, get_top (self));
  self->home = NULL;
  return krait_libraries_flush (&self->libraries, NULL, error);
}

static gboolean
krait_window_close_request (GtkWindow *window)
{
  KraitWindow *self = KRAIT_WINDOW (window);
  g_autoptr (GError) error = NULL;

  if (krait_window_put_away (self, &error))
    return GTK_WINDOW_CLASS (krait_window_parent_class)->close_request (window);

  show_home_if_empty (self);
  krait_unsaved_ask (&self->libraries, error);
  return GDK_EVENT_STOP;
}

KraitWindow *
krait_window_new (GtkApplication *application, GSettings *settings)
{
  KraitWindow *self = g_object_new (KRAIT_TYPE_WINDOW, "application", application, NULL);

  self->settings = g_object_ref (settings);
  krait_style_follow (settings);
  krait_libraries_init (&self->libraries, GTK_WIDGET (self));
  krait_window_actions_add (self);
  krait_devices_get (GTK_WINDOW (self));
  restore_size (self);
  return self;
}

static void
krait_window_dispose (GObject *object)
{
  krait_toasts_clear (&KRAIT_WINDOW (object)->toasts);
  G_OBJECT_CLASS (krait_window_parent_class)->dispose (object);
}

static void
krait_window_finalize (GObject *object)
{
  KraitWindow *self = KRAIT_WINDOW (object);

  g_object_unref (self->settings);
  krait_libraries_clear (&self->libraries);
  G_OBJECT_CLASS (krait_window_parent_class)->finalize (object);
}

static void
krait_window_class_init (KraitWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = krait_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = krait_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = krait_window_close_request;

  g_signal_new ("attempt-began", KRAIT_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, KRAIT_TYPE_GAME_PAGE, KRAIT_TYPE_ATTEMPT);

  krait_window_actions_install (widget_class);
  gtk_widget_class_install_action (widget_class, "win.profiler", NULL, on_profiler);

  g_type_ensure (KRAIT_TYPE_PROFILER_DOCK);
  gtk_widget_class_set_template_from_resource (widget_class, "/games/krait/Krait/krait-window.ui");
  gtk_widget_class_bind_template_child_full (widget_class, "toasts", FALSE,
                                             G_STRUCT_OFFSET (KraitWindow, toasts.overlay));
  gtk_widget_class_bind_template_child (widget_class, KraitWindow, dock);
  gtk_widget_class_bind_template_child (widget_class, KraitWindow, pages);
}

static void
krait_window_init (KraitWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  krait_share_accept_drops (self);
  g_signal_connect (self, "attempt-began", G_CALLBACK (krait_daily_accompany), NULL);
  g_signal_connect (self, "attempt-began", G_CALLBACK (krait_level_accompany), NULL);
}
