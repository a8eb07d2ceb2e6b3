#include "krait-timeline.h"

/* Room for the two bit sets of the longest replay, and for its changes of pace. */
#define SURVEY_BYTES ((gsize) 4 << 20)

/* Snapshots any closer would save less time than it takes to make them. */
#define MIN_SNAPSHOT_TICKS 2048
#define BYTES_COPIED_PER_TICK 16

#define PHASE_NS ((gint64) KRAIT_PHASE_MS * KRAIT_NS_PER_MS)

typedef struct
{
  KraitState *state;
  guint next_input;
} Snapshot;

/* From @tick on, each lasts @tick_ns. */
typedef struct
{
  gint64 time_ns;
  guint32 tick, tick_ns;
} Pace;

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

static void
set_bit (guint8 *bits, guint32 index)
{
  bits[index / 8] |= 1 << index % 8;
}

static gboolean
get_bit (const guint8 *bits, guint32 index)
{
  return bits[index / 8] >> index % 8 & 1;
}

static void
take_snapshot (KraitTimeline *self)
{
  const KraitSim *sim = &self->playback.sim;
  Snapshot snapshot = { g_memdup2 (sim->state, sim->size), self->playback.next_input };

  g_array_append_val (self->snapshots, snapshot);
}

static void
restore_snapshot (KraitTimeline *self, guint index)
{
  const Snapshot *snapshot = &g_array_index (self->snapshots, Snapshot, index);

  memcpy (self->playback.sim.state, snapshot->state, self->playback.sim.size);
  self->playback.next_input = snapshot->next_input;
}

static guint32
space_snapshots (gsize state_size, guint32 ticks)
{
  gsize n_states = (KRAIT_TIMELINE_MAX_BYTES - SURVEY_BYTES) / state_size;
  guint32 worthwhile = MAX (MIN_SNAPSHOT_TICKS, state_size / BYTES_COPIED_PER_TICK);

  return MAX (worthwhile, ticks / (MAX (n_states, 2) - 1) + 1);
}

static void
note_pace (KraitTimeline *self)
{
  const KraitState *state = self->playback.sim.state;
  Pace pace = { state->elapsed_ns, state->ticks, state->tick_ns };

  g_array_append_val (self->paces, pace);
}

static void
survey_inputs (KraitTimeline *self)
{
  while (krait_playback_peek (&self->playback))
    if (!krait_playback_feed (&self->playback))
      set_bit (self->dropped, self->playback.next_input - 1);
}

static void
survey (KraitTimeline *self)
{
  const KraitState *state = self->playback.sim.state;
  guint32 next_snapshot = self->snapshot_ticks;

  note_pace (self);
  for (survey_inputs (self); !krait_playback_is_over (&self->playback); survey_inputs (self))
    {
      guint32 milestones = state->milestones, tick_ns = state->tick_ns;

      krait_sim_tick (&self->playback.sim);
      if (state->milestones != milestones)
        set_bit (self->events, state->ticks);
      if (state->tick_ns != tick_ns)
        note_pace (self);
      if (state->ticks == next_snapshot)
        {
          take_snapshot (self);
          next_snapshot += self->snapshot_ticks;
        }
    }
  self->result = krait_result_from_state (state);
}

/* The pace in force at @tick and @time_ns, whichever is the earlier. */
static const Pace *
find_pace (const KraitTimeline *self, guint32 tick, gint64 time_ns)
{
  const Pace *paces = &g_array_index (self->paces, Pace, 0);
  guint low = 0, high = self->paces->len;

  while (high - low > 1)
    {
      guint middle = low + (high - low) / 2;

      if (paces[middle].tick <= tick && paces[middle].time_ns <= time_ns)
        low = middle;
      else
        high = middle;
    }
  return &paces[low];
}

gint64
krait_timeline_get_time_of (const KraitTimeline *self, guint32 tick)
{
  const Pace *pace = find_pace (self, tick, G_MAXINT64);

  return pace->time_ns + (gint64) (tick - pace->tick) * pace->tick_ns;
}

guint32
krait_timeline_get_tick_at (const KraitTimeline *self, gint64 time_ns)
{
  const Pace *pace = find_pace (self, G_MAXUINT32, time_ns);
  gint64 tick = pace->tick + (time_ns - pace->time_ns) / pace->tick_ns;

  return CLAMP (tick, 0, self->result.ticks);
}

/* Only after the last tick can a phase be longer than a tick. */
static gint64
get_input_time (const KraitTimeline *self, const KraitInput *input)
{
  gint64 time_ns = krait_timeline_get_time_of (self, input->tick) + input->phase * PHASE_NS;

  if (input->tick >= self->result.ticks)
    return time_ns;
  return MIN (time_ns, krait_timeline_get_time_of (self, input->tick + 1) - 1);
}

static gint64
measure_length (const KraitTimeline *self)
{
  const KraitReplay *replay = self->playback.replay;
  gint64 length_ns = krait_timeline_get_time_of (self, self->result.ticks + 1) - 1;

  for (guint i = krait_replay_count_inputs_before (replay, self->result.ticks);
       i < self->playback.next_input; i++)
    {
      gint64 time_ns = get_input_time (self, &g_array_index (replay->inputs, KraitInput, i));

      length_ns = MAX (length_ns, time_ns);
    }
  return length_ns;
}

KraitTimeline *
krait_timeline_new (KraitReplay *replay)
{
  KraitTimeline *self = g_new0 (KraitTimeline, 1);

  krait_playback_init (&self->playback, replay);
  self->snapshots = g_array_new (FALSE, FALSE, sizeof (Snapshot));
  self->snapshot_ticks = space_snapshots (self->playback.sim.size, replay->result.ticks);
  self->paces = g_array_new (FALSE, FALSE, sizeof (Pace));
  self->events = g_malloc0 (replay->result.ticks / 8 + 1);
  self->dropped = g_malloc0 (replay->inputs->len / 8 + 1);

  take_snapshot (self);
  krait_playback_verify (&self->playback, &self->problem);
  restore_snapshot (self, 0);
  survey (self);
  self->length_ns = self->position_ns = measure_length (self);
  krait_timeline_seek (self, 0);
  return self;
}

void
krait_timeline_free (KraitTimeline *self)
{
  for (guint i = 0; i < self->snapshots->len; i++)
    g_free (g_array_index (self->snapshots, Snapshot, i).state);
  g_array_unref (self->snapshots);
  g_array_unref (self->paces);
  g_free (self->events);
  g_free (self->dropped);
  g_clear_error (&self->problem);
  krait_playback_clear (&self->playback);
  g_free (self);
}

void
krait_timeline_seek (KraitTimeline *self, gint64 time_ns)
{
  guint32 tick = krait_timeline_get_tick_at (self, time_ns);
  guint snapshot = tick / self->snapshot_ticks;
  const KraitInput *input;

  time_ns = CLAMP (time_ns, 0, self->length_ns);
  if (time_ns < self->position_ns ||
      snapshot > self->playback.sim.state->ticks / self->snapshot_ticks)
    restore_snapshot (self, snapshot);
  self->position_ns = time_ns;

  krait_playback_run_to (&self->playback, tick);
  while ((input = krait_playback_peek (&self->playback)) && get_input_time (self, input) <= time_ns)
    krait_playback_feed (&self->playback);
}

gint64
krait_timeline_get_end_of (const KraitTimeline *self, guint32 tick)
{
  return tick < self->result.ticks ? krait_timeline_get_time_of (self, tick + 1) - 1
                                   : self->length_ns;
}

double
krait_timeline_get_progress (const KraitTimeline *self)
{
  const KraitState *state = self->playback.sim.state;
  gint64 into_tick_ns = self->position_ns - state->elapsed_ns;

  return into_tick_ns + 1 >= state->tick_ns ? 1 : (double) into_tick_ns / state->tick_ns;
}

guint32
krait_timeline_get_next_event (const KraitTimeline *self, guint32 tick)
{
  while (++tick < self->result.ticks && !get_bit (self->events, tick))
    if (self->events[tick / 8] == 0)
      tick |= 7;
  return MIN (tick, self->result.ticks);
}

guint32
krait_timeline_get_previous_event (const KraitTimeline *self, guint32 tick)
{
  while (tick > 0 && !get_bit (self->events, --tick))
    if (self->events[tick / 8] == 0)
      tick &= ~7U;
  return tick;
}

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
      gint64 time_ns = get_input_time (self, input);

      if (input->player == 0 && input->value != 0 && time_ns >= from_ns && time_ns <= to_ns &&
          replay->setup.game->actions[input->action].kind != KRAIT_ACTION_AXIS)
        keys[n_keys++] =
            (KraitKey){ *input, index, time_ns, get_fate (self, index, first_waiting) };
    }
  return n_keys;
}

KraitReplay *
krait_timeline_get_replay (const KraitTimeline *self)
{
  return self->playback.replay;
}

const GError *
krait_timeline_get_problem (const KraitTimeline *self)
{
  return self->problem;
}

const KraitResult *
krait_timeline_get_result (const KraitTimeline *self)
{
  return &self->result;
}

gint64
krait_timeline_get_length (const KraitTimeline *self)
{
  return self->length_ns;
}

gint64
krait_timeline_get_position (const KraitTimeline *self)
{
  return self->position_ns;
}

const KraitSim *
krait_timeline_get_sim (const KraitTimeline *self)
{
  return &self->playback.sim;
}
