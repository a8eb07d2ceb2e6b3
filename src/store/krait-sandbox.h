/* Flatpak's sandbox lacks the player's folders, and stands scratch ones in their place, which go
 * when the program ends. Outside a sandbox every check passes. */

#pragma once

#include <gio/gio.h>

/* Fails, saying how to grant access, if a file written at @path would vanish. */
gboolean krait_sandbox_check_output (const char *path, GError **error);

/* For a file that was not found. Fails, saying how to grant access, if it may exist outside.
 * Otherwise errno is left for the caller to report. */
gboolean krait_sandbox_check_missing (const char *path, GError **error);

/* Whether the canonical @folder is scratch, by the text of /proc/self/mountinfo. */
gboolean krait_sandbox_is_scratch (const char *mountinfo, const char *folder);

/* The option of `flatpak run` that lets the sandbox reach @path, as typed in a shell. */
char *krait_sandbox_dup_grant (const char *path, gboolean read_only);
