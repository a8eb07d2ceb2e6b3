/* The level of a day's challenge, which the date alone gives. It may never change: players compare
 * scores across versions. */

#pragma once

#include "krait-day.h"
#include "krait-setup.h"

#define KRAIT_ARENA_WIDTH 16
#define KRAIT_ARENA_HEIGHT 17

/* Its seed is the date as a number. */
KraitLevel *krait_arena_new (KraitDay day);

/* The day whose challenge a prepared setup is, exactly; else KRAIT_NO_DAY. */
KraitDay krait_arena_find_day (const KraitSetup *setup);
