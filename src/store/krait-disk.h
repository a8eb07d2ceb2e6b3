/* A folder whose files are written on one thread, in the order asked. What could not be written
 * stays in memory, and is tried again every few seconds.
 *
 * Signals: "failing" with whether anything is unwritten, when that changes; and "failed" with a
 * heading and a message, once for each spell of failed writes, once for each batch of deletions or
 * edits that could not be made, and when both versions of a file were kept. */

#pragma once

#include <gio/gio.h>

/* What the files hold. An item does not change, and each function is safe on any thread. */
typedef struct
{
  GBoxedCopyFunc ref;
  GDestroyNotify unref;
  char *(*to_text) (gpointer item, const char *path, GError **error);
  gpointer (*read) (const char *path, GError **error);
  gboolean keeps_both; /* a save that would overwrite another's change renames that file first */
} KraitDiskFormat;

/* A file that somebody else has made, changed or deleted. */
typedef struct
{
  char *name;
  guint64 stamp; /* see krait_files_get_stamp() */
} KraitDiskChange;

#define KRAIT_TYPE_DISK (krait_disk_get_type ())
G_DECLARE_FINAL_TYPE (KraitDisk, krait_disk, KRAIT, DISK, GObject)

/* @format is static. No thread runs until it is needed. */
KraitDisk *krait_disk_new (const char *folder, const KraitDiskFormat *format);

/* Gives @type the signal "failed". */
void krait_disk_add_failed_signal (GType type);

void krait_disk_save (KraitDisk *self, const char *name, gpointer item);
void krait_disk_delete (KraitDisk *self, const char *name);

/* Reads an item and saves the new one that @edit makes of it. @edit runs on the thread. */
typedef gpointer (*KraitDiskEdit) (gpointer item, GObject *data);
void krait_disk_edit (KraitDisk *self, const char *name, KraitDiskEdit edit, GObject *data);

/* Waits until all that was asked for is on the disk, or has failed again. With @elsewhere, copies
 * of what is unwritten go to that folder instead. */
gboolean krait_disk_flush (KraitDisk *self, const char *elsewhere, GError **error);

/* Each takes @task, and answers through it after the writes that are under way. */
void krait_disk_read (KraitDisk *self, const char *name, GTask *task);

/* A GArray of KraitDiskChange: the files that end in @suffix and are not as they were when last
 * saved or reported. @names, which is taken, is the set to look at, or NULL for all. */
void krait_disk_find_changes (KraitDisk *self, const char *suffix, GHashTable *names, GTask *task);
