#include "krait-effects.h"

#include <math.h>

#define MAX_NOTES 4
#define ATTACK_S 0.003

typedef struct
{
  int start_ms, length_ms;
  double from_hz, to_hz;
} Note;

typedef struct
{
  double level;      /* of each note */
  double brightness; /* how strong its overtones are */
  Note notes[MAX_NOTES];
} Effect;

static const Effect effects[KRAIT_N_EFFECTS] = {
  [KRAIT_CUE_MOVE] = { 0.12, 0.2, { { 0, 30, 330, 300 } } },
  [KRAIT_CUE_TURN] = { 0.2, 0.2, { { 0, 55, 440, 587 } } },
  [KRAIT_CUE_BOUNCE] = { 0.35, 0.4, { { 0, 70, 392, 370 } } },
  [KRAIT_CUE_LAND] = { 0.5, 0.5, { { 0, 100, 190, 95 } } },
  [KRAIT_CUE_SCORE] = { 0.36, 0.25, { { 0, 70, 523, 659 }, { 45, 140, 784, 784 } } },
  [KRAIT_CUE_BONUS] = { 0.28,
                        0.3,
                        { { 0, 110, 659, 659 },
                          { 60, 110, 784, 784 },
                          { 120, 110, 988, 988 },
                          { 180, 240, 1319, 1319 } } },
  [KRAIT_CUE_MISS] = { 0.4, 0.5, { { 0, 260, 311, 156 } } },
  [KRAIT_EFFECT_START] = { 0.25, 0.15, { { 0, 120, 587, 587 } } },
  [KRAIT_EFFECT_COUNT] = { 0.2, 0.15, { { 0, 80, 392, 392 } } },
  [KRAIT_EFFECT_WIN] = { 0.3,
                         0.3,
                         { { 0, 180, 523, 523 },
                           { 110, 180, 659, 659 },
                           { 220, 180, 784, 784 },
                           { 330, 480, 1047, 1047 } } },
  [KRAIT_EFFECT_LOSE] = { 0.36,
                          0.6,
                          { { 0, 90, 150, 70 }, { 60, 200, 294, 277 }, { 200, 380, 220, 147 } } },
};

static gsize
to_samples (int ms)
{
  return (gsize) ms * KRAIT_SAMPLE_RATE / 1000;
}

/* A plucked tone that rises from silence and dies away to it, so that it never clicks. */
static void
add_note (gint16 *samples, const Effect *effect, const Note *note)
{
  gsize length = to_samples (note->length_ms);
  double phase = 0, bright = effect->brightness;

  for (gsize i = 0; i < length; i++)
    {
      double part = (double) i / length;
      double envelope = MIN (i / (ATTACK_S * KRAIT_SAMPLE_RATE), 1) * (1 - part) * (1 - part);
      double tone =
          (sin (phase) + bright * sin (2 * phase) + bright / 2 * sin (3 * phase)) / (1 + bright);

      samples[to_samples (note->start_ms) + i] +=
          (gint16) (G_MAXINT16 * effect->level * envelope * tone);
      phase +=
          2 * G_PI * (note->from_hz + (note->to_hz - note->from_hz) * part) / KRAIT_SAMPLE_RATE;
    }
}

GBytes *
krait_effect_render (guint effect)
{
  const Note *notes = effects[effect].notes;
  gsize length = 0;
  gint16 *samples;

  for (guint i = 0; i < MAX_NOTES; i++)
    length = MAX (length, to_samples (notes[i].start_ms + notes[i].length_ms));
  samples = g_new0 (gint16, length);
  for (guint i = 0; i < MAX_NOTES; i++)
    add_note (samples, &effects[effect], &notes[i]);
  return g_bytes_new_take (samples, length * sizeof *samples);
}

int
krait_effect_between (const KraitState *before, const KraitState *after)
{
  if (after->ticks != before->ticks + 1)
    return -1;
  if (after->outcome != before->outcome)
    return after->outcome == KRAIT_WON ? KRAIT_EFFECT_WIN : KRAIT_EFFECT_LOSE;
  if (after->n_cues != before->n_cues)
    return after->cue;
  return after->milestones != before->milestones ? KRAIT_CUE_SCORE : -1;
}
