/* What is at rest: walls, portals, food, and each body but for its ends. */

#include "snake-scene.h"

/* A short snake fades by one step a cell, since larger steps would flicker as it moves. */
static guint8
get_shade (const Snake *snake, guint32 cells_behind_head)
{
  guint32 behind_neck = cells_behind_head > 0 ? cells_behind_head - 1 : 0;
  guint32 shade =
      (guint64) behind_neck * (KRAIT_MAX_SHADE + 1) / MAX (snake->length - 1, KRAIT_MAX_SHADE + 1);

  return MIN (shade, KRAIT_MAX_SHADE);
}

KraitCell
snake_get_body_look (const SnakeState *self, guint32 index)
{
  const SnakeCell *cell = &self->cells[index];
  const Snake *snake = &self->snakes[cell->owner];
  guint32 behind = snake->moves - cell->stamp;
  KraitDirection front =
      index == snake->head ? KRAIT_NO_DIRECTION : self->cells[cell->link].heading;
  KraitCell look = { KRAIT_SHAPE_BODY, KRAIT_INK_PLAYER + cell->owner,
                     KRAIT_BODY_SIDES (krait_direction_opposite (cell->heading), front),
                     get_shade (snake, behind) };

  if (behind > 0 && get_shade (snake, behind - 1) != look.shade)
    look.sides |= KRAIT_BODY_FADES;
  return look;
}

KraitCell
snake_get_food_look (SnakeCellKind kind, guint32 pair)
{
  static const KraitCell looks[] = {
    [SNAKE_CELL_FOOD] = { KRAIT_SHAPE_APPLE, KRAIT_INK_FOOD },
    [SNAKE_CELL_PLACED_FOOD] = { KRAIT_SHAPE_PEAR, KRAIT_INK_PLACED_FOOD },
    [SNAKE_CELL_CUT_OFF_FOOD] = { KRAIT_SHAPE_PEAR, KRAIT_INK_PLACED_FOOD },
    [SNAKE_CELL_BONUS] = { KRAIT_SHAPE_STAR, KRAIT_INK_PLACED_FOOD },
    [SNAKE_CELL_SHRINK] = { KRAIT_SHAPE_BERRY, KRAIT_INK_PORTAL },
    [SNAKE_CELL_DOUBLE] = { KRAIT_SHAPE_CHERRIES, KRAIT_INK_FOOD },
    [SNAKE_CELL_LIFE] = { KRAIT_SHAPE_HEART, KRAIT_INK_DANGER },
    [SNAKE_CELL_POISON] = { KRAIT_SHAPE_TOADSTOOL, KRAIT_INK_PORTAL + 2 },
  };

  if (pair > 0)
    return (KraitCell){ KRAIT_SHAPE_APPLE, KRAIT_INK_PORTAL + pair - 1, .shade = pair };
  return looks[kind];
}

guint32
snake_get_new_food (const SnakeState *self)
{
  gboolean is_new = self->food_tick == self->base.ticks && self->food_tick > 0;

  return is_new && self->n_food > 0 ? self->food[self->n_food - 1] : SNAKE_NO_CELL;
}

static KraitCell
cell_look (const SnakeState *self, guint32 index)
{
  const SnakeCell *cell = &self->cells[index];
  const Snake *snake = &self->snakes[cell->owner];

  switch ((SnakeCellKind) cell->kind)
    {
    case SNAKE_CELL_WALL:
    case SNAKE_CELL_BUILT_WALL:
      return (KraitCell){ KRAIT_SHAPE_WALL, KRAIT_INK_WALL };
    case SNAKE_CELL_PORTAL:
      return krait_scene_portal_look (cell->stamp, cell->portal - 1, FALSE);
    case SNAKE_CELL_FOOD:
    case SNAKE_CELL_PLACED_FOOD:
    case SNAKE_CELL_CUT_OFF_FOOD:
    case SNAKE_CELL_POISON:
      if (index != snake_get_new_food (self))
        return snake_get_food_look (cell->kind, cell->stamp);
      break;
    case SNAKE_CELL_BODY:
      if (index != snake->head && index != snake->neck && index != snake->tail)
        return snake_get_body_look (self, index);
      break;
    default:
      break;
    }

  if (cell->portal > 0)
    return krait_scene_portal_look (KRAIT_PORTAL_ONE_WAY, cell->portal - 1, TRUE);
  return (KraitCell){ KRAIT_SHAPE_NONE };
}

void
snake_describe_cells (const KraitState *state, KraitScene *scene)
{
  const SnakeState *self = (const SnakeState *) state;
  KraitCell *look = scene->cells;

  for (int y = scene->view.y; y < scene->view.y + scene->view.height; y++)
    for (int x = scene->view.x; x < scene->view.x + scene->view.width; x++)
      *look++ = cell_look (self, y * self->width + x);

  krait_scene_join_walls (scene);
}
