#include "krait-midnight.h"

#include "krait-day.h"

#include <glib-unix.h>
#include <sys/timerfd.h>
#include <unistd.h>

/* Not a GLib timeout, which stands still while the computer sleeps. */
typedef struct
{
  int timer;
  guint source;
  gpointer owner;
  void (*func) (gpointer owner);
} Alarm;

static void
arm (const Alarm *alarm)
{
  g_autoptr (GDateTime) tomorrow = krait_day_to_date_time (krait_day_today () + 1);

  timerfd_settime (alarm->timer, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET,
                   &(struct itimerspec){ .it_value.tv_sec = g_date_time_to_unix (tomorrow) }, NULL);
}

static gboolean
on_rung (int timer, GIOCondition condition, gpointer data)
{
  Alarm *alarm = data;

  arm (alarm);
  alarm->func (alarm->owner);
  return G_SOURCE_CONTINUE;
}

static void
on_owner_gone (gpointer data, GObject *owner)
{
  g_autofree Alarm *alarm = data;

  g_source_remove (alarm->source);
  close (alarm->timer);
}

void
krait_midnight_follow (gpointer owner, void (*func) (gpointer owner))
{
  Alarm *alarm = g_new (Alarm, 1);

  *alarm = (Alarm){ timerfd_create (CLOCK_REALTIME, TFD_CLOEXEC), 0, owner, func };
  alarm->source = g_unix_fd_add (alarm->timer, G_IO_IN, on_rung, alarm);
  g_object_weak_ref (owner, on_owner_gone, alarm);
  arm (alarm);
}
