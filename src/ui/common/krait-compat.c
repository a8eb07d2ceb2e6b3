#include "krait-compat.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *parent;
  KraitFileChosen chosen;
  gpointer user_data;
  GDestroyNotify destroy;
  gboolean saving;
} Choice;

static void
finish_choice (Choice *choice, GFile *file)
{
  if (file && gtk_widget_get_root (choice->parent))
    choice->chosen (choice->parent, file, choice->user_data);
  if (choice->destroy)
    choice->destroy (choice->user_data);
  g_object_unref (choice->parent);
  g_free (choice);
}

static GtkWindow *
get_window (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_chosen (GObject *dialog, GAsyncResult *result, gpointer data)
{
  Choice *choice = data;
  g_autoptr (GFile) file =
      (choice->saving ? gtk_file_dialog_save_finish
                      : gtk_file_dialog_open_finish) (GTK_FILE_DIALOG (dialog), result, NULL);

  finish_choice (choice, file);
}

static void
choose (Choice *choice, const char *title, GtkFileFilter *filter, const char *name)
{
  g_autoptr (GtkFileDialog) dialog = g_object_new (
      GTK_TYPE_FILE_DIALOG, "title", title, "default-filter", filter, "initial-name", name, NULL);

  (choice->saving ? gtk_file_dialog_save : gtk_file_dialog_open) (
      dialog, get_window (choice->parent), NULL, on_chosen, choice);
}

#else

static void
on_response (GtkFileChooser *dialog, int response, Choice *choice)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (dialog) : NULL;

  finish_choice (choice, file);
  g_object_unref (dialog);
}

static void
choose (Choice *choice, const char *title, GtkFileFilter *filter, const char *name)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      title, get_window (choice->parent),
      choice->saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  if (filter)
    gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), filter);
  if (name)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

#endif

void
krait_choose_file_to_open (GtkWidget *parent, const char *title, GtkFileFilter *filter,
                           KraitFileChosen chosen, gpointer user_data, GDestroyNotify destroy)
{
  Choice choice = { g_object_ref (parent), chosen, user_data, destroy, FALSE };

  choose (g_memdup2 (&choice, sizeof choice), title, filter, NULL);
}

void
krait_choose_file_to_save (GtkWidget *parent, const char *title, const char *name,
                           KraitFileChosen chosen, gpointer user_data, GDestroyNotify destroy)
{
  Choice choice = { g_object_ref (parent), chosen, user_data, destroy, TRUE };

  choose (g_memdup2 (&choice, sizeof choice), title, NULL, name);
}

#define ABOUT_PROPERTIES                                                                           \
  "application-name", "Krait", "application-icon", KRAIT_APP_ID, "version", KRAIT_VERSION,         \
      "developer-name", _ ("The Krait authors"), "license-type", GTK_LICENSE_MIT_X11, NULL

#if ADW_CHECK_VERSION(1, 5, 0)

void
krait_show_alert (GtkWidget *parent, const char *heading, const char *body)
{
  AdwDialog *dialog = adw_alert_dialog_new (heading, body);

  adw_alert_dialog_add_response (ADW_ALERT_DIALOG (dialog), "close", _ ("_Close"));
  adw_dialog_present (dialog, parent);
}

void
krait_show_about (GtkWidget *parent)
{
  adw_show_about_dialog (parent, ABOUT_PROPERTIES);
}

#else

void
krait_show_alert (GtkWidget *parent, const char *heading, const char *body)
{
  GtkWidget *dialog = adw_message_dialog_new (get_window (parent), heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
krait_show_about (GtkWidget *parent)
{
  adw_show_about_window (get_window (parent), ABOUT_PROPERTIES);
}

#endif

double
krait_widget_get_device_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  return gdk_surface_get_scale (gtk_native_get_surface (gtk_widget_get_native (widget)));
#else
  return gtk_widget_get_scale_factor (widget);
#endif
}

const char *const *
krait_get_no_gpu_setting (void)
{
  static const char *const before_4_16[] = { "GDK_DEBUG", "gl-disable" };
  static const char *const since_4_16[] = { "GDK_DISABLE", "gl,vulkan" };

  return gtk_get_minor_version () < 16 ? before_4_16 : since_4_16;
}
