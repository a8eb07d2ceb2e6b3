#include "krait-marking.h"

#include "krait-pieces.h"

static KraitCell *
find_cell (const KraitScene *scene, KraitPoint at, int stride)
{
  at = (KraitPoint){ at.x / stride, at.y / stride };
  return krait_rect_contains (scene->view, at) ? krait_scene_cell (scene, at.x, at.y) : NULL;
}

/* Adds up, for each cell of one row of @view, the walls and the food that it stands for. */
static void
count_row (const KraitLevel *level, KraitRect view, int stride, guint16 *walls, guint16 *food)
{
  int end = MIN (level->width, (view.x + view.width) * stride);

  for (int y = view.y * stride; y < MIN (level->height, (view.y + 1) * stride); y++)
    for (int offset = 0; offset < stride; offset++)
      {
        const guint8 *row = &level->tiles[y * level->width];

        for (int x = view.x * stride + offset, i = 0; x < end; x += stride, i++)
          {
            walls[i] += row[x] == KRAIT_TILE_WALL;
            food[i] += row[x] == KRAIT_TILE_FOOD;
          }
      }
}

/* Where cells share a pixel, a few walls show faintly, so that no line is lost. */
static void
show_from_afar (const KraitLevel *level, int stride, KraitScene *scene, KraitScene *marks)
{
  KraitRect view = scene->view;

  for (KraitRect row = view; row.y < view.y + view.height; row.y++)
    {
      guint16 walls[KRAIT_LEVEL_MAX_SIDE] = { 0 }, food[KRAIT_LEVEL_MAX_SIDE] = { 0 };
      KraitCell *cells = krait_scene_cell (scene, view.x, row.y);
      KraitCell *faint = krait_scene_cell (marks, view.x, row.y);

      count_row (level, row, stride, walls, food);
      for (int i = 0; i < view.width; i++)
        if (food[i] > 0)
          cells[i] = (KraitCell){ KRAIT_SHAPE_PEAR, KRAIT_INK_PLACED_FOOD };
        else if (2 * walls[i] >= stride * stride)
          cells[i] = (KraitCell){ KRAIT_SHAPE_WALL, KRAIT_INK_WALL };
        else if (walls[i] > 0)
          faint[i] = (KraitCell){ KRAIT_SHAPE_HATCHING, KRAIT_INK_WALL };
    }

  for (guint i = 0; i < 2 * level->portals->len; i++)
    {
      const KraitPortal *portal = krait_level_get_portal (level, i / 2);
      KraitCell *cell =
          find_cell (scene, i % 2 ? portal->from : krait_portal_get_far_end (portal), stride);

      if (cell)
        *cell = krait_scene_portal_look (portal->kind, i / 2, FALSE);
    }
}

/* In the players' colours, so that the first, which a lone player takes, stands out. */
static void
show_starts (const KraitLevel *level, int stride, KraitScene *scene)
{
  KraitStart starts[KRAIT_LEVEL_MAX_STARTS];

  for (guint i = krait_level_find_starts (level, starts); i-- > 0;)
    {
      KraitCell *cell = find_cell (scene, starts[i].at, stride);

      if (cell)
        *cell = (KraitCell){ KRAIT_SHAPE_START, KRAIT_INK_PLAYER + i, starts[i].heading };
    }
}

static KraitCell
get_fault_look (guint8 fault)
{
  return (KraitCell){ fault == KRAIT_FAULT_DEAD_END ? KRAIT_SHAPE_CROSS : KRAIT_SHAPE_HATCHING,
                      KRAIT_INK_DANGER };
}

static KraitCell
get_trail_look (guint8 sides)
{
  return (KraitCell){ KRAIT_SHAPE_TRAIL, KRAIT_INK_GHOST, sides };
}

/* Marks the cells for which @map, which has a byte for each of the level's, is not 0. */
static inline void
show_map (const KraitLevel *level, const guint8 *map, KraitCell (*get_look) (guint8), int stride,
          KraitScene *marks)
{
  static const guint8 unmarked[KRAIT_LEVEL_MAX_SIDE];
  KraitRect view = marks->view;
  KraitRect cells = krait_rect_intersect (
      (KraitRect){ view.x * stride, view.y * stride, view.width * stride, view.height * stride },
      krait_level_get_bounds (level));

  for (int y = cells.y; y < cells.y + cells.height; y++)
    {
      const guint8 *row = &map[y * level->width + cells.x];
      KraitCell *looks = krait_scene_cell (marks, view.x, y / stride);

      if (memcmp (row, unmarked, cells.width) == 0)
        continue;
      for (int offset = 0; offset < stride; offset++)
        for (int x = offset, i = 0; x < cells.width; x += stride, i++)
          if (row[x] != 0)
            looks[i] = get_look (row[x]);
    }
}

void
krait_marking_describe (const KraitMarking *self, KraitRect view, int stride, KraitScene *scene,
                        KraitScene *marks)
{
  const KraitLevel *level = self->level;
  KraitExtent extent = { (level->width + stride - 1) / stride,
                         (level->height + stride - 1) / stride, .open_edges = level->wrap };

  krait_scene_reset (marks, &extent, view);
  if (stride == 1)
    krait_scene_show_level (scene, level, view);
  else
    {
      krait_scene_reset (scene, &extent, view);
      show_from_afar (level, stride, scene, marks);
    }
  show_starts (level, stride, scene);

  if (self->checks && self->checks->level->width == level->width &&
      self->checks->level->height == level->height)
    show_map (level, self->checks->marks, get_fault_look, stride, marks);
  if (self->trail && self->trail->width == level->width && self->trail->height == level->height)
    show_map (level, self->trail->sides, get_trail_look, stride, marks);
}
