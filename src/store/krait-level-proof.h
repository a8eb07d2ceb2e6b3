/* A level's proof that it can be won. The file holds only a seed, options and inputs: they are
 * played on every opening, so no file can claim a win or a score that they do not give. */

#pragma once

#include "krait-replay.h"

#include <json-glib/json-glib.h>

/* Makes @run the proof of @level, if its inputs win there. */
gboolean krait_level_attach_proof (KraitLevel *level, const KraitReplay *run, GError **error);

/* The proof as a replay to watch, or NULL if there is none. */
KraitReplay *krait_level_replay_proof (KraitLevel *level);

/* The member `proof` of a level's @object. One that does not win is no error: it has lapsed. */
gboolean krait_level_read_proof (KraitLevel *level, JsonObject *object, GError **error);
void krait_level_write_proof (const KraitLevel *level, JsonObject *object);
