/* What GTK 4.8 and today's GTK do in different ways. No other file tests the toolkit's version. */

#pragma once

#include <adwaita.h>

/* Not called if the chooser is dismissed. */
typedef void (*KraitFileChosen) (GtkWidget *parent, GFile *file, gpointer user_data);

/* @filter may be NULL. @destroy frees @user_data in any case. */
void krait_choose_file_to_open (GtkWidget *parent, const char *title, GtkFileFilter *filter,
                                KraitFileChosen chosen, gpointer user_data, GDestroyNotify destroy);
void krait_choose_file_to_save (GtkWidget *parent, const char *title, const char *name,
                                KraitFileChosen chosen, gpointer user_data, GDestroyNotify destroy);
void krait_choose_folder (GtkWidget *parent, const char *title, KraitFileChosen chosen,
                          gpointer user_data);

/* Escape gives the one whose id is "close", and Enter the suggested one. */
typedef struct
{
  const char *id, *label;
  AdwResponseAppearance appearance;
} KraitResponse;

/* @heading and @body are plain text. The last of @responses has no id. Returns the dialog, whose
 * signal "response" has the id of the one chosen as its detail. */
GObject *krait_ask (GtkWidget *parent, const char *heading, const char *body,
                    const KraitResponse *responses);
void krait_show_alert (GtkWidget *parent, const char *heading, const char *body);

void krait_show_about (GtkWidget *parent);

/* @pages ends with NULL. */
void krait_show_preferences (GtkWidget *parent, const char *title,
                             AdwPreferencesPage *const *pages);

/* One with no keys is the heading of those that follow. */
typedef struct
{
  const char *title;
  const char *keys; /* accelerators, with spaces between them */
} KraitShortcut;

/* The titles are untranslated. */
void krait_show_shortcuts (GtkWidget *parent, const KraitShortcut *shortcuts, guint n_shortcuts);

/* Has a screen reader say @text, where the toolkit can. */
void krait_announce (GtkWidget *widget, const char *text);

/* Mirrors the interface in a right-to-left locale. Call it once GTK has started. */
void krait_follow_locale_direction (void);

/* Call it once the stack of @switcher has its pages. */
void krait_view_switcher_seal (AdwViewSwitcher *switcher);

/* Gives the items of all menus their accessible names. Call it once. */
void krait_name_menu_items (void);

/* For the Cairo renderer. Call it once GTK has started. */
void krait_keep_text_within_bounds (void);

/* Device pixels to a logical one, which may be a fraction. */
double krait_widget_get_device_scale (GtkWidget *widget);

/* Keeps GTK from loading a GPU driver: the name and value of an environment variable. */
const char *const *krait_get_no_gpu_setting (void);
