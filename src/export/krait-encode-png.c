#include "krait-encoder.h"
#include "krait-film.h"
#include "krait-layout.h"
#include "krait-picture.h"

#include <gio/gunixoutputstream.h>

typedef struct
{
  GOutputStream *stream;
  GError *error;
} Output;

static cairo_status_t
write_bytes (void *closure, const unsigned char *data, unsigned int size)
{
  Output *output = closure;

  return g_output_stream_write_all (output->stream, data, size, NULL, NULL, &output->error)
             ? CAIRO_STATUS_SUCCESS
             : CAIRO_STATUS_WRITE_ERROR;
}

/* The whole board, with at least a pixel for each cell. */
static cairo_surface_t *
paint_level (const KraitLevel *level, const KraitExportOptions *options)
{
  KraitLayout layout;

  krait_layout_fit (&layout, &(KraitExtent){ level->width, level->height }, options->size,
                    options->size);
  return krait_picture_of_level (
      level, krait_theme_choose (options->theme, options->dark, options->high_contrast),
      level->width * layout.cell + 2 * layout.rim, level->height * layout.cell + 2 * layout.rim);
}

static cairo_surface_t *
paint_moment (KraitReplay *replay, const KraitExportOptions *options)
{
  g_autoptr (KraitFilm) film = krait_film_new (replay, options);

  krait_film_show (film, options->to_ns);
  return cairo_surface_reference (krait_film_get_image (film));
}

gboolean
krait_encode_png (const KraitEncoding *encoding, GError **error)
{
  const KraitDocument *document = &encoding->document;
  cairo_surface_t *picture = document->replay ? paint_moment (document->replay, &encoding->options)
                                              : paint_level (document->level, &encoding->options);
  g_autoptr (GOutputStream) stream = g_unix_output_stream_new (encoding->fd, FALSE);
  Output output = { stream };
  cairo_status_t status = cairo_surface_write_to_png_stream (picture, write_bytes, &output);

  cairo_surface_destroy (picture);
  if (output.error)
    g_propagate_error (error, output.error);
  else if (status != CAIRO_STATUS_SUCCESS)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}
