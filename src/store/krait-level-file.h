/* A level as JSON; see docs/level-format.md. An unplayable level is read like any other. */

#pragma once

#include "krait-level.h"

#include <json-glib/json-glib.h>

#define KRAIT_LEVEL_FORMAT "krait-level"
#define KRAIT_LEVEL_SUFFIX ".kraitlevel"

/* From bronze to gold, then NULL. */
extern const char *const krait_medal_ids[];

KraitLevel *krait_level_from_json (JsonObject *object, GError **error);
JsonObject *krait_level_to_json (const KraitLevel *level);

/* The level as a replay holds it. */
KraitLevel *krait_level_from_json_without_proof (JsonObject *object, GError **error);
JsonObject *krait_level_to_json_without_proof (const KraitLevel *level);
