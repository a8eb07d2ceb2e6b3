/* The sound effects, each synthesised from a few notes. */

#pragma once

#include "krait-game.h"

#define KRAIT_SAMPLE_RATE 44100

/* A KraitCue, or one of these. */
enum
{
  KRAIT_EFFECT_START = KRAIT_N_CUES,
  KRAIT_EFFECT_COUNT,
  KRAIT_EFFECT_WIN,
  KRAIT_EFFECT_LOSE,
  KRAIT_N_EFFECTS
};

/* Mono, 16 bits. */
GBytes *krait_effect_render (guint effect);

/* The effect for going from @before to @after, or -1. A jump in time has none. */
int krait_effect_between (const KraitState *before, const KraitState *after);
