#include "krait-sandbox.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdlib.h>

enum
{
  MOUNT_ROOT = 3,
  MOUNT_POINT = 4
};

static gboolean
is_sandboxed (void)
{
  return g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}

static gboolean
is_within (const char *path, const char *folder)
{
  gsize length = g_str_equal (folder, "/") ? 0 : strlen (folder);

  return strncmp (path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

/* Being a tmpfs is not enough: the host's /tmp is often one, and may have been granted. Scratch is
 * Bubblewrap's root, its other tmpfs mounts (mode 755), and Flatpak's folders for running programs.
 */
static gboolean
is_scratch_mount (const char *line, const char *root)
{
  const char *tmpfs = strstr (line, " - tmpfs ");

  if (strstr (root, "/.flatpak/" KRAIT_APP_ID "/"))
    return TRUE;
  return tmpfs && (g_str_equal (root, "/newroot") ||
                   (g_str_equal (root, "/") && strstr (tmpfs, "mode=755")));
}

gboolean
krait_sandbox_is_scratch (const char *mountinfo, const char *folder)
{
  g_auto (GStrv) lines = g_strsplit (mountinfo, "\n", -1);
  gboolean is_scratch = FALSE;
  gsize longest = 0;

  for (char **line = lines; *line; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, " ", MOUNT_POINT + 2);
      g_autofree char *point =
          g_strv_length (fields) > MOUNT_POINT ? g_strcompress (fields[MOUNT_POINT]) : NULL;

      if (point && strlen (point) >= longest && is_within (folder, point))
        {
          longest = strlen (point);
          is_scratch = is_scratch_mount (*line, fields[MOUNT_ROOT]);
        }
    }
  return is_scratch;
}

/* Goes by the nearest folder above @path that exists. */
static gboolean
lies_in_scratch (const char *path)
{
  g_autofree char *target = realpath (path, NULL);
  g_autofree char *parent = g_path_get_dirname (target ? target : path);
  g_autofree char *folder = realpath (parent, NULL);
  g_autofree char *mountinfo = NULL;

  while (!folder && strlen (parent) > 1)
    {
      g_autofree char *missing = parent;

      parent = g_path_get_dirname (missing);
      folder = realpath (parent, NULL);
    }
  return folder && g_file_get_contents ("/proc/self/mountinfo", &mountinfo, NULL, NULL) &&
         krait_sandbox_is_scratch (mountinfo, folder);
}

char *
krait_sandbox_dup_grant (const char *path, gboolean read_only)
{
  const char *mode = read_only ? ":ro" : "";
  g_autofree char *whole = g_canonicalize_filename (path, "/");
  g_autofree char *parent = g_path_get_dirname (whole);
  g_autofree char *shown = g_filename_display_name (parent);
  g_autoptr (GString) folder = g_string_new (shown);
  g_autofree char *quoted = NULL;

  /* The shell's working folder is unknown here: a sandbox that lacks it starts somewhere else. */
  if (!g_path_is_absolute (path))
    return g_strconcat (strstr (path, "../") ? "--filesystem=host" : "--filesystem=\"$PWD\"", mode,
                        NULL);

  g_string_replace (folder, "\\", "\\\\", 0);
  g_string_replace (folder, ":", "\\:", 0);
  quoted = g_shell_quote (folder->str);
  return g_strconcat ("--filesystem=", quoted, mode, NULL);
}

gboolean
krait_sandbox_check_output (const char *path, GError **error)
{
  g_autofree char *grant = NULL;

  /* Standard output, a pipe or a device passes its bytes on. */
  if (!is_sandboxed () || g_str_equal (path, "-") ||
      (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR)) ||
      !lies_in_scratch (path))
    return TRUE;

  grant = krait_sandbox_dup_grant (path, FALSE);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
               /* Translators: %s is an option such as --filesystem=/tmp */
               _ ("The Flatpak sandbox cannot reach this folder, so the file would vanish on exit. "
                  "To grant access, put %s after “flatpak run”"),
               grant);
  return FALSE;
}

gboolean
krait_sandbox_check_missing (const char *path, GError **error)
{
  int cause = errno;
  gboolean is_hidden = is_sandboxed () && lies_in_scratch (path);
  g_autofree char *grant = NULL;

  errno = cause;
  if (!is_hidden)
    return TRUE;

  grant = krait_sandbox_dup_grant (path, TRUE);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
               /* Translators: %s is an option such as --filesystem=/tmp:ro */
               _ ("The Flatpak sandbox cannot see this file. "
                  "If it exists, grant access by putting %s after “flatpak run”"),
               grant);
  return FALSE;
}
