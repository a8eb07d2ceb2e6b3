#include "krait-timeline-private.h"

/* Room for the two bit sets of the longest replay, and for its changes of pace. */
#define SURVEY_BYTES ((gsize) 4 << 20)

/* Snapshots any closer would save less time than it takes to make them. */
#define MIN_SNAPSHOT_TICKS 2048
#define BYTES_COPIED_PER_TICK 16

#define PHASE_NS ((gint64) KRAIT_PHASE_MS * KRAIT_NS_PER_MS)

typedef struct
{
  KraitSim sim;
  guint next_input;
} Snapshot;

/* From @tick on, each lasts @tick_ns. */
typedef struct
{
  gint64 time_ns;
  guint32 tick, tick_ns;
} Pace;

static void
take_snapshot (KraitTimeline *self)
{
  Snapshot snapshot = { .next_input = self->playback.next_input };

  krait_sim_init_copy (&snapshot.sim, &self->playback.sim);
  g_array_append_val (self->snapshots, snapshot);
}

static void
restore_snapshot (KraitTimeline *self, guint index)
{
  const Snapshot *snapshot = &g_array_index (self->snapshots, Snapshot, index);

  memcpy (self->playback.sim.state, snapshot->sim.state, self->playback.sim.size);
  self->playback.next_input = snapshot->next_input;
}

/* A whole number of checkpoints apart, since those are where the survey stops. */
static guint32
space_snapshots (const KraitSim *sim, guint32 ticks)
{
  gsize n_states = (KRAIT_TIMELINE_MAX_BYTES - SURVEY_BYTES) / sim->size;
  guint32 worthwhile = MAX (MIN_SNAPSHOT_TICKS, sim->size / BYTES_COPIED_PER_TICK);
  guint32 least = MAX (worthwhile, ticks / (MAX (n_states, 2) - 1));

  return (least / sim->game->checkpoint_ticks + 1) * sim->game->checkpoint_ticks;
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

/* Runs on to @end, noting the milestones and the changes of pace. */
static void
survey_ticks (KraitTimeline *self, guint32 end)
{
  const KraitState *state = self->playback.sim.state;

  while (state->ticks < end && state->outcome == KRAIT_UNFINISHED)
    {
      guint32 milestones = state->milestones, tick_ns = state->tick_ns;

      survey_inputs (self);
      krait_sim_tick (&self->playback.sim);
      if (state->milestones != milestones)
        set_bit (self->events, state->ticks);
      if (state->tick_ns != tick_ns)
        note_pace (self);
    }
}

/* Verifies too, in the same pass. */
static void
survey (KraitTimeline *self)
{
  KraitPlayback *playback = &self->playback;
  const KraitState *state = playback->sim.state;

  note_pace (self);
  take_snapshot (self);
  while (!krait_playback_is_over (playback))
    {
      guint32 due = state->ticks + playback->sim.game->checkpoint_ticks;

      survey_ticks (self, MIN (due, playback->replay->result.ticks));
      if (state->ticks == due && !self->problem)
        krait_playback_check_checkpoint (playback, &self->problem);
      if (state->ticks % self->snapshot_ticks == 0)
        take_snapshot (self);
    }

  survey_inputs (self);
  if (!self->problem)
    krait_playback_check_result (playback, &self->problem);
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
gint64
krait_timeline_get_input_time (const KraitTimeline *self, const KraitInput *input)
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
      gint64 time_ns =
          krait_timeline_get_input_time (self, &g_array_index (replay->inputs, KraitInput, i));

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
  self->snapshot_ticks = space_snapshots (&self->playback.sim, replay->result.ticks);
  self->paces = g_array_new (FALSE, FALSE, sizeof (Pace));
  self->events = g_malloc0 (replay->result.ticks / 8 + 1);
  self->dropped = g_malloc0 (replay->inputs->len / 8 + 1);

  survey (self);
  self->length_ns = self->position_ns = measure_length (self);
  krait_timeline_seek (self, 0);
  return self;
}

void
krait_timeline_free (KraitTimeline *self)
{
  for (guint i = 0; i < self->snapshots->len; i++)
    krait_sim_clear (&g_array_index (self->snapshots, Snapshot, i).sim);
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
  while ((input = krait_playback_peek (&self->playback)) &&
         krait_timeline_get_input_time (self, input) <= time_ns)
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
