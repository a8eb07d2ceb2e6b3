/* What has become of each key by the timeline's position. */

#include "krait-timeline-private.h"

/* The first player's inputs from the one that is returned on have yet to act, unless dropped. */
static guint
find_first_waiting (const KraitTimeline *self)
{
  const KraitPlayback *playback = &self->playback;
  guint index = playback->next_input;
  KraitReport report;

  playback->sim.game->report (playback->sim.state, &report);
  while (report.n_waiting > 0 && index > 0)
    if (g_array_index (playback->replay->inputs, KraitInput, --index).player == 0 &&
        !get_bit (self->dropped, index))
      report.n_waiting--;
  return index;
}

static KraitKeyFate
get_fate (const KraitTimeline *self, guint index, guint first_waiting)
{
  const KraitInput *input = &g_array_index (self->playback.replay->inputs, KraitInput, index);

  if (index >= self->playback.next_input)
    return KRAIT_KEY_TO_COME;
  if (input->tick == self->result.ticks && self->result.outcome != KRAIT_UNFINISHED)
    return KRAIT_KEY_LATE;
  if (get_bit (self->dropped, index))
    return KRAIT_KEY_DROPPED;
  return index >= first_waiting ? KRAIT_KEY_WAITING : KRAIT_KEY_APPLIED;
}

guint
krait_timeline_list_keys (const KraitTimeline *self, gint64 from_ns, gint64 to_ns, KraitKey *keys,
                          guint max_keys)
{
  const KraitReplay *replay = self->playback.replay;
  guint first =
      krait_replay_count_inputs_before (replay, krait_timeline_get_tick_at (self, from_ns));
  guint index =
      krait_replay_count_inputs_before (replay, krait_timeline_get_tick_at (self, to_ns) + 1);
  guint first_waiting = find_first_waiting (self), n_keys = 0;

  while (index-- > first && n_keys < max_keys)
    {
      const KraitInput *input = &g_array_index (replay->inputs, KraitInput, index);
      gint64 time_ns = krait_timeline_get_input_time (self, input);

      if (input->player == 0 && input->value != 0 && time_ns >= from_ns && time_ns <= to_ns &&
          replay->setup.game->actions[input->action].kind != KRAIT_ACTION_AXIS)
        keys[n_keys++] =
            (KraitKey){ *input, index, time_ns, get_fate (self, index, first_waiting) };
    }
  return n_keys;
}
