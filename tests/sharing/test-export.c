#include "krait-encoder.h"
#include "krait-film.h"
#include "krait-games.h"
#include "runs.h"

#include <gif_lib.h>
#include <glib/gstdio.h>

#define GIF_RATE 25

static const guint32 *
get_pixels (const KraitFilm *film, int *count)
{
  cairo_surface_t *image = krait_film_get_image (film);

  *count = cairo_image_surface_get_width (image) * cairo_image_surface_get_height (image);
  return (const guint32 *) cairo_image_surface_get_data (image);
}

/* The most that a channel differs. */
static int
get_difference (guint32 a, guint32 b)
{
  int most = 0;

  for (int shift = 0; shift < 24; shift += 8)
    most = MAX (most, ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)));
  return most;
}

static void
test_repaint_equals_fresh (void)
{
  KraitExportOptions options = KRAIT_EXPORT_OPTIONS (KRAIT_EXPORT_GIF);
  KraitRandom random = { 4 };

  options.size = KRAIT_EXPORT_MIN_SIZE;
  for (const KraitGame *const *game = krait_games_get_all (); *game; game++)
    for (int i = 0; i < 12; i++, options.retro = i % 3 == 0)
      {
        g_autoptr (KraitReplay) replay = support_random_replay (*game, &random, 100);
        g_autoptr (KraitFilm) film = krait_film_new (replay, &options);
        g_autoptr (KraitFilm) fresh = krait_film_new (replay, &options);
        guint last = krait_random_below (&random, krait_film_count_frames (film, GIF_RATE));
        int count;
        const guint32 *found = get_pixels (film, &count), *expected = get_pixels (fresh, &count);

        for (guint frame = 0; frame <= last; frame++)
          krait_film_show_frame (film, frame, GIF_RATE);
        krait_film_show_frame (fresh, last, GIF_RATE);
        g_assert_cmpmem (found, count * sizeof *found, expected, count * sizeof *expected);
      }
}

static void
lay_frame (const GifFileType *gif, int frame, guint32 *screen)
{
  const SavedImage *image = &gif->SavedImages[frame];
  const GifImageDesc *box = &image->ImageDesc;
  GraphicsControlBlock control;

  g_assert_true (DGifSavedExtensionToGCB ((GifFileType *) gif, frame, &control));
  g_assert_cmpint (control.DisposalMode, ==, DISPOSE_DO_NOT);
  for (int i = 0; i < box->Width * box->Height; i++)
    {
      GifColorType color = gif->SColorMap->Colors[image->RasterBits[i]];

      if (image->RasterBits[i] != control.TransparentColor)
        screen[(box->Top + i / box->Width) * gif->SWidth + box->Left + i % box->Width] =
            color.Red << 16 | color.Green << 8 | color.Blue;
    }
}

static int
open_scratch (void)
{
  g_autofree char *path = NULL;
  int fd = g_file_open_tmp (NULL, &path, NULL);

  g_assert_no_errno (g_unlink (path));
  return fd;
}

static void
test_gif_shows_the_film (void)
{
  g_autoptr (KraitReplay) replay = runs_new_piloted ("courtyard", "", 200);
  KraitEncoding encoding = { { .replay = replay },
                             { KRAIT_EXPORT_GIF, 400, 10 * KRAIT_NS_PER_SECOND,
                               13 * KRAIT_NS_PER_SECOND },
                             NULL,
                             open_scratch () };
  g_autoptr (KraitFilm) film = krait_film_new (replay, &encoding.options);
  int count;
  const guint32 *expected = get_pixels (film, &count);
  guint32 *screen = g_new0 (guint32, count);
  GifFileType *gif;

  g_assert_true (krait_encode (&encoding, NULL));
  lseek (encoding.fd, 0, SEEK_SET);
  gif = DGifOpenFileHandle (encoding.fd, NULL);
  g_assert_true (DGifSlurp (gif));
  g_assert_cmpint (gif->ImageCount, ==, 3 * GIF_RATE + 1);

  for (int frame = 0; frame < gif->ImageCount; frame++)
    {
      const GifImageDesc *box = &gif->SavedImages[frame].ImageDesc;
      int n_off = 0;

      /* Each frame moves, and none but the first is whole. */
      g_assert_cmpint (box->Width, >, 1);
      g_assert_cmpint (box->Width * box->Height<count, ==, frame> 0);
      lay_frame (gif, frame, screen);
      krait_film_show_frame (film, frame, GIF_RATE);
      for (int i = 0; i < count; i++)
        n_off += get_difference (screen[i], expected[i]) > 40;
      g_assert_cmpint (n_off, <, 10);
    }
  DGifCloseFile (gif, NULL);
  g_free (screen);
}

static void
cancel_half_way (int percent, gpointer cancellable)
{
  g_assert_false (g_cancellable_is_cancelled (cancellable));
  if (percent >= 50)
    g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (KraitReplay) replay = runs_new_piloted ("classic", "", 50);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  KraitEncoding encoding = {
    { .replay = replay }, KRAIT_EXPORT_OPTIONS (KRAIT_EXPORT_GIF), cancellable, open_scratch ()
  };

  encoding.options.progress = cancel_half_way;
  encoding.options.progress_data = cancellable;
  g_assert_false (krait_encode (&encoding, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_close (encoding.fd, NULL);
}

static void
test_times (void)
{
  static const struct
  {
    const char *text;
    gint64 ms;
  } times[] = {
    { "0", 0 },
    { "75", 75000 },
    { " 1:15 ", 75000 },
    { "1:15.5", 75500 },
    { "1:15,5", 75500 },
    { "0.29", 290 },
    { "1:00:01", 3601000 },
    { "", -1 },
    { "-1", -1 },
    { "1:75", -1 },
    { "1e3", -1 },
    { "1:2:3:4", -1 },
    { "99999999999999999999", -1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (times); i++)
    {
      gint64 ns = -KRAIT_NS_PER_MS;

      g_assert_cmpint (krait_export_parse_time (times[i].text, &ns), ==, times[i].ms >= 0);
      g_assert_cmpint (ns, ==, times[i].ms * KRAIT_NS_PER_MS);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/repainting-equals-painting-afresh", test_repaint_equals_fresh);
  g_test_add_func ("/export/gif-shows-the-film", test_gif_shows_the_film);
  g_test_add_func ("/export/stops-when-cancelled", test_cancel);
  g_test_add_func ("/export/reads-times", test_times);
  return g_test_run ();
}
