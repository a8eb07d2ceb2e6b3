#include "krait-attempt.h"

#define COUNT_FROM 3
#define COUNT_MS 400
#define ENDING_NS (600 * KRAIT_NS_PER_MS)
#define LATE_KEY_MS 300

/* With the time that a write takes, a crash loses less than five seconds. */
#define SAVE_EVERY_NS (3 * KRAIT_NS_PER_SECOND)

struct _KraitAttempt
{
  GObject parent_instance;
  KraitSession *session;
  KraitRunLibrary *library;
  char *id;
  KraitTicker *ticker;
  KraitPhase phase;
  gboolean autopilot;
  int count;
  guint count_source;
  gint64 next_save_ns;
  guint n_saved_inputs;
  guint64 stored_digest;
};

enum
{
  TICKED,
  CHANGED,
  SAVED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (KraitAttempt, krait_attempt, G_TYPE_OBJECT)

static const KraitState *
get_state (KraitAttempt *self)
{
  return krait_session_get_sim (self->session)->state;
}

static guint64
get_stored_digest (KraitAttempt *self)
{
  KraitRun *run = self->id ? krait_run_library_find (self->library, self->id) : NULL;

  return run ? krait_run_get_info (run)->result.digest : self->stored_digest;
}

/* The stored run may have been continued on another page, and is then no longer this one's. */
static void
let_go_if_continued (KraitAttempt *self)
{
  if (get_stored_digest (self) != self->stored_digest)
    g_clear_pointer (&self->id, g_free);
}

static void
save (KraitAttempt *self, KraitMarks marks)
{
  g_autoptr (KraitReplay) replay = NULL;

  if (!self->library || get_state (self)->ticks == 0)
    return;

  replay = krait_replay_copy (krait_session_get_replay (self->session));
  replay->marks |= marks;
  let_go_if_continued (self);
  if (!self->id)
    self->id = krait_run_library_make_id (replay);
  krait_run_library_save (self->library, self->id, replay);
  g_signal_emit (self, signals[SAVED], 0, replay);

  self->next_save_ns = get_state (self)->elapsed_ns + SAVE_EVERY_NS;
  self->n_saved_inputs = replay->inputs->len;
  self->stored_digest = replay->result.digest;
}

static void
enter (KraitAttempt *self, KraitPhase phase)
{
  gboolean moves = phase == KRAIT_PHASE_PLAYING || phase == KRAIT_PHASE_ENDING;

  if (moves != krait_ticker_is_running (self->ticker))
    (moves ? krait_ticker_start : krait_ticker_stop) (self->ticker);
  if (phase != KRAIT_PHASE_COUNTING)
    g_clear_handle_id (&self->count_source, g_source_remove);

  self->phase = phase;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
finish (KraitAttempt *self)
{
  if (krait_session_get_replay (self->session)->inputs->len != self->n_saved_inputs)
    save (self, 0);
  krait_ticker_place (self->ticker, ENDING_NS, 1);
  enter (self, KRAIT_PHASE_OVER);
}

static guint32
on_tick (gpointer data)
{
  KraitAttempt *self = data;
  const KraitState *state = get_state (self);

  if (self->phase == KRAIT_PHASE_ENDING)
    {
      finish (self);
      return ENDING_NS;
    }

  if (!krait_session_is_over (self->session))
    krait_session_tick (self->session);
  g_signal_emit (self, signals[TICKED], 0);

  if (krait_session_is_over (self->session))
    {
      save (self, 0);
      enter (self, KRAIT_PHASE_ENDING);
      return ENDING_NS;
    }

  if (state->elapsed_ns + state->tick_ns > self->next_save_ns)
    save (self, KRAIT_MARK_SUSPENDED);
  return state->tick_ns;
}

static void
begin (KraitAttempt *self)
{
  krait_session_get_replay (self->session)->date = g_get_real_time () / G_USEC_PER_SEC;
  enter (self, KRAIT_PHASE_PLAYING);
}

void
krait_attempt_input (KraitAttempt *self, KraitInput input)
{
  const KraitGame *game = krait_session_get_sim (self->session)->game;
  const KraitAction *action = &game->actions[input.action];
  gboolean is_press = input.value != 0 && action->kind != KRAIT_ACTION_AXIS;

  input.phase = krait_ticker_get_phase (self->ticker);
  if (self->autopilot || self->phase == KRAIT_PHASE_PAUSED || self->phase == KRAIT_PHASE_OVER ||
      (self->phase == KRAIT_PHASE_READY && !is_press) ||
      (self->phase == KRAIT_PHASE_COUNTING && action->is_drastic) ||
      (game->is_slip && game->is_slip (get_state (self), &input)))
    return;

  /* A key just after the fatal tick is recorded, so that the replay can show how late it was. */
  if (self->phase == KRAIT_PHASE_ENDING && input.phase * KRAIT_PHASE_MS > LATE_KEY_MS)
    return;

  krait_session_input (self->session, input);
  if (self->phase == KRAIT_PHASE_READY)
    begin (self);
}

void
krait_attempt_pause (KraitAttempt *self)
{
  if (self->phase != KRAIT_PHASE_PLAYING && self->phase != KRAIT_PHASE_COUNTING)
    return;

  krait_session_release_all (self->session);
  krait_session_get_replay (self->session)->marks |= KRAIT_MARK_PAUSED;
  save (self, KRAIT_MARK_SUSPENDED);
  enter (self, KRAIT_PHASE_PAUSED);
}

static gboolean
on_count (gpointer data)
{
  KraitAttempt *self = data;

  enter (self, --self->count > 0 ? KRAIT_PHASE_COUNTING : KRAIT_PHASE_PLAYING);
  return G_SOURCE_CONTINUE;
}

void
krait_attempt_resume (KraitAttempt *self)
{
  if (self->phase != KRAIT_PHASE_PAUSED)
    return;

  self->count = COUNT_FROM;
  self->count_source = g_timeout_add (COUNT_MS, on_count, self);
  enter (self, KRAIT_PHASE_COUNTING);
}

void
krait_attempt_set_autopilot (KraitAttempt *self, gboolean enabled)
{
  self->autopilot = enabled;
  if (self->phase >= KRAIT_PHASE_ENDING)
    return;

  krait_session_release_all (self->session);
  krait_session_set_autopilot (self->session, 0, enabled);
  if (enabled)
    krait_session_get_replay (self->session)->marks |= KRAIT_MARK_AUTOPILOT;
  if (enabled && self->phase == KRAIT_PHASE_READY)
    begin (self);
}

gboolean
krait_attempt_get_autopilot (KraitAttempt *self)
{
  return self->autopilot;
}

static void
stop (KraitAttempt *self, KraitMarks marks)
{
  if (self->phase == KRAIT_PHASE_ENDING)
    finish (self);
  if (self->phase == KRAIT_PHASE_OVER)
    return;

  let_go_if_continued (self);
  if (marks & KRAIT_MARK_SUSPENDED || get_state (self)->score > 0)
    save (self, marks);
  else if (self->id)
    krait_library_delete (KRAIT_LIBRARY (self->library), self->id);

  krait_ticker_stop (self->ticker);
  g_clear_handle_id (&self->count_source, g_source_remove);
  self->phase = KRAIT_PHASE_OVER;
}

void
krait_attempt_suspend (KraitAttempt *self)
{
  stop (self, KRAIT_MARK_SUSPENDED);
}

void
krait_attempt_abandon (KraitAttempt *self)
{
  stop (self, 0);
}

KraitSession *
krait_attempt_get_session (KraitAttempt *self)
{
  return self->session;
}

KraitTicker *
krait_attempt_get_ticker (KraitAttempt *self)
{
  return self->ticker;
}

const char *
krait_attempt_get_id (KraitAttempt *self)
{
  return self->id;
}

KraitPhase
krait_attempt_get_phase (KraitAttempt *self)
{
  return self->phase;
}

int
krait_attempt_get_count (KraitAttempt *self)
{
  return self->count;
}

KraitAttempt *
krait_attempt_new (KraitSession *session, KraitRunLibrary *library, const char *id)
{
  KraitAttempt *self = g_object_new (KRAIT_TYPE_ATTEMPT, NULL);
  gboolean is_fresh = krait_session_get_sim (session)->state->ticks == 0;

  self->session = session;
  g_set_object (&self->library, library);
  self->id = g_strdup (id);
  self->stored_digest = get_stored_digest (self);
  self->phase = is_fresh ? KRAIT_PHASE_READY : KRAIT_PHASE_PAUSED;

  /* A fresh run moves at once on the first key; one that goes on gives a whole tick to react. */
  krait_ticker_place (self->ticker, get_state (self)->tick_ns, is_fresh ? 1 : 0);
  return self;
}

static void
krait_attempt_finalize (GObject *object)
{
  KraitAttempt *self = KRAIT_ATTEMPT (object);

  g_clear_handle_id (&self->count_source, g_source_remove);
  krait_ticker_free (self->ticker);
  krait_session_free (self->session);
  g_clear_object (&self->library);
  g_free (self->id);
  G_OBJECT_CLASS (krait_attempt_parent_class)->finalize (object);
}

static void
krait_attempt_class_init (KraitAttemptClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = krait_attempt_finalize;

  signals[SAVED] = g_signal_new ("saved", KRAIT_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[TICKED] = g_signal_new ("ticked", KRAIT_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[CHANGED] = g_signal_new ("changed", KRAIT_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
krait_attempt_init (KraitAttempt *self)
{
  self->ticker = krait_ticker_new (on_tick, self);
}
