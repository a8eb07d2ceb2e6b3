#include "krait-flood.h"

typedef struct
{
  KraitPoint *seeds;
  gsize count, room;
} Stack;

static void
push (Stack *stack, KraitPoint seed)
{
  if (stack->count == stack->room)
    {
      stack->room = MAX (16, 2 * stack->room);
      stack->seeds = g_renew (KraitPoint, stack->seeds, stack->room);
    }
  stack->seeds[stack->count++] = seed;
}

/* One seed for each run of @value in @row, from @first up to the column @end. */
static void
push_runs (Stack *stack, const guint8 *row, KraitPoint first, int end, guint8 value)
{
  for (int x = first.x; x < end; x++)
    if (row[x] == value && (x == first.x || row[x - 1] != value))
      push (stack, (KraitPoint){ x, first.y });
}

guint
krait_flood (const KraitLevel *level, guint8 *cells, KraitPoint seed, guint8 from, guint8 to)
{
  int width = level->width;
  Stack stack = { NULL };
  guint count = 0;

  push (&stack, seed);
  while (stack.count > 0)
    {
      KraitPoint at = stack.seeds[--stack.count];
      guint8 *row = cells + (gsize) at.y * width;
      int left = at.x, end = at.x;

      if (row[at.x] != from)
        continue;
      while (left > 0 && row[left - 1] == from)
        row[--left] = to;
      while (end < width && row[end] == from)
        row[end++] = to;
      count += end - left;

      if (at.y > 0)
        push_runs (&stack, row - width, (KraitPoint){ left, at.y - 1 }, end, from);
      if (at.y < level->height - 1)
        push_runs (&stack, row + width, (KraitPoint){ left, at.y + 1 }, end, from);
    }

  g_free (stack.seeds);
  return count;
}
