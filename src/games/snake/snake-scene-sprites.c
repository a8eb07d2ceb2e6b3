/* What moves: the ends of each snake, food that swells or dwindles, effects and pointers. */

#include "snake-scene.h"

#include <math.h>

#define BURST_TICKS 3
#define TURN_PART 0.5 /* of a tick, in which the head swings round */

typedef struct
{
  const SnakeState *state;
  const Snake *snake;
  KraitScene *scene;
  float progress;
} Drawing;

static gboolean
has_moved (const Snake *snake)
{
  return snake->neck != snake->head;
}

/* A sprite @distance cells from the middle of @cell, towards @direction. */
static KraitSprite
place (const SnakeState *self, KraitCell look, guint32 cell, KraitDirection direction,
       float distance)
{
  KraitPoint at = snake_cell_point (self, cell);
  KraitPoint offset = krait_direction_offset (direction);

  return (KraitSprite){ look, (float) at.x + 0.5F + (float) offset.x * distance,
                        (float) at.y + 0.5F + (float) offset.y * distance, 1 };
}

static void
add_body (const Drawing *d, KraitCell look, guint32 cell, float back, float front)
{
  KraitSprite sprite = place (d->state, look, cell, KRAIT_NO_DIRECTION, 0);

  sprite.body.back = back;
  sprite.body.front = front;
  sprite.body.is_tail = cell == d->snake->tail || cell == d->snake->vacated;
  krait_scene_add_sprite (d->scene, &sprite);
}

/* Whether the way from @from to @to is not a plain step to the next cell on the screen. */
static gboolean
is_jump (const SnakeState *self, guint32 from, guint32 to, KraitDirection direction)
{
  return snake_is_at_edge (self, from, direction) ||
         snake_get_neighbour (self, from, direction) != to;
}

static KraitCell
straight_look (KraitCell look, KraitDirection heading)
{
  look.sides = KRAIT_BODY_SIDES (krait_direction_opposite (heading), heading);
  return look;
}

/* The tail, the neck, and the cells that they are leaving for or from across a jump. */
static void
add_ends (const Drawing *d)
{
  const SnakeState *self = d->state;
  const Snake *snake = d->snake;
  KraitDirection tail_heading = self->cells[snake->tail].heading;
  float tail_back = snake->vacated == SNAKE_NO_CELL ? 0 : 1 - d->progress;
  float neck_front = has_moved (snake) ? d->progress : 0;

  if (snake->length == 1)
    return;

  if (tail_back > 0.5F && is_jump (self, snake->vacated, snake->tail, tail_heading))
    {
      add_body (d, straight_look (snake_get_body_look (self, snake->tail), tail_heading),
                snake->vacated, -d->progress, 0.5F);
      tail_back = 0.5F;
    }

  if (has_moved (snake) && is_jump (self, snake->neck, snake->head, snake->heading) &&
      d->progress > 0.5F)
    {
      add_body (d, straight_look (snake_get_body_look (self, snake->head), snake->heading),
                snake->head, 0.5F, d->progress - 1);
      neck_front = 0.5F;
    }

  if (snake->tail != snake->neck)
    add_body (d, snake_get_body_look (self, snake->tail), snake->tail, tail_back, 0.5F);
  add_body (d, snake_get_body_look (self, snake->neck), snake->neck,
            snake->tail == snake->neck ? tail_back : 0.5F, neck_front);
}

/* The shorter way round from @from to @to, in quarter turns. */
static float
turn_between (KraitDirection from, KraitDirection to)
{
  return (float) ((int) (to - from + 5) % 4 - 1);
}

static void
add_head_at (const Drawing *d, guint32 cell, float distance, float scale)
{
  const Snake *snake = d->snake;
  KraitDirection before = d->state->cells[snake->neck].heading;
  KraitDirection next = snake->n_queued > 0 ? snake->queue[0] : snake->heading;
  KraitCell look = { KRAIT_SHAPE_HEAD, KRAIT_INK_PLAYER + snake->player };
  KraitSprite sprite = place (d->state, look, cell, snake->heading, distance);
  float swing = 1 - MIN (1, d->progress / (float) TURN_PART);

  sprite.scale = scale;
  sprite.head.angle =
      (float) snake->heading - turn_between (before, snake->heading) * swing * swing;
  sprite.head.gaze = (float) next;
  sprite.head.dazed = snake->fate != SNAKE_ALIVE;
  krait_scene_add_sprite (d->scene, &sprite);
}

static gboolean
has_just_crashed (const Drawing *d)
{
  return d->snake->fate != SNAKE_ALIVE && d->snake->crash_tick == d->state->base.ticks;
}

static void
add_head (const Drawing *d)
{
  const Snake *snake = d->snake;
  float p = d->progress;

  if (!has_moved (snake))
    {
      float recoil = has_just_crashed (d) ? 0.22F * sinf (MIN (1, p * 3) * (float) G_PI) : 0;

      add_head_at (d, snake->head, recoil, 1);
    }
  else if (!is_jump (d->state, snake->neck, snake->head, snake->heading))
    add_head_at (d, snake->neck, p, 1);
  else
    {
      gboolean wraps = snake_get_neighbour (d->state, snake->neck, snake->heading) == snake->head;

      add_head_at (d, snake->neck, p, wraps ? 1 : MIN (1, 2 - 2 * p));
      add_head_at (d, snake->head, p - 1, wraps ? 1 : MIN (1, 2 * p));
    }
}

static void
add_burst (const Drawing *d, KraitInk ink, guint32 cell, KraitDirection direction, float age)
{
  KraitSprite sprite =
      place (d->state, (KraitCell){ KRAIT_SHAPE_BURST, ink }, cell, direction, 0.5F);

  sprite.burst.age = age;
  if (age > 0 && age < 1)
    krait_scene_add_sprite (d->scene, &sprite);
}

static void
add_food (const SnakeState *self, KraitScene *scene, KraitCell look, guint32 cell, float scale)
{
  KraitSprite sprite = place (self, look, cell, KRAIT_NO_DIRECTION, 0);

  sprite.scale = scale;
  krait_scene_add_sprite (scene, &sprite);
}

static void
add_meal (const Drawing *d)
{
  const Snake *snake = d->snake;
  guint32 ticks_ago = d->state->base.ticks - snake->meal_tick;

  if (snake->meal_tick == 0 || ticks_ago > BURST_TICKS || snake->fate != SNAKE_ALIVE)
    return;
  if (ticks_ago == 0 && d->progress < 1)
    add_food (d->state, d->scene, snake_get_food_look (snake->meal, 0), snake->meal_cell,
              1 - d->progress * d->progress);
  if (d->state->base.outcome == KRAIT_UNFINISHED)
    add_burst (d, snake_get_food_look (snake->meal, 0).ink, snake->meal_cell, KRAIT_NO_DIRECTION,
               ((float) ticks_ago + d->progress - 0.5F) / BURST_TICKS);
}

/* It dwindles as its time runs out. */
static void
add_treat (const SnakeState *self, KraitScene *scene)
{
  float age = (float) (self->base.elapsed_ns - self->treat_began_ns) /
              (float) (self->treat_ends_ns - self->treat_began_ns);

  add_food (self, scene, snake_get_food_look (self->cells[self->treat].kind, 0), self->treat,
            1.2F - 0.6F * age);
}

static void
point_to_food (const SnakeState *self, KraitScene *scene, guint32 head, guint32 food)
{
  if (food != SNAKE_NO_CELL && !krait_rect_contains (scene->view, snake_cell_point (self, food)))
    krait_scene_add_pointer (scene, snake_get_food_look (self->cells[food].kind, 0).ink,
                             snake_get_bearing (self, head, food));
}

/* To each person's nearest food and to the treat; and to a head, which a ghost's may well need. */
static void
add_pointers (const SnakeState *self, KraitScene *scene)
{
  guint32 treat = self->treat;

  for (const Snake *snake = self->snakes; snake < self->snakes + self->n_people; snake++)
    if (snake->fate == SNAKE_ALIVE)
      {
        point_to_food (self, scene, snake->head, snake_find_nearest_food (self, snake->head));
        point_to_food (self, scene, snake->head, treat);
        treat = SNAKE_NO_CELL;
        krait_scene_add_pointer (scene, KRAIT_INK_PLAYER + snake->player,
                                 snake_cell_point (self, snake->head));
      }
}

void
snake_describe_sprites (const KraitState *state, double progress, KraitScene *scene)
{
  const SnakeState *self = (const SnakeState *) state;
  guint32 new_food = snake_get_new_food (self);

  if (new_food != SNAKE_NO_CELL)
    add_food (self, scene, snake_get_food_look (SNAKE_CELL_FOOD, self->cells[new_food].stamp),
              new_food, (float) (progress * (2 - progress)));
  if (self->treat != SNAKE_NO_CELL)
    add_treat (self, scene);

  for (guint i = 0; i < self->n_snakes; i++)
    {
      Drawing d = { self, &self->snakes[i], scene, (float) progress };

      if (d.snake->length == 0)
        continue;
      add_meal (&d);
      add_ends (&d);
      add_head (&d);
      if (has_just_crashed (&d))
        add_burst (&d, KRAIT_INK_DANGER, d.snake->head, d.snake->heading, d.progress);
    }

  if (scene->view.width < self->width || scene->view.height < self->height)
    add_pointers (self, scene);
}
