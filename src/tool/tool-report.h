/* A level or a run: in lines for people, or as one line of JSON. */

#pragma once

#include "krait-checks.h"
#include "krait-replay.h"

/* @file may be NULL. */
char *tool_report_level (const char *file, const KraitChecks *checks, gboolean as_json);

/* Reports @state, which is where the inputs of @replay led, whatever it claims. */
char *tool_report_run (const char *file, const KraitReplay *replay, const KraitState *state,
                       gboolean verified, gboolean as_json);
