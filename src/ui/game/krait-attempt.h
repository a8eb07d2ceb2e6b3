/* One attempt at a game, from waiting for the first key to its result: it drives the session from
 * the ticker, and keeps the run in the library as it goes. It knows no widgets. */

#pragma once

#include "krait-run-library.h"
#include "krait-session.h"
#include "krait-ticker.h"

typedef enum
{
  KRAIT_PHASE_READY,
  KRAIT_PHASE_PLAYING,
  KRAIT_PHASE_PAUSED,
  KRAIT_PHASE_COUNTING,
  KRAIT_PHASE_ENDING, /* the last move is being shown */
  KRAIT_PHASE_OVER,
} KraitPhase;

/* Signals: "ticked", "changed" for the phase or the count, and "saved" with the KraitReplay. */
#define KRAIT_TYPE_ATTEMPT (krait_attempt_get_type ())
G_DECLARE_FINAL_TYPE (KraitAttempt, krait_attempt, KRAIT, ATTEMPT, GObject)

/* Takes @session. @library is NULL if the run is not to be kept, and @id unless it is there. */
KraitAttempt *krait_attempt_new (KraitSession *session, KraitRunLibrary *library, const char *id);

KraitSession *krait_attempt_get_session (KraitAttempt *self);
KraitTicker *krait_attempt_get_ticker (KraitAttempt *self);
const char *krait_attempt_get_id (KraitAttempt *self);
KraitPhase krait_attempt_get_phase (KraitAttempt *self);
int krait_attempt_get_count (KraitAttempt *self);

/* A person's input. The first press starts the run. */
void krait_attempt_input (KraitAttempt *self, KraitInput input);

void krait_attempt_pause (KraitAttempt *self);
void krait_attempt_resume (KraitAttempt *self);

void krait_attempt_set_autopilot (KraitAttempt *self, gboolean enabled);
gboolean krait_attempt_get_autopilot (KraitAttempt *self);

/* Each stops the attempt for good. The first leaves the run to be continued; the second keeps it
 * only if it has scored. */
void krait_attempt_suspend (KraitAttempt *self);
void krait_attempt_abandon (KraitAttempt *self);
