/* The member `portals` of a level's JSON; see docs/level-format.md. */

#pragma once

#include "krait-level.h"

#include <json-glib/json-glib.h>

/* @level has its tiles already. */
gboolean krait_level_read_portals (KraitLevel *level, JsonObject *object, GError **error);
void krait_level_write_portals (const KraitLevel *level, JsonObject *object);
