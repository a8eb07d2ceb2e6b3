/* What the probe and the recorder cost for one frame, in time and in calls to the allocator. */

#include "krait-recorder.h"

#define N_FRAMES 300

/* A real frame leaves the caches cold, which costs far more than the recorder's own work. */
#define SCRATCH_BYTES (4 << 20)

/* Counting needs glibc's allocator to stand in front of. */
#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
#define COUNTS_ALLOCATIONS TRUE
static guint n_allocations;

// NOLINTBEGIN
void *__libc_malloc (size_t size);
void *__libc_calloc (size_t count, size_t size);
void *__libc_realloc (void *memory, size_t size);

void *
malloc (size_t size)
{
  n_allocations++;
  return __libc_malloc (size);
}

void *
calloc (size_t count, size_t size)
{
  n_allocations++;
  return __libc_calloc (count, size);
}

void *
realloc (void *memory, size_t size)
{
  n_allocations++;
  return __libc_realloc (memory, size);
}
// NOLINTEND
#else
#define COUNTS_ALLOCATIONS FALSE
static const guint n_allocations = 0;
#endif

static void
report_work (void)
{
  for (KraitWork work = KRAIT_WORK_TICK; work <= KRAIT_WORK_PAINT; work++)
    {
      g_auto (KraitSpan) span = krait_span_begin (work);

      krait_probe_add_pixels (1000);
    }
  krait_probe_add_input (0);
}

static void
cool_down (char *scratch)
{
  explicit_bzero (scratch, SCRATCH_BYTES);
  g_usleep (1000);
}

static double
time_frames (KraitRecorder *recorder, char *scratch)
{
  gint64 total_us = 0;

  for (int i = 0; i < N_FRAMES; i++)
    {
      cool_down (scratch);
      total_us -= g_get_monotonic_time ();
      if (recorder)
        {
          krait_recorder_sleep (recorder);
          krait_recorder_wake (recorder);
          krait_recorder_begin_frame (recorder);
        }
      report_work ();
      total_us += g_get_monotonic_time ();

      cool_down (scratch);
      total_us -= g_get_monotonic_time ();
      if (recorder && krait_recorder_end_frame (recorder, i, TRUE))
        krait_recorder_present (recorder, 0, 16667);
      total_us += g_get_monotonic_time ();
    }
  return (double) total_us / N_FRAMES;
}

int
main (void)
{
  g_autofree char *scratch = g_malloc (SCRATCH_BYTES);
  double off_us = time_frames (NULL, scratch);
  guint at_start = n_allocations;
  g_autoptr (KraitRecorder) recorder = krait_recorder_new (N_FRAMES / 2, NULL);
  guint once_made = n_allocations;
  double on_us = time_frames (recorder, scratch);
  guint while_recording = n_allocations - once_made;

  g_print ("probe, not recording: %.1f us a frame\nrecording: %.1f us a frame\n", off_us, on_us);
  if (!COUNTS_ALLOCATIONS)
    return 0;

  g_print ("allocations: %u to start, %u in %d frames\n", once_made - at_start, while_recording,
           N_FRAMES);
  return once_made > at_start && while_recording == 0 ? 0 : 1;
}
