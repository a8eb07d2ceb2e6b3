#include "krait-speaker.h"

#include "krait-effects.h"
#include "krait-symbols.h"

#define AL_ALEXT_PROTOTYPES
#include <al.h>
#include <alc.h>
#include <alext.h>

/* Longer than any effect, with the time that it takes to reach the ear. */
#define SLEEP_AFTER_US (1200 * G_TIME_SPAN_MILLISECOND)

/* Of the sounds that have waited this long for the device, only the latest is played. */
#define STALE_US (500 * G_TIME_SPAN_MILLISECOND)

/* clang-format off */
#define FUNCTIONS(F) \
  F (alcOpenDevice) \
  F (alcCloseDevice) \
  F (alcCreateContext) \
  F (alcDestroyContext) \
  F (alcMakeContextCurrent) \
  F (alcDevicePauseSOFT) \
  F (alcDeviceResumeSOFT) \
  F (alGenBuffers) \
  F (alDeleteBuffers) \
  F (alBufferData) \
  F (alGenSources) \
  F (alDeleteSources) \
  F (alSourcei) \
  F (alSourcef) \
  F (alSourcePlay)
/* clang-format on */

typedef struct
{
  struct
  {
    FUNCTIONS (KRAIT_SYMBOL_MEMBER)
  } al;
  ALCdevice *device;
  ALCcontext *context;
  ALuint buffers[KRAIT_N_EFFECTS], sources[KRAIT_N_EFFECTS]; /* 0 until first played */
  gboolean is_asleep;
} Output;

typedef struct
{
  guint effect; /* KRAIT_N_EFFECTS ends the thread */
  double gain;
  gint64 time_us;
} Request;

struct KraitSpeaker
{
  GAsyncQueue *requests;
  GThread *thread;
};

static void
ignore_alsa_error (const char *file, int line, const char *function, int error, const char *format,
                   ...)
{
}

/* With no sound card, ALSA fills the terminal with its search for one. */
static void
hush_alsa (void)
{
  static const char *const names[] = { "snd_lib_error_set_handler", NULL };
  int (*set_handler) (__typeof__ (ignore_alsa_error) *);

  if (krait_symbols_load ("libasound.so.2", names, &set_handler))
    set_handler (ignore_alsa_error);
}

static void
open_output (Output *self)
{
  static const char *const names[] = { FUNCTIONS (KRAIT_SYMBOL_NAME) NULL };
  static const ALCint attributes[] = { ALC_MONO_SOURCES, KRAIT_N_EFFECTS, ALC_HRTF_SOFT, ALC_FALSE,
                                       0 };

  if (!krait_symbols_load ("libopenal.so.1", names, &self->al))
    return;
  hush_alsa ();
  self->device = self->al.alcOpenDevice (NULL);
  self->context = self->device ? self->al.alcCreateContext (self->device, attributes) : NULL;
  if (self->context)
    self->al.alcMakeContextCurrent (self->context);
}

static void
close_output (Output *self)
{
  if (self->context)
    {
      for (guint i = 0; i < KRAIT_N_EFFECTS; i++)
        if (self->sources[i])
          {
            self->al.alDeleteSources (1, &self->sources[i]);
            self->al.alDeleteBuffers (1, &self->buffers[i]);
          }
      self->al.alcMakeContextCurrent (NULL);
      self->al.alcDestroyContext (self->context);
    }
  if (self->device)
    self->al.alcCloseDevice (self->device);
}

static ALuint
get_source (Output *self, guint effect)
{
  if (!self->sources[effect])
    {
      g_autoptr (GBytes) samples = krait_effect_render (effect);

      self->al.alGenBuffers (1, &self->buffers[effect]);
      self->al.alBufferData (self->buffers[effect], AL_FORMAT_MONO16,
                             g_bytes_get_data (samples, NULL), g_bytes_get_size (samples),
                             KRAIT_SAMPLE_RATE);
      self->al.alGenSources (1, &self->sources[effect]);
      self->al.alSourcei (self->sources[effect], AL_BUFFER, self->buffers[effect]);
    }
  return self->sources[effect];
}

static void
set_asleep (Output *self, gboolean is_asleep)
{
  if (self->is_asleep != is_asleep)
    (is_asleep ? self->al.alcDevicePauseSOFT : self->al.alcDeviceResumeSOFT) (self->device);
  self->is_asleep = is_asleep;
}

static void
play (Output *self, const Request *request)
{
  ALuint source = get_source (self, request->effect);

  self->al.alSourcef (source, AL_GAIN, (float) request->gain);
  self->al.alSourcePlay (source);
  set_asleep (self, FALSE);
}

static gpointer
run (gpointer requests)
{
  Output output = { 0 };

  open_output (&output);
  for (;;)
    {
      g_autofree Request *request = output.context && !output.is_asleep
                                        ? g_async_queue_timeout_pop (requests, SLEEP_AFTER_US)
                                        : g_async_queue_pop (requests);

      if (!request)
        set_asleep (&output, TRUE);
      else if (request->effect == KRAIT_N_EFFECTS)
        break;
      else if (output.context && (g_get_monotonic_time () - request->time_us < STALE_US ||
                                  g_async_queue_length (requests) == 0))
        play (&output, request);
    }
  close_output (&output);
  return NULL;
}

KraitSpeaker *
krait_speaker_new (void)
{
  KraitSpeaker *self = g_new (KraitSpeaker, 1);

  self->requests = g_async_queue_new_full (g_free);
  self->thread = g_thread_new ("krait-sound", run, self->requests);
  return self;
}

void
krait_speaker_play (KraitSpeaker *self, guint effect, double gain)
{
  Request request = { effect, gain, g_get_monotonic_time () };

  g_async_queue_push (self->requests, g_memdup2 (&request, sizeof request));
}

void
krait_speaker_free (KraitSpeaker *self)
{
  krait_speaker_play (self, KRAIT_N_EFFECTS, 0);
  g_thread_join (self->thread);
  g_async_queue_unref (self->requests);
  g_free (self);
}
