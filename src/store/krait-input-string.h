/* A list of inputs as one short string; see docs/replay-format.md. */

#pragma once

#include "krait-game.h"

char *krait_input_string_write (const KraitGame *game, const GArray *inputs);

/* Appends to @inputs. @setup has been prepared. */
gboolean krait_input_string_read (const KraitSetup *setup, const char *text, GArray *inputs,
                                  GError **error);
