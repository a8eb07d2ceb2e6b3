/* Preloaded into Krait, this makes its data folder and its clock misbehave, and nobody else's.
 * A mishap lasts while a file of its name is in the folder $KRAIT_MISHAPS:
 *
 *   full        files can be made, but take no byte
 *   read-only   nothing can be made, renamed or deleted
 *   vanishing   each file is deleted as soon as it is saved
 *   last-year   the wall clock is a year behind
 *   crash-STEP  the next save is killed at that step: opened, half-written, written or renamed
 *
 * The wall clock is also $KRAIT_AHEAD seconds ahead. */

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/timerfd.h>
#include <time.h>
#include <unistd.h>

#define YEAR_S (365L * 24 * 3600)

static bool
is_on (const char *mishap)
{
  const char *folder = getenv ("KRAIT_MISHAPS");
  char path[PATH_MAX];
  int cause = errno;
  bool found = folder && snprintf (path, sizeof path, "%s/%s", folder, mishap) > 0 &&
               access (path, F_OK) == 0;

  errno = cause;
  return found;
}

static bool
befalls (const char *mishap, const char *path)
{
  return strstr (path, "/data/krait") && is_on (mishap);
}

static bool
is_refused (const char *path)
{
  if (!befalls ("read-only", path))
    return false;
  errno = EROFS;
  return true;
}

static void
crash_if (const char *mishap, const char *path)
{
  if (befalls (mishap, path))
    kill (getpid (), SIGKILL);
}

FILE *
fopen (const char *path, const char *mode)
{
  bool writes = mode[0] != 'r';
  FILE *(*real_fopen) (const char *, const char *);
  FILE *file;

  *(void **) &real_fopen = dlsym (RTLD_NEXT, "fopen64");
  file = writes && is_refused (path) ? NULL : real_fopen (path, mode);
  if (!file || !writes)
    return file;
  crash_if ("crash-opened", path);
  return befalls ("full", path) ? freopen ("/dev/full", mode, file) : file;
}

int
rename (const char *from, const char *to)
{
  struct stat status;
  int result;

  if (is_refused (to))
    return -1;
  if (befalls ("crash-half-written", to) && stat (from, &status) == 0 &&
      truncate (from, status.st_size / 2) == 0)
    kill (getpid (), SIGKILL);
  crash_if ("crash-written", to);
  result = renameat (AT_FDCWD, from, AT_FDCWD, to);
  crash_if ("crash-renamed", to);
  if (befalls ("vanishing", to))
    unlinkat (AT_FDCWD, to, 0);
  return result;
}

int
unlink (const char *path)
{
  return is_refused (path) ? -1 : unlinkat (AT_FDCWD, path, 0);
}

int
mkdir (const char *path, mode_t mode)
{
  return access (path, F_OK) != 0 && is_refused (path) ? -1 : mkdirat (AT_FDCWD, path, mode);
}

static long
get_seconds_ahead (void)
{
  const char *ahead = getenv ("KRAIT_AHEAD");

  return (ahead ? strtol (ahead, NULL, 10) : 0) - (is_on ("last-year") ? YEAR_S : 0);
}

int
timerfd_settime (int timer, int flags, const struct itimerspec *when, struct itimerspec *old)
{
  struct itimerspec true_time = *when;

  true_time.it_value.tv_sec -= flags & TFD_TIMER_CANCEL_ON_SET ? get_seconds_ahead () : 0;
  return (int) syscall (SYS_timerfd_settime, timer, flags, &true_time, old);
}

/* GLib has used each of these. */
int
gettimeofday (struct timeval *restrict now, void *restrict zone)
{
  int result = (int) syscall (SYS_gettimeofday, now, zone);

  now->tv_sec += get_seconds_ahead ();
  return result;
}

int
clock_gettime (clockid_t clock, struct timespec *now)
{
  int result = (int) syscall (SYS_clock_gettime, clock, now);

  now->tv_sec += clock == CLOCK_REALTIME ? get_seconds_ahead () : 0;
  return result;
}
