/* Plays effects through OpenAL, which is loaded, opened and driven on a thread of its own. The
 * device is paused while nothing sounds, and with no device nothing happens. */

#pragma once

#include <glib.h>

typedef struct KraitSpeaker KraitSpeaker;

KraitSpeaker *krait_speaker_new (void);
void krait_speaker_free (KraitSpeaker *self);

/* Returns at once. @gain runs from 0 to 1. */
void krait_speaker_play (KraitSpeaker *self, guint effect, double gain);
