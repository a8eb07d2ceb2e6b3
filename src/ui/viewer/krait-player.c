#include "krait-player.h"

#include "krait-probe.h"
#include "krait-ticker.h"

#define ENDING_NS (3 * KRAIT_NS_PER_SECOND)

/* While playing, an event that has only just gone by does not count as the previous one. */
#define REACTION_NS (500.0 * KRAIT_NS_PER_MS)

struct _KraitPlayer
{
  GObject parent_instance;
  KraitTimeline *timeline;
  KraitTicker *ticker;
};

enum
{
  TICKED,
  CHANGED,
  FINISHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (KraitPlayer, krait_player, G_TYPE_OBJECT)

static const KraitState *
get_state (KraitPlayer *self)
{
  return krait_timeline_get_sim (self->timeline)->state;
}

/* From the last tick to the next, or to the end. */
static guint32
get_wait (KraitPlayer *self)
{
  const KraitState *state = get_state (self);

  if (state->ticks < krait_timeline_get_result (self->timeline)->ticks)
    return state->tick_ns;
  return krait_timeline_get_length (self->timeline) - state->elapsed_ns;
}

static guint32
on_tick (gpointer data)
{
  KraitPlayer *self = data;

  krait_timeline_seek (self->timeline, get_state (self)->elapsed_ns + get_wait (self));
  g_signal_emit (self, signals[TICKED], 0);
  if (krait_player_is_at_end (self))
    {
      krait_player_set_playing (self, FALSE);
      g_signal_emit (self, signals[FINISHED], 0);
    }
  return get_wait (self);
}

void
krait_player_advance_to_frame (KraitPlayer *self, gint64 frame_time_us)
{
  const KraitClock *clock = krait_ticker_get_clock (self->ticker);

  krait_ticker_advance_to_frame (self->ticker, frame_time_us);
  if (krait_player_is_playing (self))
    krait_timeline_seek (self->timeline, MAX (krait_timeline_get_position (self->timeline),
                                              get_state (self)->elapsed_ns + clock->into_tick_ns));
}

static void
set_clock (KraitPlayer *self)
{
  gint64 into_tick_ns = krait_timeline_get_position (self->timeline) - get_state (self)->elapsed_ns;

  krait_ticker_place (self->ticker, get_wait (self), (double) into_tick_ns / get_wait (self));
}

void
krait_player_seek (KraitPlayer *self, gint64 time_ns)
{
  g_auto (KraitSpan) span = krait_span_begin (KRAIT_WORK_UPDATE);

  krait_timeline_seek (self->timeline, time_ns);
  set_clock (self);
  g_signal_emit (self, signals[TICKED], 0);
}

static void
seek_tick (KraitPlayer *self, guint32 tick)
{
  krait_player_seek (self, krait_timeline_get_end_of (self->timeline, tick));
}

void
krait_player_set_playing (KraitPlayer *self, gboolean playing)
{
  if (playing == krait_player_is_playing (self))
    return;
  if (playing && krait_player_is_at_end (self))
    krait_player_seek (self, 0);

  set_clock (self);
  (playing ? krait_ticker_start : krait_ticker_stop) (self->ticker);
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
krait_player_is_playing (KraitPlayer *self)
{
  return krait_ticker_is_running (self->ticker);
}

gboolean
krait_player_is_at_end (KraitPlayer *self)
{
  return krait_timeline_get_position (self->timeline) == krait_timeline_get_length (self->timeline);
}

void
krait_player_set_rate (KraitPlayer *self, double rate)
{
  krait_ticker_set_rate (self->ticker, CLAMP (rate, KRAIT_PLAYER_MIN_RATE, KRAIT_PLAYER_MAX_RATE));
  g_signal_emit (self, signals[CHANGED], 0);
}

double
krait_player_get_rate (KraitPlayer *self)
{
  return krait_ticker_get_clock (self->ticker)->rate;
}

void
krait_player_stand_at (KraitPlayer *self, guint32 tick)
{
  krait_player_set_playing (self, FALSE);
  seek_tick (self, tick);
}

void
krait_player_step (KraitPlayer *self, int direction)
{
  krait_player_stand_at (self, MAX ((gint64) get_state (self)->ticks + direction, 0));
}

void
krait_player_jump_to_event (KraitPlayer *self, int direction)
{
  const KraitTimeline *timeline = self->timeline;
  gint64 slack_ns =
      (gint64) (REACTION_NS * krait_player_get_rate (self)) * krait_player_is_playing (self);
  guint32 lately =
      krait_timeline_get_tick_at (timeline, krait_timeline_get_position (timeline) - slack_ns);

  seek_tick (self, direction > 0 ? krait_timeline_get_next_event (timeline, get_state (self)->ticks)
                                 : krait_timeline_get_previous_event (timeline, lately));
}

void
krait_player_show_ending (KraitPlayer *self)
{
  krait_player_seek (self, krait_timeline_get_length (self->timeline) - ENDING_NS);
  krait_player_set_playing (self, TRUE);
}

const KraitTimeline *
krait_player_get_timeline (KraitPlayer *self)
{
  return self->timeline;
}

KraitPlayer *
krait_player_new (KraitTimeline *timeline)
{
  KraitPlayer *self = g_object_new (KRAIT_TYPE_PLAYER, NULL);

  self->timeline = timeline;
  return self;
}

static void
krait_player_finalize (GObject *object)
{
  KraitPlayer *self = KRAIT_PLAYER (object);

  krait_ticker_free (self->ticker);
  krait_timeline_free (self->timeline);
  G_OBJECT_CLASS (krait_player_parent_class)->finalize (object);
}

static void
krait_player_class_init (KraitPlayerClass *klass)
{
  static const char *const names[N_SIGNALS] = { "ticked", "changed", "finished" };

  G_OBJECT_CLASS (klass)->finalize = krait_player_finalize;
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], KRAIT_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
krait_player_init (KraitPlayer *self)
{
  self->ticker = krait_ticker_new (on_tick, self);
}
