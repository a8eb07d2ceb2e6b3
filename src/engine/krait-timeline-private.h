#pragma once

#include "krait-timeline.h"

struct KraitTimeline
{
  KraitPlayback playback;
  gint64 position_ns, length_ns;
  KraitResult result;
  GError *problem;

  GArray *snapshots; /* one for each snapshot_ticks, from 0 */
  guint32 snapshot_ticks;
  GArray *paces;
  guint8 *events;  /* a bit for each tick */
  guint8 *dropped; /* a bit for each input */
};

gint64 krait_timeline_get_input_time (const KraitTimeline *self, const KraitInput *input);

static inline void
set_bit (guint8 *bits, guint32 index)
{
  bits[index / 8] |= 1 << index % 8;
}

static inline gboolean
get_bit (const guint8 *bits, guint32 index)
{
  return bits[index / 8] >> index % 8 & 1;
}
