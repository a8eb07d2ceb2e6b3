#include "krait-play-request.h"

static const KraitSetup *
get_setup (const KraitPlayRequest *self)
{
  if (self->from)
    return &self->from->setup;
  return self->ghost ? &self->ghost->setup : self->setup;
}

void
krait_play_request_init_setup (const KraitPlayRequest *self, GSettings *settings, KraitSetup *setup)
{
  g_autoptr (GVariant) all = g_settings_get_value (settings, "options");
  const char *options = "";

  krait_setup_init_copy (setup, get_setup (self));
  g_variant_lookup (all, setup->game->id, "&s", &options);
  if (self->from || self->ghost)
    krait_setup_adopt_preferences (setup, options);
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
  const KraitSetup *setup = get_setup (self);
  KraitMarks marks = self->marks | (self->ghost ? KRAIT_MARK_CHOSEN_SEED : 0);

  /* A level's own seed is the same for everyone, so it is not the player's choice. */
  if (setup->level && setup->level->has_seed && setup->level->seed == setup->seed)
    marks &= ~KRAIT_MARK_CHOSEN_SEED;
  return marks;
}

KraitSession *
krait_play_request_start (const KraitPlayRequest *self, GSettings *settings)
{
  g_auto (KraitSetup) setup = { NULL };
  KraitSession *session;
  KraitReplay *replay;

  krait_play_request_init_setup (self, settings, &setup);
  session = self->from ? krait_session_new_from (self->from, self->from_ticks)
                       : krait_session_new (&setup);
  replay = krait_session_get_replay (session);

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
