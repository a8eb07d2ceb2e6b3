#include "krait-encoder.h"

gboolean
krait_encode (const KraitEncoding *encoding, GError **error)
{
  static const KraitEncoder encoders[KRAIT_N_EXPORT_FORMATS] = {
    [KRAIT_EXPORT_PNG] = krait_encode_png,
    [KRAIT_EXPORT_GIF] = krait_encode_gif,
    [KRAIT_EXPORT_WEBM] = krait_encode_webm,
  };

  return encoders[encoding->options.format](encoding, error);
}

gboolean
krait_encoding_proceed (const KraitEncoding *self, guint frame, guint n_frames, GError **error)
{
  guint percent = 100 * frame / n_frames;

  if (self->options.progress && (frame == 0 || percent != 100 * (frame - 1) / n_frames))
    self->options.progress ((int) percent, self->options.progress_data);
  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}
