#include "krait-play-request.h"

const KraitSetup *
krait_play_request_get_setup (const KraitPlayRequest *self)
{
  if (self->from)
    return &self->from->setup;
  return self->ghost ? &self->ghost->setup : self->setup;
}

/* A run is continued by whoever played it. */
gboolean
krait_play_request_wants_autopilot (const KraitPlayRequest *self)
{
  return ((self->id ? self->from->marks : self->marks) & KRAIT_MARK_AUTOPILOT) != 0;
}

static KraitMarks
get_fresh_marks (const KraitPlayRequest *self)
{
  const KraitSetup *setup = krait_play_request_get_setup (self);
  KraitMarks marks = self->marks | (self->ghost ? KRAIT_MARK_CHOSEN_SEED : 0);

  /* A level's own seed is the same for everyone, so it is not the player's choice. */
  if (setup->level && setup->level->has_seed && setup->level->seed == setup->seed)
    marks &= ~KRAIT_MARK_CHOSEN_SEED;
  return marks;
}

KraitSession *
krait_play_request_start (const KraitPlayRequest *self, GSettings *settings)
{
  KraitSession *session = self->from ? krait_session_new_from (self->from, self->from_ticks)
                                     : krait_session_new (krait_play_request_get_setup (self));
  KraitReplay *replay = krait_session_get_replay (session);

  if (self->id)
    {
      replay->marks = (replay->marks & ~KRAIT_MARK_SUSPENDED) | KRAIT_MARK_CONTINUED;
      return session;
    }

  replay->marks = self->from ? KRAIT_MARK_PRACTICE : get_fresh_marks (self);
  replay->date = g_get_real_time () / G_USEC_PER_SEC;
  replay->title[0] = '\0';
  g_free (replay->player);
  replay->player = g_settings_get_string (settings, "player-name");
  return session;
}
