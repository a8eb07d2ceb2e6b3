/* Tells of each new day, and wakes for nothing else. */

#pragma once

#include <glib-object.h>

/* For as long as @owner lives, calls @func with it at each midnight UTC, also one that was slept
 * through, and whenever the clock is set. */
void krait_midnight_follow (gpointer owner, void (*func) (gpointer owner));
