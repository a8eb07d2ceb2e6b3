#include "krait-encoder.h"
#include "krait-film.h"
#include "krait-palette.h"

#include <gif_lib.h>
#include <gio/gunixoutputstream.h>

/* A GIF counts time in hundredths of a second. */
#define FRAME_DELAY 4
#define FRAMES_PER_SECOND (100 / FRAME_DELAY)
#define LAST_FRAME_DELAY 100 /* so that the end is seen before it starts again */
#define N_SAMPLES 16

typedef struct
{
  GifFileType *file;
  GOutputStream *stream;
  GError *error;
  KraitPalette *palette;
  int width, height;
  guint8 unchanged; /* the transparent index */
  guint8 *shown;    /* what a viewer has on screen */
  guint8 *changes;  /* the next frame */
} Gif;

typedef struct
{
  int left, top, right, bottom; /* all inside */
} Bounds;

static int
write_bytes (GifFileType *file, const GifByteType *data, int size)
{
  Gif *self = file->UserData;

  if (self->error ||
      !g_output_stream_write_all (self->stream, data, size, NULL, NULL, &self->error))
    return 0;
  return size;
}

static KraitPalette *
choose_palette (const KraitEncoding *encoding)
{
  const KraitExportOptions *options = &encoding->options;
  g_autoptr (KraitFilm) film = krait_film_new (encoding->document.replay, options);
  KraitPalette *palette = krait_palette_new ();
  guint last = krait_film_count_frames (film, FRAMES_PER_SECOND) - 1;

  for (guint i = 0; i <= N_SAMPLES; i++)
    {
      krait_film_show_frame (film, last * i / N_SAMPLES, FRAMES_PER_SECOND);
      krait_palette_count (palette, krait_film_get_image (film));
    }
  krait_palette_choose (palette,
                        krait_theme_choose (options->theme, options->dark, options->high_contrast));
  return palette;
}

static gboolean
write_head (Gif *self)
{
  static const char application[] = "NETSCAPE2.0";
  static const guint8 loop_for_ever[] = { 1, 0, 0 };
  GifColorType colors[KRAIT_PALETTE_MAX_COLORS + 1] = { 0 };
  int bits = GifBitSize (self->unchanged + 1);
  ColorMapObject map = { .ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colors };

  for (int i = 0; i < self->palette->n_colors; i++)
    {
      KraitColor color = self->palette->colors[i];

      colors[i] = (GifColorType){ color >> 16, color >> 8, color };
    }

  EGifSetGifVersion (self->file, true);
  return EGifPutScreenDesc (self->file, self->width, self->height, 8, 0, &map) &&
         EGifPutExtensionLeader (self->file, APPLICATION_EXT_FUNC_CODE) &&
         EGifPutExtensionBlock (self->file, sizeof application - 1, application) &&
         EGifPutExtensionBlock (self->file, sizeof loop_for_ever, loop_for_ever) &&
         EGifPutExtensionTrailer (self->file);
}

static void
compare_row (Gif *self, const guint32 *pixels, int y, int left, int right, Bounds *changed)
{
  for (int x = left, at = y * self->width + left; x < right; x++, at++)
    {
      guint8 index = krait_palette_match (self->palette, pixels[at] & 0xffffff);

      if (index == self->shown[at])
        continue;
      self->shown[at] = self->changes[at] = index;
      *changed = (Bounds){ MIN (changed->left, x), MIN (changed->top, y), MAX (changed->right, x),
                           MAX (changed->bottom, y) };
    }
}

/* Fills `changes`. A frame has at least one pixel, even if that is transparent. */
static Bounds
find_changes (Gif *self, cairo_surface_t *image, const cairo_region_t *damage)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  Bounds changed = { self->width, self->height, -1, -1 };
  cairo_rectangle_int_t rect;

  for (int i = 0; i < cairo_region_num_rectangles (damage); i++)
    {
      cairo_region_get_rectangle (damage, i, &rect);
      for (int y = rect.y; y < rect.y + rect.height; y++)
        compare_row (self, pixels, y, rect.x, rect.x + rect.width, &changed);
    }
  return changed.right < 0 ? (Bounds){ 0 } : changed;
}

static gboolean
write_frame (Gif *self, Bounds box, int delay)
{
  GraphicsControlBlock control = { .DisposalMode = DISPOSE_DO_NOT,
                                   .DelayTime = delay,
                                   .TransparentColor = self->unchanged };
  GifByteType block[4];
  int width = box.right - box.left + 1;

  if (!EGifPutExtension (self->file, GRAPHICS_EXT_FUNC_CODE,
                         (int) EGifGCBToExtension (&control, block), block) ||
      !EGifPutImageDesc (self->file, box.left, box.top, width, box.bottom - box.top + 1, false,
                         NULL))
    return FALSE;

  for (int y = box.top; y <= box.bottom; y++)
    {
      guint8 *row = &self->changes[y * self->width + box.left];

      if (!EGifPutLine (self->file, row, width))
        return FALSE;
      memset (row, self->unchanged, width);
    }
  return TRUE;
}

static gboolean
write_frames (Gif *self, const KraitEncoding *encoding, KraitFilm *film)
{
  guint n_frames = krait_film_count_frames (film, FRAMES_PER_SECOND);

  for (guint i = 0; i < n_frames; i++)
    {
      const cairo_region_t *damage = krait_film_show_frame (film, i, FRAMES_PER_SECOND);

      if (!krait_encoding_proceed (encoding, i, n_frames, &self->error) ||
          !write_frame (self, find_changes (self, krait_film_get_image (film), damage),
                        i + 1 < n_frames ? FRAME_DELAY : LAST_FRAME_DELAY))
        return FALSE;
    }
  return TRUE;
}

gboolean
krait_encode_gif (const KraitEncoding *encoding, GError **error)
{
  g_autoptr (KraitPalette) palette = choose_palette (encoding);
  g_autoptr (KraitFilm) film = krait_film_new (encoding->document.replay, &encoding->options);
  g_autoptr (GOutputStream) file = g_unix_output_stream_new (encoding->fd, FALSE);
  g_autoptr (GOutputStream) stream = g_buffered_output_stream_new (file);
  int width = cairo_image_surface_get_width (krait_film_get_image (film));
  int height = cairo_image_surface_get_height (krait_film_get_image (film));
  gsize area = (gsize) width * height;
  g_autofree guint8 *layers = memset (g_malloc (2 * area), palette->n_colors, 2 * area);
  Gif self = {
    NULL, stream, NULL, palette, width, height, palette->n_colors, layers, layers + area
  };
  int status = E_GIF_SUCCEEDED;

  self.file = EGifOpen (&self, write_bytes, &status);
  if (self.file && !(write_head (&self) && write_frames (&self, encoding, film)))
    status = self.file->Error;
  EGifCloseFile (self.file, NULL);

  if (self.error)
    g_propagate_error (error, self.error);
  else if (status != E_GIF_SUCCEEDED)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, GifErrorString (status));
  else
    return g_output_stream_flush (stream, NULL, error);
  return FALSE;
}
