#include "krait-compat.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *parent;
  KraitFileChosen chosen;
  gpointer user_data;
  GDestroyNotify destroy;
  GtkFileChooserAction action;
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

static const struct
{
  void (*start) (GtkFileDialog *, GtkWindow *, GCancellable *, GAsyncReadyCallback, gpointer);
  GFile *(*finish) (GtkFileDialog *, GAsyncResult *, GError **);
} choosers[] = {
  [GTK_FILE_CHOOSER_ACTION_OPEN] = { gtk_file_dialog_open, gtk_file_dialog_open_finish },
  [GTK_FILE_CHOOSER_ACTION_SAVE] = { gtk_file_dialog_save, gtk_file_dialog_save_finish },
  [GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER] = { gtk_file_dialog_select_folder,
                                              gtk_file_dialog_select_folder_finish },
};

static void
on_chosen (GObject *dialog, GAsyncResult *result, gpointer data)
{
  Choice *choice = data;
  g_autoptr (GFile) file = choosers[choice->action].finish (GTK_FILE_DIALOG (dialog), result, NULL);

  finish_choice (choice, file);
}

static void
choose (Choice *choice, const char *title, GtkFileFilter *filter, const char *name)
{
  g_autoptr (GtkFileDialog) dialog = g_object_new (
      GTK_TYPE_FILE_DIALOG, "title", title, "default-filter", filter, "initial-name", name, NULL);

  choosers[choice->action].start (dialog, get_window (choice->parent), NULL, on_chosen, choice);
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
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (title, get_window (choice->parent), choice->action, NULL, NULL);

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
  Choice choice = { g_object_ref (parent), chosen, user_data, destroy,
                    GTK_FILE_CHOOSER_ACTION_OPEN };

  choose (g_memdup2 (&choice, sizeof choice), title, filter, NULL);
}

void
krait_choose_file_to_save (GtkWidget *parent, const char *title, const char *name,
                           KraitFileChosen chosen, gpointer user_data, GDestroyNotify destroy)
{
  Choice choice = { g_object_ref (parent), chosen, user_data, destroy,
                    GTK_FILE_CHOOSER_ACTION_SAVE };

  choose (g_memdup2 (&choice, sizeof choice), title, NULL, name);
}

void
krait_choose_folder (GtkWidget *parent, const char *title, KraitFileChosen chosen,
                     gpointer user_data)
{
  Choice choice = { g_object_ref (parent), chosen, user_data, NULL,
                    GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER };

  choose (g_memdup2 (&choice, sizeof choice), title, NULL, NULL);
}

void
krait_show_alert (GtkWidget *parent, const char *heading, const char *body)
{
  krait_ask (parent, heading, body, (KraitResponse[]){ { "close", _ ("_Close") }, { NULL } });
}

#define ABOUT_PROPERTIES                                                                           \
  "application-name", "Krait", "application-icon", KRAIT_APP_ID, "version", KRAIT_VERSION,         \
      "developer-name", _ ("The Krait authors"), "license-type", GTK_LICENSE_MIT_X11, NULL

#if ADW_CHECK_VERSION(1, 5, 0)

static void
keep_until_idle (GtkWidget *dialog)
{
  g_idle_add_once (g_object_unref, g_object_ref (dialog));
}

/* Resizing the window while a dialog fades out would free that in the middle of its own layout. */
static void
present (AdwDialog *dialog, GtkWidget *parent)
{
  g_signal_connect (dialog, "unrealize", G_CALLBACK (keep_until_idle), NULL);
  adw_dialog_present (dialog, parent);
}

GObject *
krait_ask (GtkWidget *parent, const char *heading, const char *body, const KraitResponse *responses)
{
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, body));

  for (const KraitResponse *response = responses; response->id; response++)
    {
      adw_alert_dialog_add_response (dialog, response->id, response->label);
      adw_alert_dialog_set_response_appearance (dialog, response->id, response->appearance);
      if (response->appearance == ADW_RESPONSE_SUGGESTED)
        adw_alert_dialog_set_default_response (dialog, response->id);
    }
  present (ADW_DIALOG (dialog), parent);
  return G_OBJECT (dialog);
}

void
krait_show_about (GtkWidget *parent)
{
  present (g_object_new (ADW_TYPE_ABOUT_DIALOG, ABOUT_PROPERTIES), parent);
}

void
krait_show_preferences (GtkWidget *parent, const char *title, AdwPreferencesPage *const *pages)
{
  AdwDialog *dialog = g_object_new (ADW_TYPE_PREFERENCES_DIALOG, "title", title, NULL);
  GtkWidget *bin;

  for (guint i = 0; pages[i]; i++)
    adw_preferences_dialog_add (ADW_PREFERENCES_DIALOG (dialog), pages[i]);

  /* It asks for 360 pixels, which a window of that width lacks if it draws its own border. */
  if ((bin = gtk_widget_get_ancestor (GTK_WIDGET (pages[0]), ADW_TYPE_BREAKPOINT_BIN)))
    g_object_set (bin, "width-request", 340, NULL);
  present (dialog, parent);
}

#else

GObject *
krait_ask (GtkWidget *parent, const char *heading, const char *body, const KraitResponse *responses)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (get_window (parent), heading, body));

  for (const KraitResponse *response = responses; response->id; response++)
    {
      adw_message_dialog_add_response (dialog, response->id, response->label);
      adw_message_dialog_set_response_appearance (dialog, response->id, response->appearance);
      if (response->appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, response->id);
    }
  gtk_window_present (GTK_WINDOW (dialog));
  return G_OBJECT (dialog);
}

void
krait_show_about (GtkWidget *parent)
{
  adw_show_about_window (get_window (parent), ABOUT_PROPERTIES);
}

/* This libadwaita's AdwPreferencesWindow never frees the groups that it is given. */
void
krait_show_preferences (GtkWidget *parent, const char *title, AdwPreferencesPage *const *pages)
{
  GtkWidget *window = GTK_WIDGET (get_window (parent));
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  AdwViewStack *stack = g_object_new (ADW_TYPE_VIEW_STACK, "vexpand", TRUE, NULL);
  GtkWidget *header = adw_header_bar_new ();
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkWidget *dialog =
      g_object_new (ADW_TYPE_WINDOW, "title", title, "transient-for", window, "modal", TRUE,
                    "destroy-with-parent", TRUE, "content", box, "default-width",
                    MIN (gtk_widget_get_width (window), 640), "default-height",
                    MIN (gtk_widget_get_height (window), 720), NULL);

  for (AdwPreferencesPage *const *page = pages; *page; page++)
    adw_view_stack_page_set_use_underline (
        adw_view_stack_add_titled_with_icon (stack, GTK_WIDGET (*page), NULL,
                                             adw_preferences_page_get_title (*page),
                                             adw_preferences_page_get_icon_name (*page)),
        adw_preferences_page_get_use_underline (*page));
  if (pages[1])
    {
      AdwViewSwitcher *switcher = g_object_new (ADW_TYPE_VIEW_SWITCHER, "stack", stack, NULL);

      krait_view_switcher_seal (switcher);
      adw_header_bar_set_title_widget (ADW_HEADER_BAR (header), GTK_WIDGET (switcher));
    }
  gtk_box_append (box, header);
  gtk_box_append (box, GTK_WIDGET (stack));

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, keys);
  gtk_window_present (GTK_WINDOW (dialog));
}

#endif

#if ADW_CHECK_VERSION(1, 8, 0)

void
krait_show_shortcuts (GtkWidget *parent, const KraitShortcut *shortcuts, guint n_shortcuts)
{
  AdwDialog *dialog = adw_shortcuts_dialog_new ();

  for (guint i = 0; i < n_shortcuts;)
    {
      AdwShortcutsSection *section = adw_shortcuts_section_new (_ (shortcuts[i].title));

      for (i++; i < n_shortcuts && shortcuts[i].keys; i++)
        adw_shortcuts_section_add (
            section, adw_shortcuts_item_new (_ (shortcuts[i].title), shortcuts[i].keys));
      adw_shortcuts_dialog_add (ADW_SHORTCUTS_DIALOG (dialog), section);
    }
  present (dialog, parent);
}

#else

static GtkWidget *
new_shortcut_row (const KraitShortcut *shortcut)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (shortcut->title), NULL);
  g_auto (GStrv) keys = g_strsplit (shortcut->keys, " ", -1);
  g_autofree char *spoken = NULL;

  for (char **key = keys; *key; key++)
    {
      GdkModifierType modifiers;
      guint keyval;

      gtk_accelerator_parse (*key, &keyval, &modifiers);
      g_free (*key);
      *key = gtk_accelerator_get_label (keyval, modifiers);
      adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                                 g_object_new (GTK_TYPE_LABEL, "label", *key, "valign",
                                               GTK_ALIGN_CENTER, "css-classes",
                                               (const char *[]){ "key", NULL }, NULL));
    }
  spoken = g_strjoinv (", ", keys);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken,
                                  -1);
  return row;
}

/* GtkShortcutsWindow does not fit a phone. */
void
krait_show_shortcuts (GtkWidget *parent, const KraitShortcut *shortcuts, guint n_shortcuts)
{
  AdwPreferencesPage *pages[] = { ADW_PREFERENCES_PAGE (adw_preferences_page_new ()), NULL };

  for (guint i = 0; i < n_shortcuts;)
    {
      AdwPreferencesGroup *group =
          g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcuts[i].title), NULL);

      for (i++; i < n_shortcuts && shortcuts[i].keys; i++)
        adw_preferences_group_add (group, new_shortcut_row (&shortcuts[i]));
      adw_preferences_page_add (pages[0], group);
    }
  krait_show_preferences (parent, _ ("Keyboard Shortcuts"), pages);
}

#endif

void
krait_announce (GtkWidget *widget, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
}

/* The older GTK looks through g_dgettext(), which is silent unless Krait too is translated. */
void
krait_follow_locale_direction (void)
{
  if (g_str_equal (dgettext ("gtk40", "default:LTR"), "default:RTL"))
    gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static gboolean
name_menu_item (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkAccessible *item = g_value_get_object (values);
  g_autofree char *text = NULL;
  g_autoptr (GString) name = NULL;

  if (!g_str_equal (G_OBJECT_TYPE_NAME (item), "GtkModelButton"))
    return TRUE;
  g_object_get (item, "text", &text, NULL);
  name = g_string_new (text);
  g_string_replace (name, "_", "", 1);
  gtk_accessible_reset_relation (item, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (item, GTK_ACCESSIBLE_PROPERTY_LABEL, name->str, -1);
  return TRUE;
}

#endif

/* GTK 4.22 names each after its label, which it hides from screen readers, so they hear nothing. */
void
krait_name_menu_items (void)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  g_type_class_ref (GTK_TYPE_WIDGET);
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, name_menu_item, NULL,
                              NULL);
#endif
}

/* GTK 4.8 holds on to what the pointer was on, and uses freed memory if that is a part of a
 * switcher's button and outlives it. So the pointer only ever meets the button. */
void
krait_view_switcher_seal (AdwViewSwitcher *switcher)
{
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (switcher)); button;
       button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_can_target (gtk_widget_get_first_child (button), FALSE);
}

double
krait_widget_get_device_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  return gdk_surface_get_scale (gtk_native_get_surface (gtk_widget_get_native (widget)));
#else
  return gtk_widget_get_scale_factor (widget);
#endif
}

/* Today's GTK takes the bounds of text from its unhinted letters. Hinted ones can reach past them,
 * and leave specks behind when the text changes. */
void
krait_keep_text_within_bounds (void)
{
#if GTK_CHECK_VERSION(4, 16, 0)
  g_object_set (gtk_settings_get_default (), "gtk-font-rendering", GTK_FONT_RENDERING_MANUAL,
                "gtk-xft-hintstyle", "hintnone", NULL);
#endif
}

const char *const *
krait_get_no_gpu_setting (void)
{
  static const char *const before_4_16[] = { "GDK_DEBUG", "gl-disable" };
  static const char *const since_4_16[] = { "GDK_DISABLE", "gl,vulkan" };

  return gtk_get_minor_version () < 16 ? before_4_16 : since_4_16;
}
