/* A list of inputs as lines of "TICK ACTION", for people to read and write; see docs/tool.md. */

#pragma once

#include "krait-replay.h"

char *krait_input_script_write (const KraitReplay *replay);

/* Returns KraitInputs in the order of their ticks. @setup has been prepared. */
GArray *krait_input_script_read (const KraitSetup *setup, const char *text, GError **error);
