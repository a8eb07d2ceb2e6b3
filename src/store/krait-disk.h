/* A folder whose files are written on one thread, in the order asked. What could not be written
 * stays in memory, and is tried again with each later write.
 *
 * Signal: "failed" with a message, once for each spell of failed writes. */

#pragma once

#include <gio/gio.h>

/* What the files hold. An item does not change, and each function is safe on any thread. */
typedef struct
{
  GBoxedCopyFunc ref;
  GDestroyNotify unref;
  char *(*to_text) (gpointer item);
  gpointer (*read) (const char *folder, const char *name, GError **error); /* may be NULL */
} KraitDiskFormat;

#define KRAIT_TYPE_DISK (krait_disk_get_type ())
G_DECLARE_FINAL_TYPE (KraitDisk, krait_disk, KRAIT, DISK, GObject)

/* @format is static. No thread runs until it is needed. */
KraitDisk *krait_disk_new (const char *folder, const KraitDiskFormat *format);

/* Emits "failed" on @owner too, for as long as that lives. */
void krait_disk_forward_failures (KraitDisk *self, gpointer owner);

void krait_disk_save (KraitDisk *self, const char *name, gpointer item);
void krait_disk_delete (KraitDisk *self, const char *name);

/* Reads an item and saves the new one that @edit makes of it. @edit runs on the thread. */
typedef gpointer (*KraitDiskEdit) (gpointer item, GObject *data);
void krait_disk_edit (KraitDisk *self, const char *name, KraitDiskEdit edit, GObject *data);

/* Waits until all that was asked for is on the disk, or has failed again. */
gboolean krait_disk_flush (KraitDisk *self, GError **error);

/* Returns the item through @task, after any write to it that is under way. Takes @task. */
void krait_disk_read (KraitDisk *self, const char *name, GTask *task);
