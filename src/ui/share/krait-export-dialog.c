#include "krait-compat.h"
#include "krait-destination.h"
#include "krait-share.h"
#include "krait-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define KRAIT_TYPE_EXPORT_DIALOG (krait_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (KraitExportDialog, krait_export_dialog, KRAIT, EXPORT_DIALOG, AdwWindow)

/* In the order of the template's lists. */
static const KraitExportFormat formats[] = { KRAIT_EXPORT_GIF, KRAIT_EXPORT_WEBM,
                                             KRAIT_EXPORT_PNG };
static const int sizes[] = { 360, KRAIT_EXPORT_DEFAULT_SIZE, 1080, KRAIT_EXPORT_MAX_SIZE };

struct _KraitExportDialog
{
  AdwWindow parent_instance;
  GtkStack *stack;
  AdwComboRow *format, *size;
  AdwPreferencesGroup *span;
  GtkWidget *picture, *cancel, *start;
  GtkSpinButton *from, *to, *moment;
  GtkProgressBar *progress;

  KraitDocument document;
  double position;           /* of the moment on screen, in seconds */
  GCancellable *cancellable; /* cancelled when the dialog closes */
  char *path;
  int percent; /* atomic */
};

G_DEFINE_FINAL_TYPE (KraitExportDialog, krait_export_dialog, ADW_TYPE_WINDOW)

static gint64
get_ns (GtkSpinButton *spin)
{
  return llround (gtk_spin_button_get_value (spin) * KRAIT_NS_PER_SECOND);
}

static KraitExportOptions
get_options (KraitExportDialog *self)
{
  KraitExportOptions options =
      krait_destination_get_options (formats[adw_combo_row_get_selected (self->format)],
                                     sizes[adw_combo_row_get_selected (self->size)]);

  options.from_ns = get_ns (self->from);
  options.to_ns = get_ns (options.format == KRAIT_EXPORT_PNG ? self->moment : self->to);
  return options;
}

static void
update (KraitExportDialog *self)
{
  KraitExportOptions options = get_options (self);
  g_autoptr (GError) error = NULL;
  gboolean is_valid = krait_export_check (&self->document, &options, &error);
  g_autofree char *time = krait_text_duration (MAX (0, options.to_ns - options.from_ns), TRUE);
  g_autofree char *length = g_strdup_printf (_ ("Length: %s"), time);

  gtk_widget_set_visible (GTK_WIDGET (self->span), options.format != KRAIT_EXPORT_PNG);
  gtk_widget_set_visible (self->picture, options.format == KRAIT_EXPORT_PNG);
  adw_preferences_group_set_description (self->span, is_valid ? length : error->message);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.start", is_valid && !self->path);
}

static gboolean
write_time (GtkSpinButton *spin)
{
  g_autofree char *text = krait_text_duration (get_ns (spin), TRUE);

  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (spin))))
    gtk_editable_set_text (GTK_EDITABLE (spin), text);
  return TRUE;
}

/* Text that was not touched, or is no time, keeps the value, which is finer than what is shown. */
static int
read_time (GtkSpinButton *spin, double *seconds)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (spin));
  g_autofree char *shown = krait_text_duration (get_ns (spin), TRUE);
  gint64 ns;

  *seconds = gtk_spin_button_get_value (spin);
  if (!g_str_equal (text, shown) && krait_export_parse_time (text, &ns))
    *seconds = (double) ns / KRAIT_NS_PER_SECOND;
  return TRUE;
}

static void
on_use_position (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitExportDialog *self = KRAIT_EXPORT_DIALOG (widget);

  gtk_spin_button_set_value (g_str_equal (name, "export.from-here") ? self->from : self->to,
                             self->position);
}

static gboolean
show_progress (gpointer data)
{
  KraitExportDialog *self = data;

  if (!g_cancellable_is_cancelled (self->cancellable))
    gtk_progress_bar_set_fraction (self->progress, g_atomic_int_get (&self->percent) / 100.0);
  return G_SOURCE_REMOVE;
}

static void
on_progress_in_thread (int percent, gpointer data)
{
  KraitExportDialog *self = data;

  g_atomic_int_set (&self->percent, percent);
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, show_progress, g_object_ref (self), g_object_unref);
}

static void
on_exported (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (KraitExportDialog) self = data;
  g_autofree char *path = g_steal_pointer (&self->path);
  g_autoptr (GError) error = NULL;

  krait_export_finish (result, &error);
  g_application_release (g_application_get_default ());
  if (g_cancellable_is_cancelled (self->cancellable))
    return;

  if (error)
    {
      gtk_stack_set_visible_child_name (self->stack, "choices");
      update (self);
      krait_show_alert (GTK_WIDGET (self), _ ("Cannot Export"), error->message);
      return;
    }
  krait_destination_report (KRAIT_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self))), path,
                            NULL);
  gtk_window_close (GTK_WINDOW (self));
}

static void
export_to (GtkWidget *widget, const KraitDocument *document, const char *path)
{
  KraitExportDialog *self = KRAIT_EXPORT_DIALOG (widget);
  KraitExportOptions options = get_options (self);

  options.progress = on_progress_in_thread;
  options.progress_data = self;
  self->path = g_strdup (path);
  update (self);
  gtk_progress_bar_set_fraction (self->progress, 0);
  gtk_stack_set_visible_child_name (self->stack, "progress");
  gtk_widget_grab_focus (self->cancel);

  g_application_hold (g_application_get_default ());
  krait_export_async (document, &options, path, self->cancellable, on_exported,
                      g_object_ref (self));
}

static void
on_start (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitExportDialog *self = KRAIT_EXPORT_DIALOG (widget);
  KraitExportOptions options;

  /* A shortcut does not take the focus from a time that is being typed. */
  gtk_spin_button_update (self->from);
  gtk_spin_button_update (self->to);
  gtk_spin_button_update (self->moment);
  options = get_options (self);
  if (krait_export_check (&self->document, &options, NULL))
    krait_destination_choose (widget, _ ("Export"), &self->document,
                              krait_export_format_get_ending (options.format), export_to);
}

void
krait_share_export (KraitWindow *window, KraitReplay *replay, gint64 position_ns)
{
  KraitExportDialog *self = g_object_new (KRAIT_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);
  /* A replay's length is rounded down to milliseconds. */
  double length = (replay->result.duration_ms + 1) / 1000.0;
  GtkSpinButton *spins[] = { self->from, self->to, self->moment };

  self->document.replay = krait_replay_copy (replay);
  self->position = position_ns < 0 ? length : (double) position_ns / KRAIT_NS_PER_SECOND;
  for (guint i = 0; i < G_N_ELEMENTS (spins); i++)
    {
      gtk_spin_button_set_range (spins[i], 0, length);
      gtk_spin_button_set_increments (spins[i], 1, 10);
      g_signal_connect (spins[i], "input", G_CALLBACK (read_time), NULL);
      g_signal_connect (spins[i], "output", G_CALLBACK (write_time), NULL);
      g_signal_connect_swapped (spins[i], "value-changed", G_CALLBACK (update), self);
      write_time (spins[i]);
    }
  gtk_spin_button_set_value (self->to, length);
  gtk_spin_button_set_value (self->moment, self->position);
  g_signal_connect_swapped (self->format, "notify::selected", G_CALLBACK (update), self);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.from-here", position_ns >= 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.to-here", position_ns >= 0);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->start);
}

static void
krait_export_dialog_unrealize (GtkWidget *widget)
{
  g_cancellable_cancel (KRAIT_EXPORT_DIALOG (widget)->cancellable);
  GTK_WIDGET_CLASS (krait_export_dialog_parent_class)->unrealize (widget);
}

static void
krait_export_dialog_finalize (GObject *object)
{
  KraitExportDialog *self = KRAIT_EXPORT_DIALOG (object);

  krait_document_clear (&self->document);
  g_object_unref (self->cancellable);
  G_OBJECT_CLASS (krait_export_dialog_parent_class)->finalize (object);
}

static void
krait_export_dialog_class_init (KraitExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = krait_export_dialog_finalize;
  widget_class->unrealize = krait_export_dialog_unrealize;

  gtk_widget_class_install_action (widget_class, "export.start", NULL, on_start);
  gtk_widget_class_install_action (widget_class, "export.from-here", NULL, on_use_position);
  gtk_widget_class_install_action (widget_class, "export.to-here", NULL, on_use_position);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitExportDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, KraitExportDialog, format);
  gtk_widget_class_bind_template_child (widget_class, KraitExportDialog, size);
  gtk_widget_class_bind_template_child (widget_class, KraitExportDialog, span);
  gtk_widget_class_bind_template_child (widget_class, KraitExportDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, KraitExportDialog, cancel);
  gtk_widget_class_bind_template_child (widget_class, KraitExportDialog, start);
  gtk_widget_class_bind_template_child (widget_class, KraitExportDialog, from);
  gtk_widget_class_bind_template_child (widget_class, KraitExportDialog, to);
  gtk_widget_class_bind_template_child (widget_class, KraitExportDialog, moment);
  gtk_widget_class_bind_template_child (widget_class, KraitExportDialog, progress);
}

static void
krait_export_dialog_init (KraitExportDialog *self)
{
  self->cancellable = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
