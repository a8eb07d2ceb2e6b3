/* Notes which files of a folder change. The folder may be missing, and may come and go. While
 * nothing changes, nothing wakes. */

#pragma once

#include <gio/gio.h>

typedef struct KraitFolderWatch KraitFolderWatch;

/* @changed is called once there is something to take, after a moment for the writer to finish. */
KraitFolderWatch *krait_folder_watch_new (const char *folder, void (*changed) (gpointer data),
                                          gpointer data);
void krait_folder_watch_free (KraitFolderWatch *self);

/* Counts every file as changed, as a new watch does. */
void krait_folder_watch_doubt_all (KraitFolderWatch *self);

/* Returns FALSE if nothing has changed. Otherwise *@names is a set of names, or NULL for all. */
gboolean krait_folder_watch_take (KraitFolderWatch *self, GHashTable **names);
