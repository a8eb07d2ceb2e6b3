/* What to play, and how the run is marked for it. */

#pragma once

#include "krait-session.h"

#include <gio/gio.h>

/* Its replays verify. */
typedef struct
{
  const KraitSetup *setup; /* prepared; NULL to take that of `from` or `ghost` */
  KraitMarks marks;        /* with KRAIT_MARK_AUTOPILOT, it plays */

  KraitReplay *from; /* go on from this, after from_ticks */
  guint32 from_ticks;
  const char *id; /* `from` is this stored run, and is continued; otherwise it is taken over */

  KraitReplay *ghost;
  gboolean is_test; /* nothing is kept, and Escape leaves */
} KraitPlayRequest;

/* For a fresh run. One that follows a replay has the player's own handling, not the replay's. */
void krait_play_request_init_setup (const KraitPlayRequest *self, GSettings *settings,
                                    KraitSetup *setup);
gboolean krait_play_request_wants_autopilot (const KraitPlayRequest *self);

/* A new run is signed with the name in @settings. */
KraitSession *krait_play_request_start (const KraitPlayRequest *self, GSettings *settings);
