/* A folder of the player's files, as a GListModel of entries that each stand for one file and never
 * change. An entry's id is the name of its file. The list changes at once, and the disk follows on
 * another thread. Once scanned, the list also follows what others do to the folder.
 *
 * Signals: "loaded" after the scan, and "failed" as for KraitDisk. */

#pragma once

#include "krait-disk.h"

#define KRAIT_TYPE_LIBRARY (krait_library_get_type ())
G_DECLARE_DERIVABLE_TYPE (KraitLibrary, krait_library, KRAIT, LIBRARY, GObject)

struct _KraitLibraryClass
{
  GObjectClass parent_class;
  const char *suffix;
  KraitDiskFormat format;
  const char *(*get_id) (gpointer entry);
  int (*compare) (gpointer a, gpointer b);

  /* Returns the entries of @files, which are KraitDiskChanges, on another thread. */
  GPtrArray *(*examine) (KraitLibrary *self, const GArray *files, gboolean is_first_scan);
};

/* The list lacks what is in the folder until this has finished. Further calls do nothing. */
void krait_library_scan (KraitLibrary *self);
gboolean krait_library_is_loaded (KraitLibrary *self);
const char *krait_library_get_folder (KraitLibrary *self);
KraitDisk *krait_library_get_disk (KraitLibrary *self);
gpointer krait_library_find (KraitLibrary *self, const char *id);

void krait_library_delete (KraitLibrary *self, const char *id);

/* Deleting that can be undone: removed entries leave the list, and their files go with the purge.
 * The first returns how many are removed in all. */
guint krait_library_remove (KraitLibrary *self, const GPtrArray *entries);
void krait_library_restore (KraitLibrary *self);
void krait_library_purge (KraitLibrary *self);

/* Purges, then see krait_disk_flush(). */
gboolean krait_library_flush (KraitLibrary *self, const char *elsewhere, GError **error);

/* For subclasses. Whoever writes a file lists its entry, in the place of any with the same id. */
gpointer krait_library_new (GType type, const char *folder);
const GPtrArray *krait_library_get_entries (KraitLibrary *self);
void krait_library_list (KraitLibrary *self, gpointer *entries, guint n_entries);
