#include "krait-film.h"

#include "krait-camera.h"
#include "krait-caption.h"
#include "krait-painter.h"
#include "krait-playback.h"
#include "krait-retro.h"
#include "krait-tiles.h"

/* As parts of the export's size. */
#define MARGIN 64
#define CAPTION_HEIGHT 18
#define MIN_WIDTH 2
#define MAX_CELL 20

/* Nobody has to steer in a film, so a board may get smaller than in the window before it scrolls.
 */
#define SCALE_PER_PIXEL (0.6 / KRAIT_EXPORT_DEFAULT_SIZE)

struct KraitFilm
{
  KraitPlayback playback;
  gint64 from_ns, to_ns;
  gint64 tick_began_ns; /* of the last tick that ran */

  const KraitTheme *theme;
  KraitPainter *painter;
  KraitRetro *retro; /* if set, it draws everything, and there is no caption */
  KraitCaption *caption;
  KraitCamera camera;
  KraitPoint origin; /* of the board, which the camera would centre in its own room */
  KraitTiles tiles;

  cairo_t *still; /* everything but the sprites */
  cairo_t *image;
  cairo_region_t *sprites, *damage;
};

static cairo_t *
create_canvas (int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

static int
round_up_to_even (int number)
{
  return number + number % 2;
}

static void
lay_out (KraitFilm *self, int size)
{
  const KraitSim *sim = &self->playback.sim;
  KraitLayout *layout = &self->camera.layout;
  int margin = size / MARGIN, top = size / CAPTION_HEIGHT, room, width, height;
  KraitExtent extent;
  KraitRect board;

  sim->game->measure (sim->state, &extent);
  room = MIN (size - 2 * margin, (MAX (extent.columns, extent.rows) + 1) * size / MAX_CELL);
  self->camera = (KraitCamera){ KRAIT_FRAMING_FOLLOW, room, room, size * SCALE_PER_PIXEL };
  krait_layout_follow (layout, &extent, room, room, self->camera.scale);

  board = krait_layout_get_pixels (layout, layout->view);
  width = round_up_to_even (MAX (board.width + 2 * (layout->rim + margin), size / MIN_WIDTH));
  height = round_up_to_even (top + board.height + 2 * layout->rim + margin);
  self->origin = (KraitPoint){ (width - board.width) / 2, top + layout->rim };

  self->still = create_canvas (width, height);
  self->image = create_canvas (width, height);
  self->caption = krait_caption_new (self->playback.replay, self->theme,
                                     (KraitRect){ margin, 0, width - 2 * margin, top });
  krait_color_set_source (self->still, self->theme->background, 1);
  cairo_paint (self->still);
  self->sprites = cairo_region_create_rectangle (&(cairo_rectangle_int_t){ 0, 0, width, height });
}

static void
lay_out_retro (KraitFilm *self, int size)
{
  int enlargement = krait_retro_get_enlargement (size, size);
  cairo_rectangle_int_t whole = { 0, 0, KRAIT_RETRO_WIDTH * enlargement,
                                  KRAIT_RETRO_HEIGHT * enlargement };

  self->camera.framing = KRAIT_FRAMING_RETRO;
  self->retro = g_new0 (KraitRetro, 1);
  self->image = create_canvas (whole.width, whole.height);
  self->sprites = cairo_region_create_rectangle (&whole);
}

KraitFilm *
krait_film_new (KraitReplay *replay, const KraitExportOptions *options)
{
  KraitFilm *self = g_new0 (KraitFilm, 1);

  krait_playback_init (&self->playback, replay);
  self->from_ns = options->from_ns;
  self->to_ns = options->to_ns;
  self->theme = krait_theme_choose (options->theme, options->dark, options->high_contrast);
  self->painter = krait_painter_new (self->theme);
  (options->retro ? lay_out_retro : lay_out) (self, options->size);
  return self;
}

void
krait_film_free (KraitFilm *self)
{
  krait_playback_clear (&self->playback);
  krait_painter_free (self->painter);
  g_free (self->retro);
  g_clear_pointer (&self->caption, krait_caption_free);
  krait_camera_clear (&self->camera);
  krait_tiles_clear (&self->tiles);
  g_clear_pointer (&self->still, cairo_destroy);
  cairo_destroy (self->image);
  cairo_region_destroy (self->sprites);
  cairo_region_destroy (self->damage);
  g_free (self);
}

cairo_surface_t *
krait_film_get_image (const KraitFilm *self)
{
  return cairo_get_target (self->image);
}

static void
add_rect (cairo_region_t *region, KraitRect rect)
{
  cairo_region_union_rectangle (
      region, &(cairo_rectangle_int_t){ rect.x, rect.y, rect.width, rect.height });
}

/* Returns how far through its last tick the run then is. */
static double
run_to (KraitFilm *self, gint64 ns)
{
  const KraitState *state = self->playback.sim.state;

  while (state->elapsed_ns < ns && !krait_playback_is_over (&self->playback))
    {
      self->tick_began_ns = state->elapsed_ns;
      krait_playback_run_to (&self->playback, state->ticks + 1);
    }
  if (ns >= state->elapsed_ns)
    return 1;
  return (double) (ns - self->tick_began_ns) / (double) (state->elapsed_ns - self->tick_began_ns);
}

static void
paint_cells (KraitFilm *self, const KraitLayout *layout)
{
  const KraitScene *scene = &self->camera.scene;

  if (krait_tiles_update (&self->tiles, layout, scene, NULL))
    {
      KraitRect box = { self->origin.x - layout->rim, self->origin.y - layout->rim,
                        layout->view.width * layout->cell + 2 * layout->rim,
                        layout->view.height * layout->cell + 2 * layout->rim };

      krait_color_set_source (self->still, self->theme->background, 1);
      cairo_rectangle (self->still, box.x, box.y, box.width, box.height);
      cairo_fill (self->still);
      krait_painter_paint_rim (self->painter, self->still, layout, &scene->extent);
      add_rect (self->damage, box);
    }

  for (int i = 0; i < krait_tiles_count (&self->tiles); i++)
    if (self->tiles.dirty[i])
      {
        KraitRect cells = krait_tiles_get_cells (&self->tiles, i);

        krait_painter_paint_cells (self->painter, self->still, layout, scene, NULL, cells);
        add_rect (self->damage, krait_layout_get_pixels (layout, cells));
      }
}

static void
compose (KraitFilm *self, const KraitLayout *layout)
{
  const KraitScene *scene = &self->camera.scene;
  cairo_rectangle_int_t rect;

  for (guint i = 0; i < scene->n_sprites; i++)
    add_rect (self->sprites, krait_painter_get_sprite_pixels (layout, &scene->sprites[i]));
  cairo_region_union (self->damage, self->sprites);

  for (int i = 0; i < cairo_region_num_rectangles (self->damage); i++)
    {
      cairo_region_get_rectangle (self->damage, i, &rect);
      cairo_rectangle (self->image, rect.x, rect.y, rect.width, rect.height);
    }
  cairo_set_source_surface (self->image, cairo_get_target (self->still), 0, 0);
  cairo_fill (self->image);
  krait_painter_paint_sprites (self->painter, self->image, layout, scene->sprites, scene->n_sprites,
                               FALSE);
}

static void
paint_smooth (KraitFilm *self, gint64 ns, gboolean cells_changed)
{
  const KraitState *state = self->playback.sim.state;
  KraitLayout layout = self->camera.layout;

  layout.origin = self->origin;
  if (cells_changed)
    paint_cells (self, &layout);
  add_rect (self->damage, krait_caption_update (self->caption, self->still, state->score,
                                                MIN (ns, state->elapsed_ns)));
  compose (self, &layout);
}

static void
paint_retro (KraitFilm *self)
{
  cairo_surface_t *image = krait_film_get_image (self);
  KraitRect screen = { 0, 0, cairo_image_surface_get_width (image),
                       cairo_image_surface_get_height (image) };

  krait_retro_draw (self->retro, self->theme, &self->camera.layout, &self->camera.scene, NULL,
                    self->playback.sim.state);
  for (int i = 0; i < KRAIT_RETRO_N_TILES; i++)
    if (self->retro->dirty[i])
      {
        krait_retro_paint_tile (self->retro, self->image, screen, i);
        add_rect (self->damage, krait_retro_get_tile_pixels (screen, i));
      }
}

const cairo_region_t *
krait_film_show (KraitFilm *self, gint64 ns)
{
  const KraitSim *sim = &self->playback.sim;
  gboolean changed = krait_camera_look_at (&self->camera, sim->game, sim->state, run_to (self, ns));

  cairo_region_destroy (self->damage);
  self->damage = self->sprites;
  self->sprites = cairo_region_create ();

  if (self->retro)
    paint_retro (self);
  else
    paint_smooth (self, ns, changed);
  cairo_surface_flush (krait_film_get_image (self));
  return self->damage;
}

guint
krait_film_count_frames (const KraitFilm *self, int per_second)
{
  gint64 length_ns = (gint64) self->playback.replay->result.duration_ms * KRAIT_NS_PER_MS;
  gint64 span_ns = MIN (self->to_ns, length_ns) - self->from_ns;

  return 1 + (span_ns * per_second + KRAIT_NS_PER_SECOND - 1) / KRAIT_NS_PER_SECOND;
}

const cairo_region_t *
krait_film_show_frame (KraitFilm *self, guint frame, int per_second)
{
  if (frame + 1 == krait_film_count_frames (self, per_second))
    return krait_film_show (self, self->to_ns);
  return krait_film_show (self, self->from_ns + frame * KRAIT_NS_PER_SECOND / per_second);
}
