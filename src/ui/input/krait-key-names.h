/* Between a key's position, as a Linux event code, and what the keyboard's layout puts on it. */

#pragma once

#include <glib.h>

/* Short enough for a key cap. */
char *krait_key_dup_name (guint16 key);

/* The key that types @keyval, or else @fallback. */
guint16 krait_key_for_keyval (guint keyval, guint16 fallback);
