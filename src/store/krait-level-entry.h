/* A level in a list. It never changes: a level that is saved again is a new entry with the same
 * id. A large level that is on the disk stays there until it is needed. */

#pragma once

#include "krait-level.h"

#include <gio/gio.h>

typedef struct
{
  char *title;
  char *author;
  char *problem;  /* why it cannot be read or played; NULL if it can */
  char *identity; /* NULL if it cannot be read */
  char *table;    /* its score table under its own rules; NULL if there is a problem */
  gboolean ranks_by_time;
  gboolean proven;
  int width, height;
} KraitLevelInfo;

#define KRAIT_TYPE_LEVEL_ENTRY (krait_level_entry_get_type ())
G_DECLARE_FINAL_TYPE (KraitLevelEntry, krait_level_entry, KRAIT, LEVEL_ENTRY, GObject)

KraitLevelEntry *krait_level_entry_new (const char *id, KraitLevel *level, gint64 modified);

/* Reads the file at once. One that cannot be read gives an entry that says why. */
KraitLevelEntry *krait_level_entry_new_from_file (const char *path);

/* The name of its file, or of a built-in level. */
const char *krait_level_entry_get_id (KraitLevelEntry *self);

/* In Unix microseconds. */
gint64 krait_level_entry_get_modified (KraitLevelEntry *self);

/* The level if it is in memory, else NULL; then it is at krait_level_entry_get_path(). */
KraitLevel *krait_level_entry_get_level (KraitLevelEntry *self);
const char *krait_level_entry_get_path (KraitLevelEntry *self);

/* Worked out when first asked for, so that saving a large draft costs the editor no frame. */
const KraitLevelInfo *krait_level_entry_get_info (KraitLevelEntry *self);

/* May read the disk. */
KraitLevel *krait_level_entry_load (KraitLevelEntry *self, GError **error);
void krait_level_entry_load_async (KraitLevelEntry *self, GAsyncReadyCallback callback,
                                   gpointer user_data);
KraitLevel *krait_level_entry_load_finish (KraitLevelEntry *self, GAsyncResult *result,
                                           GError **error);
