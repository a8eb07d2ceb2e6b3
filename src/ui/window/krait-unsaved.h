/* Asks what to do with work that cannot be saved, when the window is to close. */

#pragma once

#include "krait-libraries.h"

/* Destroys the window of @libraries once the work is saved elsewhere or given up. */
void krait_unsaved_ask (KraitLibraries *libraries, const GError *cause);
