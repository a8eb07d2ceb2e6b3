#include "krait-picture.h"

#include "krait-camera.h"
#include "krait-painter.h"

#define MIN_PAINTED_CELL 3

/* A small board in a small picture is painted with cells of this size, and shrunk. */
#define FINE_CELL 8
#define MAX_FINE_CELLS 1024

/* A pixel a cell, scaled by Cairo: a million cells are too many to paint one by one. */
static void
paint_overview (cairo_t *cr, const KraitScene *scene, const KraitTheme *theme, int width,
                int height)
{
  int columns = scene->view.width, rows = scene->view.height;
  cairo_surface_t *map = cairo_image_surface_create (CAIRO_FORMAT_RGB24, columns, rows);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (map);
  double scale = MIN ((double) width / columns, (double) height / rows);

  for (int i = 0; i < columns * rows; i++)
    pixels[i] = theme->inks[scene->cells[i].shape == KRAIT_SHAPE_NONE ? KRAIT_INK_FLOOR_ALTERNATE
                                                                      : scene->cells[i].ink];
  for (const KraitSprite *sprite = scene->sprites; sprite < scene->sprites + scene->n_sprites;
       sprite++)
    if (krait_rect_contains (scene->view, (KraitPoint){ (int) sprite->x, (int) sprite->y }))
      pixels[(int) sprite->y * columns + (int) sprite->x] = theme->inks[sprite->look.ink];
  cairo_surface_mark_dirty (map);

  cairo_translate (cr, (width - columns * scale) / 2, (height - rows * scale) / 2);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, map, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (map);
}

static void
paint_shrunk (cairo_t *cr, KraitPainter *painter, const KraitScene *scene, int width, int height)
{
  int fine_width = scene->view.width * FINE_CELL, fine_height = scene->view.height * FINE_CELL;
  cairo_surface_t *fine = cairo_image_surface_create (CAIRO_FORMAT_RGB24, fine_width, fine_height);
  cairo_t *fine_cr = cairo_create (fine);
  double scale = MIN ((double) width / fine_width, (double) height / fine_height);

  krait_painter_paint_scene (painter, fine_cr, &(KraitLayout){ FINE_CELL, 0, scene->view }, scene,
                             NULL);
  cairo_destroy (fine_cr);

  cairo_translate (cr, (width - fine_width * scale) / 2, (height - fine_height * scale) / 2);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, fine, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (fine);
}

static cairo_surface_t *
paint (const KraitScene *scene, const KraitTheme *theme, int width, int height)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (picture);
  g_autoptr (KraitPainter) painter = krait_painter_new (theme);
  KraitLayout layout;

  krait_layout_fit (&layout, &scene->extent, width, height);
  if (layout.cell <= MIN_PAINTED_CELL && scene->view.width * scene->view.height <= MAX_FINE_CELLS)
    paint_shrunk (cr, painter, scene, width, height);
  else if (layout.cell < MIN_PAINTED_CELL)
    paint_overview (cr, scene, theme, width, height);
  else
    krait_painter_paint_scene (painter, cr, &layout, scene, NULL);

  cairo_destroy (cr);
  cairo_surface_flush (picture);
  return picture;
}

cairo_surface_t *
krait_picture_of_level (const KraitLevel *level, const KraitTheme *theme, int width, int height)
{
  g_auto (KraitScene) scene = { 0 };

  krait_scene_show_level (&scene, level, (KraitRect){ 0, 0, level->width, level->height });
  return paint (&scene, theme, width, height);
}

cairo_surface_t *
krait_picture_of_state (const KraitGame *game, const KraitState *state, const KraitTheme *theme,
                        int width, int height)
{
  g_auto (KraitCamera) camera = { KRAIT_FRAMING_WHOLE, width, height };

  krait_camera_look_at (&camera, game, state, 1);
  return paint (&camera.scene, theme, width, height);
}
