/* Plays a timeline by the clock. It knows no widgets.
 *
 * Signals: "ticked" when the position has left its tick or jumped, "changed" when it starts, stops
 * or changes speed, and "finished" when play has reached the end. */

#pragma once

#include "krait-timeline.h"

#include <glib-object.h>

#define KRAIT_PLAYER_MIN_RATE 0.25
#define KRAIT_PLAYER_MAX_RATE 16.0

#define KRAIT_TYPE_PLAYER (krait_player_get_type ())
G_DECLARE_FINAL_TYPE (KraitPlayer, krait_player, KRAIT, PLAYER, GObject)

/* Takes @timeline. */
KraitPlayer *krait_player_new (KraitTimeline *timeline);
const KraitTimeline *krait_player_get_timeline (KraitPlayer *self);

/* From the end, play starts again. */
void krait_player_set_playing (KraitPlayer *self, gboolean playing);
gboolean krait_player_is_playing (KraitPlayer *self);
gboolean krait_player_is_at_end (KraitPlayer *self);

void krait_player_set_rate (KraitPlayer *self, double rate);
double krait_player_get_rate (KraitPlayer *self);

void krait_player_advance_to_frame (KraitPlayer *self, gint64 frame_time_us);

void krait_player_seek (KraitPlayer *self, gint64 time_ns);

/* Pauses with the move of @tick complete. */
void krait_player_stand_at (KraitPlayer *self, guint32 tick);

/* @direction is 1 or -1. A step pauses; a jump does not. */
void krait_player_step (KraitPlayer *self, int direction);
void krait_player_jump_to_event (KraitPlayer *self, int direction);

/* Goes to just before the end, and plays. */
void krait_player_show_ending (KraitPlayer *self);
