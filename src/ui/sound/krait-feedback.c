#include "krait-feedback.h"

#include "krait-compat.h"
#include "krait-effects.h"
#include "krait-speaker.h"

#include <glib/gi18n.h>

/* A replay that runs faster would only rattle. */
#define MAX_AUDIBLE_RATE 2

typedef struct
{
  GtkWidget *board; /* weak */
  KraitState heard;
  KraitPhase phase;
  GtkApplication *application;
  guint cookie;
  gboolean is_awake;
} Feedback;

void
krait_feedback_sound (KraitWindow *window, guint effect)
{
  GSettings *settings = krait_window_get_settings (window);
  double volume = g_settings_get_double (settings, "volume");
  KraitSpeaker *speaker = g_object_get_data (G_OBJECT (window), "krait-speaker");

  if (volume == 0 || g_settings_get_boolean (settings, "mute"))
    return;
  if (!speaker)
    {
      speaker = krait_speaker_new ();
      g_object_set_data_full (G_OBJECT (window), "krait-speaker", speaker,
                              (GDestroyNotify) krait_speaker_free);
    }
  /* Squared, so that the slider's steps sound even. */
  krait_speaker_play (speaker, effect, volume * volume);
}

static GtkWindow *
get_window (Feedback *self)
{
  return self->board ? GTK_WINDOW (gtk_widget_get_root (self->board)) : NULL;
}

static void
sound (Feedback *self, int effect)
{
  if (effect >= 0 && get_window (self))
    krait_feedback_sound (KRAIT_WINDOW (get_window (self)), effect);
}

static void
hear (Feedback *self, const KraitState *state, gboolean is_audible)
{
  if (is_audible)
    sound (self, krait_effect_between (&self->heard, state));
  self->heard = *state;
}

static void
let_screen_blank (Feedback *self)
{
  if (self->cookie)
    gtk_application_uninhibit (self->application, self->cookie);
  self->cookie = 0;
}

/* It waits for the window to be on screen, since on Wayland the request belongs to its surface. */
static void
hold_screen (Feedback *self)
{
  if (self->is_awake && !self->cookie && self->board && gtk_widget_get_mapped (self->board))
    self->cookie = gtk_application_inhibit (self->application, get_window (self),
                                            GTK_APPLICATION_INHIBIT_IDLE, _ ("A game is running"));
}

static void
keep_awake (Feedback *self, gboolean is_awake)
{
  self->is_awake = is_awake;
  (is_awake ? hold_screen : let_screen_blank) (self);
}

static void
describe (Feedback *self, const char *text)
{
  if (self->board)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->board),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static char *
dup_result (const KraitSim *sim)
{
  KraitReport report;

  sim->game->report (sim->state, &report);
  /* Translators: for screen readers; %s is why the game ended. */
  return g_strdup_printf (_ ("%s. Final score: %d"),
                          report.ending ? _ (report.ending) : _ ("Game Over"), sim->state->score);
}

static void
on_attempt_ticked (KraitAttempt *attempt, Feedback *self)
{
  hear (self, krait_session_get_sim (krait_attempt_get_session (attempt))->state, TRUE);
}

static void
on_attempt_changed (KraitAttempt *attempt, Feedback *self)
{
  static const char *const states[] = {
    [KRAIT_PHASE_READY] = N_ ("Waiting for the first move"),
    [KRAIT_PHASE_PLAYING] = N_ ("Playing"),
    [KRAIT_PHASE_PAUSED] = N_ ("Paused"),
    [KRAIT_PHASE_COUNTING] = N_ ("About to resume"),
  };
  KraitPhase phase = krait_attempt_get_phase (attempt);
  g_autofree char *text =
      phase < KRAIT_PHASE_ENDING
          ? g_strdup (_ (states[phase]))
          : dup_result (krait_session_get_sim (krait_attempt_get_session (attempt)));

  describe (self, text);
  if (self->board && phase != self->phase && phase != KRAIT_PHASE_OVER)
    krait_announce (self->board, text);
  self->phase = phase;

  keep_awake (self, phase == KRAIT_PHASE_PLAYING || phase == KRAIT_PHASE_COUNTING);
  if (self->is_awake && !krait_attempt_get_autopilot (attempt))
    sound (self, phase == KRAIT_PHASE_PLAYING ? KRAIT_EFFECT_START : KRAIT_EFFECT_COUNT);
}

static const KraitSim *
get_played (KraitPlayer *player)
{
  return krait_timeline_get_sim (krait_player_get_timeline (player));
}

static void
on_player_ticked (KraitPlayer *player, Feedback *self)
{
  hear (self, get_played (player)->state,
        krait_player_is_playing (player) && krait_player_get_rate (player) <= MAX_AUDIBLE_RATE);
}

static void
on_player_changed (KraitPlayer *player, Feedback *self)
{
  gboolean is_playing = krait_player_is_playing (player);

  keep_awake (self, is_playing);
  describe (self, is_playing ? C_ ("a replay", "Playing") : _ ("Paused"));
}

static void
feedback_free (gpointer data)
{
  Feedback *self = data;

  let_screen_blank (self);
  if (self->board)
    g_signal_handlers_disconnect_by_data (self->board, self);
  g_clear_weak_pointer (&self->board);
  g_object_unref (self->application);
  g_free (self);
}

static Feedback *
follow (gpointer source, GtkWidget *board, const KraitSim *sim, GCallback ticked, GCallback changed)
{
  Feedback *self = g_new0 (Feedback, 1);

  g_set_weak_pointer (&self->board, board);
  self->heard = *sim->state;
  self->application = g_object_ref (gtk_window_get_application (get_window (self)));
  g_object_set_data_full (source, "krait-feedback", self, feedback_free);
  g_signal_connect (source, "ticked", ticked, self);
  g_signal_connect (source, "changed", changed, self);
  g_signal_connect_swapped (board, "map", G_CALLBACK (hold_screen), self);
  g_signal_connect_swapped (board, "unmap", G_CALLBACK (let_screen_blank), self);
  return self;
}

void
krait_feedback_follow_attempt (KraitAttempt *attempt, GtkWidget *board)
{
  const KraitSim *sim = krait_session_get_sim (krait_attempt_get_session (attempt));

  on_attempt_changed (attempt, follow (attempt, board, sim, G_CALLBACK (on_attempt_ticked),
                                       G_CALLBACK (on_attempt_changed)));
}

void
krait_feedback_follow_player (KraitPlayer *player, GtkWidget *board)
{
  on_player_changed (player,
                     follow (player, board, get_played (player), G_CALLBACK (on_player_ticked),
                             G_CALLBACK (on_player_changed)));
}
