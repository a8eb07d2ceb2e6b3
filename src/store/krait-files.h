/* Reading and writing whole files. "-" is standard input or output. Errors do not name the file:
 * callers do, with krait_files_prefix_error(). */

#pragma once

#include <gio/gio.h>

#define KRAIT_CODE_SCHEME "krait:"
#define KRAIT_MAX_FILE_MIB 16
#define KRAIT_MAX_FILE_BYTES ((gsize) KRAIT_MAX_FILE_MIB << 20)

/* Sets @error and returns FALSE. */
gboolean krait_files_fail_too_large (guint max_mib, GError **error);

/* Refuses a regular file that is over @max_mib. */
GInputStream *krait_files_open (const char *path, guint max_mib, GError **error);

/* Reads to the end, but stops at once past @max_mib. */
GBytes *krait_files_read (const char *path, guint max_mib, GError **error);

/* UTF-8 text, without a byte-order mark. */
char *krait_files_to_text (GBytes *bytes, GError **error);
char *krait_files_read_text (const char *path, GError **error);

/* The file is either replaced whole, on the disk, or left as it was. */
gboolean krait_files_write (const char *path, const void *data, gsize size, GError **error);

/* Finds before a long job most of what would keep its result from being written. */
gboolean krait_files_check_writable (const char *path, GError **error);

/* Like krait_files_write(), into a folder of Krait's own, which is made if it is missing.
 * @stamp, which may be NULL, gets that of the file written, whatever befalls @path just after. */
gboolean krait_files_store (const char *path, const void *data, gsize size, guint64 *stamp,
                            GError **error);

gboolean krait_files_delete (const char *path, GError **error);

/* An odd number that changes with the file, or 0 if it is no plain file. */
guint64 krait_files_get_stamp (const char *path);

/* Whether two stamps differ by more than, say, the file's permissions. */
gboolean krait_files_was_rewritten (guint64 before, guint64 after);

/* In any letter case. */
gboolean krait_files_has_suffix (const char *name, const char *suffix);

/* $XDG_DATA_HOME/krait/@name */
char *krait_files_data_path (const char *name);

/* Whether an argument that could name a file is a share code instead. */
gboolean krait_files_is_code (const char *source);

/* A path on one line, or the start of a share code. */
char *krait_files_dup_name (const char *source);
void krait_files_prefix_error (GError **error, const char *path);
