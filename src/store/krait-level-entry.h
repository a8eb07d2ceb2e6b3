/* A level in a list. It never changes: a level that is saved again is a new entry with the same
 * id. A large level that is on the disk stays there until it is needed. */

#pragma once

#include "krait-level.h"

#include <gio/gio.h>

typedef struct
{
  char *id; /* the name of its file, or of a built-in level */
  char *title;
  char *author;
  char *problem; /* why it cannot be read or played; NULL if it can */
  char *table;   /* its score table under its own rules; NULL if there is a problem */
  gboolean readable;
  gboolean proven;
  gint64 modified; /* in Unix microseconds */
  int width, height;
} KraitLevelInfo;

#define KRAIT_TYPE_LEVEL_ENTRY (krait_level_entry_get_type ())
G_DECLARE_FINAL_TYPE (KraitLevelEntry, krait_level_entry, KRAIT, LEVEL_ENTRY, GObject)

KraitLevelEntry *krait_level_entry_new (const char *id, KraitLevel *level, gint64 modified);

/* Reads the file at once. One that cannot be read gives an entry that says why. */
KraitLevelEntry *krait_level_entry_new_from_file (const char *path);

const KraitLevelInfo *krait_level_entry_get_info (KraitLevelEntry *self);

/* May read the disk. Safe on any thread. */
KraitLevel *krait_level_entry_load (KraitLevelEntry *self, GError **error);
void krait_level_entry_load_async (KraitLevelEntry *self, GAsyncReadyCallback callback,
                                   gpointer user_data);
KraitLevel *krait_level_entry_load_finish (KraitLevelEntry *self, GAsyncResult *result,
                                           GError **error);
