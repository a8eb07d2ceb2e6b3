/* A replay as JSON; see docs/replay-format.md. Reading does not verify. */

#pragma once

#include "krait-replay.h"

#include <json-glib/json-glib.h>

#define KRAIT_REPLAY_FORMAT "krait-replay"
#define KRAIT_REPLAY_SUFFIX ".kraitreplay"

KraitReplay *krait_replay_from_json (JsonObject *object, GError **error);
JsonObject *krait_replay_to_json (const KraitReplay *replay);
