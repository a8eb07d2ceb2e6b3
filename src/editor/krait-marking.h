/* The editor's picture of a level: a scene of the level itself, and under it a scene of marks for
 * the findings of the checks and for the last try's trail. */

#pragma once

#include "krait-checks.h"
#include "krait-trial.h"

typedef struct
{
  const KraitLevel *level;
  const KraitChecks *checks; /* each may be NULL, and is ignored if made for another size */
  const KraitTrail *trail;
} KraitMarking;

/* Each cell of the scenes stands for @stride × @stride of the level's. */
void krait_marking_describe (const KraitMarking *self, KraitRect view, int stride,
                             KraitScene *scene, KraitScene *marks);
