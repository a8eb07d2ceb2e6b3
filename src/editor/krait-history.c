#include "krait-history.h"

#include "krait-delta.h"

void
krait_history_init (KraitHistory *self, KraitLevel *level)
{
  *self = (KraitHistory){ krait_level_ref (level),
                          g_ptr_array_new_with_free_func ((GDestroyNotify) krait_delta_free),
                          g_ptr_array_new_with_free_func ((GDestroyNotify) krait_delta_free) };
}

void
krait_history_clear (KraitHistory *self)
{
  g_clear_pointer (&self->level, krait_level_unref);
  g_clear_pointer (&self->past, g_ptr_array_unref);
  g_clear_pointer (&self->future, g_ptr_array_unref);
}

/* Goes to @level, and notes the way back in @steps. */
static gboolean
go_to (KraitHistory *self, KraitLevel *level, KraitPoint corner, GPtrArray *steps)
{
  KraitDelta *back = krait_delta_new (level, self->level, (KraitPoint){ -corner.x, -corner.y });

  if (!back)
    return FALSE;
  g_ptr_array_add (steps, back);
  krait_level_unref (self->level);
  self->level = krait_level_ref (level);
  self->topic = NULL;
  return TRUE;
}

void
krait_history_commit (KraitHistory *self, KraitLevel *level, KraitPoint corner)
{
  if (go_to (self, level, corner, self->past))
    g_ptr_array_set_size (self->future, 0);
}

void
krait_history_commit_setting (KraitHistory *self, KraitLevel *level, const char *topic)
{
  guint n_steps;

  if (g_strcmp0 (topic, self->topic) == 0)
    krait_history_undo (self);

  n_steps = self->past->len;
  krait_history_commit (self, level, (KraitPoint){ 0 });
  if (self->past->len > n_steps)
    self->topic = topic;
}

static gboolean
take_step (KraitHistory *self, GPtrArray *steps, GPtrArray *steps_back)
{
  g_autoptr (KraitDelta) step = NULL;
  g_autoptr (KraitLevel) level = NULL;

  if (steps->len == 0)
    return FALSE;
  step = g_ptr_array_steal_index (steps, steps->len - 1);
  level = krait_delta_apply (step, self->level);
  return go_to (self, level, krait_delta_get_corner (step), steps_back);
}

gboolean
krait_history_undo (KraitHistory *self)
{
  return take_step (self, self->past, self->future);
}

gboolean
krait_history_redo (KraitHistory *self)
{
  return take_step (self, self->future, self->past);
}

gsize
krait_history_get_size (const KraitHistory *self)
{
  gsize size = 0;

  for (guint i = 0; i < self->past->len; i++)
    size += krait_delta_get_size (self->past->pdata[i]);
  for (guint i = 0; i < self->future->len; i++)
    size += krait_delta_get_size (self->future->pdata[i]);
  return size;
}
