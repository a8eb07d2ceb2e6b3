/* A list of inputs as lines of "TICK ACTION", for people to read and write; see docs/tool.md. */

#pragma once

#include "krait-session.h"

/* Room for the script of any run that Krait records. */
#define KRAIT_SCRIPT_MAX_MIB 32

char *krait_input_script_write (const KraitReplay *replay);

/* Returns KraitInputs in the order of their ticks, as many as a run takes. @setup is prepared. */
GArray *krait_input_script_read (const KraitSetup *setup, const char *text, GError **error);

/* Presses @inputs in a new @session, until that is over or @ticks have run. */
void krait_input_script_play (const GArray *inputs, KraitSession *session, guint64 ticks);
