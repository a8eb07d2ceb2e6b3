#include "krait-capture.h"

KraitCapture *
krait_capture_new (guint capacity)
{
  KraitCapture *self = g_new0 (KraitCapture, 1);

  self->capacity = MAX (capacity, 1);
  self->ring = g_new (KraitFrame, self->capacity);
  return self;
}

void
krait_capture_free (KraitCapture *self)
{
  g_free (self->ring);
  g_free (self);
}

KraitCapture *
krait_capture_copy (const KraitCapture *self)
{
  KraitCapture *copy = krait_capture_new (self->length);

  copy->display = self->display;
  for (guint i = 0; i < self->length; i++)
    krait_capture_add (copy, krait_capture_get (self, i));
  return copy;
}

void
krait_capture_add (KraitCapture *self, const KraitFrame *frame)
{
  if (self->length < self->capacity)
    self->length++;
  else
    self->first = (self->first + 1) % self->capacity;
  *krait_capture_get (self, self->length - 1) = *frame;
}

guint
krait_capture_find_stutters (const KraitCapture *self, guint *indices, guint n_indices)
{
  guint count = 0;

  for (guint i = 0; i < self->length; i++)
    {
      const KraitFrame *frame = krait_capture_get (self, i);
      guint place = count;

      if (!krait_frame_get_dropped (frame))
        continue;
      while (place > 0 && krait_capture_get (self, indices[place - 1])->interval < frame->interval)
        place--;
      if (place == n_indices)
        continue;
      count = MIN (count + 1, n_indices);
      memmove (indices + place + 1, indices + place, (count - place - 1) * sizeof *indices);
      indices[place] = i;
    }
  return count;
}
