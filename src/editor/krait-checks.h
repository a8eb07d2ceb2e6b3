/* What is wrong with a level, or may be. Safe on any thread. */

#pragma once

#include "krait-level.h"

/* Of each kind. Further ones are counted and marked, but not listed. */
#define KRAIT_CHECKS_MAX_LISTED 20

/* From the gravest down. */
typedef enum
{
  KRAIT_FAULT_NONE,
  KRAIT_FAULT_NO_START,
  KRAIT_FAULT_NO_FOOD,
  KRAIT_FAULT_GOAL_TOO_HIGH,
  KRAIT_FAULT_START_BLOCKED,
  KRAIT_FAULT_PORTAL_BLOCKED,
  KRAIT_FAULT_FOOD_CUT_OFF,
  KRAIT_FAULT_FLOOR_CUT_OFF,
  KRAIT_FAULT_DEAD_END,
  KRAIT_N_FAULTS,
} KraitFault;

typedef struct
{
  KraitFault fault;
  KraitPoint at; /* if it has a place; the first cell of an area */
  guint amount;  /* the cells of an area, or the most food that can be eaten */
} KraitFinding;

typedef struct
{
  KraitLevel *level;
  guint8 *marks;                /* a KraitFault for each cell */
  GArray *findings;             /* KraitFinding, the gravest first */
  guint counts[KRAIT_N_FAULTS]; /* listed or not */
} KraitChecks;

KraitChecks *krait_checks_new (KraitLevel *level);
void krait_checks_free (KraitChecks *self);

guint krait_checks_count (const KraitChecks *self);
guint krait_checks_count_unlisted (const KraitChecks *self, KraitFault fault);

/* The level cannot be played at all. Every other fault is a warning. */
static inline gboolean
krait_fault_is_fatal (KraitFault fault)
{
  return fault == KRAIT_FAULT_NO_START || fault == KRAIT_FAULT_NO_FOOD;
}

static inline gboolean
krait_fault_has_place (KraitFault fault)
{
  return fault >= KRAIT_FAULT_START_BLOCKED;
}

/* For scripts, such as "dead-end". */
const char *krait_fault_get_id (KraitFault fault);

/* These are translated. Rows and columns count from 1. */
const char *krait_fault_get_title (KraitFault fault);
char *krait_finding_describe (const KraitFinding *finding);
char *krait_describe_place (KraitPoint at);
char *krait_describe_cell (const KraitLevel *level, KraitPoint at);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KraitChecks, krait_checks_free)
