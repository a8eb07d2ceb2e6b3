/* What the probe and the recorder cost for one frame, in time and in calls to the allocator. */

#include "krait-recorder.h"

#define N_FRAMES 200000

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

static double
time_frames (KraitRecorder *recorder)
{
  gint64 start_us = g_get_monotonic_time ();

  for (int i = 0; i < N_FRAMES; i++)
    if (recorder)
      {
        krait_recorder_sleep (recorder);
        krait_recorder_wake (recorder);
        krait_recorder_begin_frame (recorder);
        report_work ();
        krait_recorder_end_frame (recorder, i, TRUE);
        krait_recorder_present (recorder, 0, 16667);
      }
    else
      report_work ();
  return (double) (g_get_monotonic_time () - start_us) / N_FRAMES;
}

int
main (void)
{
  double off_us = time_frames (NULL);
  guint at_start = n_allocations;
  g_autoptr (KraitRecorder) recorder = krait_recorder_new (8192, NULL);
  guint once_made = n_allocations;
  double on_us = time_frames (recorder);
  guint while_recording = n_allocations - once_made;

  g_print ("probe, not recording: %.3f us a frame\nrecording: %.3f us a frame\n", off_us, on_us);
  if (!COUNTS_ALLOCATIONS)
    return 0;

  g_print ("allocations: %u to start, %u in %d frames\n", once_made - at_start, while_recording,
           N_FRAMES);
  return once_made > at_start && while_recording == 0 ? 0 : 1;
}
