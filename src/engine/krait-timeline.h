/* A replay that can be stood at any moment, with its events and the fate of each key.
 *
 * Time is in nanoseconds of play. At the time of tick N, N ticks have run; until the time of the
 * next, that state glides into place and the keys of input tick N come, as they did live. */

#pragma once

#include "krait-playback.h"

/* For any board and length, the state on show included. */
#define KRAIT_TIMELINE_MAX_BYTES ((gsize) 56 << 20)

typedef struct KraitTimeline KraitTimeline;

typedef enum
{
  KRAIT_KEY_TO_COME,
  KRAIT_KEY_WAITING,
  KRAIT_KEY_APPLIED,
  KRAIT_KEY_DROPPED,
  KRAIT_KEY_LATE, /* it came after the game had ended */
} KraitKeyFate;

typedef struct
{
  KraitInput input;
  guint index; /* among the replay's inputs */
  gint64 time_ns;
  KraitKeyFate fate; /* as things stand at the timeline's position */
} KraitKey;

/* Verifies and surveys the whole run, so a window calls it from a thread. A replay that does not
 * verify still plays, as far as its inputs take it. */
KraitTimeline *krait_timeline_new (KraitReplay *replay);
void krait_timeline_free (KraitTimeline *self);

KraitReplay *krait_timeline_get_replay (const KraitTimeline *self);

/* Why it does not verify, or NULL. */
const GError *krait_timeline_get_problem (const KraitTimeline *self);

/* What the inputs really give. */
const KraitResult *krait_timeline_get_result (const KraitTimeline *self);

/* Goes a little past the last tick: far enough for its move, and for any key that came late. */
gint64 krait_timeline_get_length (const KraitTimeline *self);

gint64 krait_timeline_get_time_of (const KraitTimeline *self, guint32 tick);
guint32 krait_timeline_get_tick_at (const KraitTimeline *self, gint64 time_ns);

/* The last moment of @tick, when its move is complete. */
gint64 krait_timeline_get_end_of (const KraitTimeline *self, guint32 tick);

void krait_timeline_seek (KraitTimeline *self, gint64 time_ns);

gint64 krait_timeline_get_position (const KraitTimeline *self);

/* The same sim and state at every position. */
const KraitSim *krait_timeline_get_sim (const KraitTimeline *self);

/* For KraitGame.describe_sprites. */
double krait_timeline_get_progress (const KraitTimeline *self);

/* The nearest tick after or before @tick that passed a milestone; failing that, the last or 0. */
guint32 krait_timeline_get_next_event (const KraitTimeline *self, guint32 tick);
guint32 krait_timeline_get_previous_event (const KraitTimeline *self, guint32 tick);

/* Fills in the first player's last @max_keys up to @to_ns, latest first, and counts them. Releases
 * and moves of an axis are left out. */
guint krait_timeline_list_keys (const KraitTimeline *self, gint64 from_ns, gint64 to_ns,
                                KraitKey *keys, guint max_keys);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KraitTimeline, krait_timeline_free)
