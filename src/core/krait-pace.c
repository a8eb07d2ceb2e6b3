/* The named speeds. */

#include "krait-level.h"

static const struct
{
  const char *id;
  KraitPace pace;
} speeds[] = {
  [KRAIT_SPEED_SLOW] = { "slow", { 160, 0, 160 } },
  [KRAIT_SPEED_NORMAL] = { "normal", { 100, 0, 100 } },
  [KRAIT_SPEED_FAST] = { "fast", { 60, 0, 60 } },
  [KRAIT_SPEED_RAMP] = { "ramp", { 250, 10, 50 } },
  [KRAIT_SPEED_CUSTOM] = { "custom" },
};

KraitPace
krait_speed_get_pace (KraitSpeed speed)
{
  return speeds[speed].pace;
}

const char *
krait_speed_get_id (KraitSpeed speed)
{
  return speeds[speed].id;
}

KraitSpeed
krait_pace_get_speed (KraitPace pace)
{
  KraitSpeed speed = 0;

  while (speed < KRAIT_SPEED_CUSTOM && memcmp (&speeds[speed].pace, &pace, sizeof pace) != 0)
    speed++;
  return speed;
}

KraitPace
krait_pace_simplify (KraitPace pace)
{
  if (pace.step_ms == 0 || pace.floor_ms == pace.start_ms)
    return (KraitPace){ pace.start_ms, 0, pace.start_ms };
  return pace;
}
