#include "krait-encoder.h"

#include "krait-error.h"
#include "krait-theme.h"

#include <glib/gi18n.h>

/* Here and not in krait_export_check(), because the themes are in the module. */
static gboolean
check_theme (const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (const KraitThemeFamily *family = krait_theme_get_all (); family->id; family++)
    g_string_append_printf (ids, "%s%s", ids->len > 0 ? ", " : "", family->id);
  return !id || krait_theme_find (id) ||
         krait_fail (error, KRAIT_ERROR_USAGE, _ ("The theme must be one of: %s"), ids->str);
}

gboolean
krait_encode (const KraitEncoding *encoding, GError **error)
{
  static const KraitEncoder encoders[KRAIT_N_EXPORT_FORMATS] = {
    [KRAIT_EXPORT_PNG] = krait_encode_png,
    [KRAIT_EXPORT_GIF] = krait_encode_gif,
    [KRAIT_EXPORT_WEBM] = krait_encode_webm,
  };

  return check_theme (encoding->options.theme, error) &&
         encoders[encoding->options.format](encoding, error);
}

gboolean
krait_encoding_proceed (const KraitEncoding *self, guint frame, guint n_frames, GError **error)
{
  guint percent = 100 * frame / n_frames;

  if (self->options.progress && (frame == 0 || percent != 100 * (frame - 1) / n_frames))
    self->options.progress ((int) percent, self->options.progress_data);
  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}
