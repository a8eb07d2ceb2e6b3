#include "krait-key-names.h"

#include "krait-bindings.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

char *
krait_key_dup_name (guint16 key)
{
  static const char *const arrows[] = { "←", "↑", "→", "↓" }; /* in the order of their keyvals */
  g_autofree guint *keyvals = NULL;
  g_autofree GdkKeymapKey *places = NULL;
  int n = 0;

  if (!gdk_display_map_keycode (gdk_display_get_default (), key + KRAIT_KEYCODE_OFFSET, &places,
                                &keyvals, &n) ||
      n == 0 || keyvals[0] == 0)
    return g_strdup_printf (_ ("Key %u"), key);
  if (keyvals[0] >= GDK_KEY_Left && keyvals[0] <= GDK_KEY_Down)
    return g_strdup (arrows[keyvals[0] - GDK_KEY_Left]);
  if (n > 1 && keyvals[1] >= GDK_KEY_KP_0 && keyvals[1] <= GDK_KEY_KP_9)
    /* Translators: a digit on the numeric keypad; keep it short. */
    return g_strdup_printf (_ ("Num %u"), keyvals[1] - GDK_KEY_KP_0);
  return gtk_accelerator_get_label (keyvals[0], 0);
}

guint16
krait_key_for_keyval (guint keyval, guint16 fallback)
{
  GdkDisplay *display = gdk_display_get_default ();
  g_autofree GdkKeymapKey *places = NULL;
  int n = 0;

  if (!display || !gdk_display_map_keyval (display, keyval, &places, &n) || n == 0)
    return fallback;
  return places[0].keycode - KRAIT_KEYCODE_OFFSET;
}
