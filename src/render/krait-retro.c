#include "krait-retro-pen.h"
#include "krait-text.h"

#define ROOM_HEIGHT (KRAIT_RETRO_HEIGHT - KRAIT_RETRO_BAR)
#define TILE_COLUMNS (KRAIT_RETRO_WIDTH / KRAIT_RETRO_TILE)
#define MIN_CELL 2
#define SCROLL_CELL 5
#define BAR_MARGIN 3
#define BAR_TEXT_SIZE 2

void
krait_retro_follow (KraitLayout *layout, const KraitExtent *extent)
{
  int cell = MIN (KRAIT_RETRO_WIDTH / extent->columns, ROOM_HEIGHT / extent->rows);

  if (cell < MIN_CELL)
    cell = krait_layout_zoom_out (layout, extent, SCROLL_CELL, KRAIT_RETRO_WIDTH, ROOM_HEIGHT);
  layout->cell = cell;
  layout->rim = 1;
  layout->view.width = MIN (extent->columns, KRAIT_RETRO_WIDTH / cell);
  layout->view.height = MIN (extent->rows, ROOM_HEIGHT / cell);
  krait_layout_keep_focus (layout, extent);

  /* Down by whole cells only, which leaves a board that all but fills the room under the bar. */
  layout->origin.x = (KRAIT_RETRO_WIDTH - layout->view.width * cell) / 2;
  layout->origin.y = KRAIT_RETRO_BAR + (ROOM_HEIGHT / cell - layout->view.height) / 2 * cell;
}

int
krait_retro_get_enlargement (int width, int height)
{
  return MAX (1, MIN (width / KRAIT_RETRO_WIDTH, height / KRAIT_RETRO_HEIGHT));
}

void
krait_retro_fill (const KraitRetroPen *pen, KraitRect rect, KraitColor color)
{
  int left = MAX (rect.x, pen->clip.x),
      right = MIN (rect.x + rect.width, pen->clip.x + pen->clip.width);
  int top = MAX (rect.y, pen->clip.y),
      bottom = MIN (rect.y + rect.height, pen->clip.y + pen->clip.height);

  for (int y = top; y < bottom && left < right; y++)
    {
      KraitColor *row = pen->screen->pixels[y];

      if (pen->is_ghost)
        for (int x = left + (left + y) % 2; x < right; x += 2)
          row[x] = color;
      else if (y > top)
        memcpy (row + left, pen->screen->pixels[top] + left, (right - left) * sizeof *row);
      else
        for (int x = left; x < right; x++)
          row[x] = color;
    }
}

static void
draw_bar (const KraitRetroPen *pen, const KraitState *state)
{
  g_autofree char *time = krait_text_duration (state->elapsed_ns, FALSE);
  int time_x = KRAIT_RETRO_WIDTH - BAR_MARGIN - krait_retro_measure_text (BAR_TEXT_SIZE, time);
  char score[16];

  g_snprintf (score, sizeof score, "%05d", state->score);
  krait_retro_draw_text (pen, (KraitPoint){ BAR_MARGIN, BAR_MARGIN - 1 }, BAR_TEXT_SIZE, score,
                         pen->theme->text);
  krait_retro_draw_text (pen, (KraitPoint){ time_x, BAR_MARGIN - 1 }, BAR_TEXT_SIZE, time,
                         pen->theme->text);
}

/* The edge is solid where it kills, and dotted where the board wraps or goes on. */
static void
draw_floor (KraitRetroPen pen, const KraitExtent *extent, KraitRect board)
{
  gboolean is_whole =
      pen.layout->view.width == extent->columns && pen.layout->view.height == extent->rows;

  pen.is_ghost = extent->open_edges || !is_whole;
  krait_retro_fill (&pen,
                    (KraitRect){ board.x - 1, board.y - 1, board.width + 2, board.height + 2 },
                    pen.theme->inks[KRAIT_INK_EDGE]);
  pen.is_ghost = FALSE;
  krait_retro_fill (&pen, board, pen.theme->inks[KRAIT_INK_FLOOR]);
}

static void
draw_scene (const KraitRetroPen *pen, const KraitScene *scene)
{
  const KraitCell *cell = scene->cells;
  KraitSprite at_rest = { .scale = 1, .body = { 0.5F, 0.5F } };

  for (int y = scene->view.y; y < scene->view.y + scene->view.height; y++)
    for (int x = scene->view.x; x < scene->view.x + scene->view.width; x++, cell++)
      {
        if (pen->is_ghost ? cell->shape != KRAIT_SHAPE_BODY : cell->shape == KRAIT_SHAPE_NONE)
          continue;
        at_rest.look = *cell;
        at_rest.x = (float) x + 0.5F;
        at_rest.y = (float) y + 0.5F;
        krait_retro_draw_sprite (pen, &at_rest);
      }

  for (guint i = 0; i < scene->n_sprites; i++)
    if (!pen->is_ghost || scene->sprites[i].look.ink == KRAIT_INK_PLAYER)
      krait_retro_draw_sprite (pen, &scene->sprites[i]);
}

static void
find_changes (KraitRetro *self)
{
  memset (self->dirty, 0, sizeof self->dirty);

  for (int y = 0; y < KRAIT_RETRO_HEIGHT; y++)
    {
      if (memcmp (self->pixels[y], self->before[y], sizeof self->pixels[y]) == 0)
        continue;
      for (int x = 0; x < KRAIT_RETRO_WIDTH; x++)
        self->dirty[y / KRAIT_RETRO_TILE * TILE_COLUMNS + x / KRAIT_RETRO_TILE] |=
            self->pixels[y][x] != self->before[y][x];
      memcpy (self->before[y], self->pixels[y], sizeof self->pixels[y]);
    }
}

void
krait_retro_draw (KraitRetro *self, const KraitTheme *theme, const KraitLayout *layout,
                  const KraitScene *scene, const KraitScene *ghost, const KraitState *state)
{
  KraitRetroPen pen = { self, theme, layout, { 0, 0, KRAIT_RETRO_WIDTH, KRAIT_RETRO_HEIGHT } };
  KraitRect board = krait_layout_get_pixels (
      layout, (KraitRect){ 0, 0, layout->view.width, layout->view.height });

  krait_retro_fill (
      &pen, pen.clip,
      krait_color_mix (theme->inks[KRAIT_INK_FLOOR], theme->inks[KRAIT_INK_EDGE], 0.25));
  draw_bar (&pen, state);
  draw_floor (pen, &scene->extent, board);

  pen.clip = board;
  pen.is_ghost = TRUE;
  if (ghost)
    draw_scene (&pen, ghost);
  pen.is_ghost = FALSE;
  draw_scene (&pen, scene);

  find_changes (self);
}

KraitRect
krait_retro_get_tile_pixels (KraitRect screen, int tile)
{
  int side = screen.width / TILE_COLUMNS;

  return (KraitRect){ screen.x + tile % TILE_COLUMNS * side, screen.y + tile / TILE_COLUMNS * side,
                      side, side };
}

/* Runs of one colour, over the colour of the tile's corner: a few fills, at any enlargement. */
void
krait_retro_paint_tile (const KraitRetro *self, cairo_t *cr, KraitRect screen, int tile)
{
  KraitRect own = krait_retro_get_tile_pixels ((KraitRect){ 0, 0, KRAIT_RETRO_WIDTH }, tile);
  KraitRect pixels = krait_retro_get_tile_pixels (screen, tile);
  int size = screen.width / KRAIT_RETRO_WIDTH;
  KraitColor base = self->pixels[own.y][own.x];

  krait_color_set_source (cr, base, 1);
  cairo_rectangle (cr, pixels.x, pixels.y, pixels.width, pixels.height);
  cairo_fill (cr);

  for (int top = 0, bottom = 1; top < KRAIT_RETRO_TILE; top = bottom++)
    {
      const KraitColor *row = &self->pixels[own.y + top][own.x];

      while (bottom < KRAIT_RETRO_TILE && memcmp (row, &self->pixels[own.y + bottom][own.x],
                                                  KRAIT_RETRO_TILE * sizeof *row) == 0)
        bottom++;

      for (int left = 0, right = 1; left < KRAIT_RETRO_TILE; left = right++)
        {
          while (right < KRAIT_RETRO_TILE && row[right] == row[left])
            right++;
          if (row[left] == base)
            continue;
          krait_color_set_source (cr, row[left], 1);
          cairo_rectangle (cr, pixels.x + left * size, pixels.y + top * size, (right - left) * size,
                           (bottom - top) * size);
          cairo_fill (cr);
        }
    }
}
