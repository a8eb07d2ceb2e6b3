#include "krait-deletion.h"

#include <glib/gi18n.h>

#define TOAST "krait-deletion-toast"
#define UNDO_SECONDS 10

static void
withdraw_toast (KraitWindow *window, KraitLibrary *library)
{
  g_autoptr (AdwToast) toast = g_object_steal_data (G_OBJECT (library), TOAST);

  if (!toast)
    return;
  g_signal_handlers_disconnect_by_data (toast, library);
  krait_window_withdraw_toast (window, toast);
}

static void
on_dismissed (KraitLibrary *library)
{
  krait_library_purge (library);
  g_object_set_data (G_OBJECT (library), TOAST, NULL);
}

void
krait_deletion_start (KraitWindow *window, KraitLibrary *library, const GPtrArray *entries,
                      char *(*describe) (guint count, gpointer last))
{
  g_autofree char *text = describe (krait_library_remove (library, entries), entries->pdata[0]);
  AdwToast *toast;

  withdraw_toast (window, library);
  toast = krait_window_toast (window, "%s", text);
  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_timeout (toast, UNDO_SECONDS);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (krait_library_restore), library,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), library,
                           G_CONNECT_SWAPPED);
  g_object_set_data_full (G_OBJECT (library), TOAST, g_object_ref (toast), g_object_unref);
}

void
krait_deletion_undo (KraitWindow *window, KraitLibrary *library)
{
  withdraw_toast (window, library);
  krait_library_restore (library);
}
