/* What a player can do with a replay. Those that take an id fit krait_window_read_run(). */

#pragma once

#include "krait-window.h"

void krait_run_race (KraitWindow *window, KraitReplay *replay, const char *id);
void krait_run_save_file (KraitWindow *window, KraitReplay *replay, const char *id);
void krait_run_copy_code (KraitWindow *window, KraitReplay *replay, const char *id);
void krait_run_export (KraitWindow *window, KraitReplay *replay, const char *id);

/* A stored @replay as it is shared: the player's own gets the name typed since, if it has none. */
KraitReplay *krait_run_sign (KraitWindow *window, KraitReplay *replay);

/* Stars each of the KraitRuns, or if all are starred already, none. */
void krait_run_toggle_stars (KraitWindow *window, GPtrArray *runs);
void krait_run_rename (KraitWindow *window, KraitRun *run, const char *title);

void krait_run_delete (KraitWindow *window, GPtrArray *runs);
