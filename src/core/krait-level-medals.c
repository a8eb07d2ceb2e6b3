/* What a run on a level earns. */

#include "krait-level.h"

gboolean
krait_level_has_medals (const KraitLevel *self)
{
  return self->medals[0] > 0 || self->medals[1] > 0 || self->medals[2] > 0;
}

gboolean
krait_level_medals_are_times (const KraitLevel *self)
{
  return krait_level_get_goal (self, self->food).kind == KRAIT_GOAL_EAT;
}

KraitMedal
krait_level_award (const KraitLevel *self, gboolean won, int score, guint32 duration_ms)
{
  KraitGoalKind goal = krait_level_get_goal (self, self->food).kind;

  if (goal != KRAIT_GOAL_NONE && !won)
    return KRAIT_MEDAL_NONE;

  for (KraitMedal medal = KRAIT_MEDAL_GOLD; medal > KRAIT_MEDAL_NONE; medal--)
    {
      gint64 mark = self->medals[medal - KRAIT_MEDAL_BRONZE];

      if (mark > 0 && (goal == KRAIT_GOAL_EAT ? duration_ms <= mark * 1000 : score >= mark))
        return medal;
    }
  return goal != KRAIT_GOAL_NONE && self->medals[0] == 0 ? KRAIT_MEDAL_BRONZE : KRAIT_MEDAL_NONE;
}
