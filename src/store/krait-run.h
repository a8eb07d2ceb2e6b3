/* What lists and score tables need to know of a stored replay, without its level and inputs. It
 * never changes: a run that is saved again is a new object with the same id. */

#pragma once

#include "krait-replay.h"

#include <glib-object.h>

typedef struct
{
  const char *id;      /* the name of its file */
  const char *problem; /* why it cannot be read or does not verify; empty if it does */
  const char *game;    /* empty if it cannot be read, like all below */
  const char *table;   /* see KraitSetup */
  const char *level_name;
  const char *options;
  const char *title;
  const char *player;
  gint64 date;
  KraitMarks marks;
  KraitResult result;
  gboolean ranks_by_time;
} KraitRunInfo;

#define KRAIT_RUN_VARIANT_TYPE "(aysssssssxuuiuutb)"

#define KRAIT_TYPE_RUN (krait_run_get_type ())
G_DECLARE_FINAL_TYPE (KraitRun, krait_run, KRAIT, RUN, GObject)

/* @replay is NULL if it cannot be read, and @problem is NULL if it verifies. */
KraitRun *krait_run_new (const char *id, const KraitReplay *replay, const GError *problem);
KraitRun *krait_run_new_annotated (KraitRun *run, const char *title, KraitMarks marks);
KraitRun *krait_run_new_from_variant (GVariant *variant);
GVariant *krait_run_get_variant (KraitRun *self);

const KraitRunInfo *krait_run_get_info (KraitRun *self);

/* Whether it has a place in its score table. */
gboolean krait_run_ranks (KraitRun *self);

/* Negative if @a is the earlier. Only a run and itself are equal. */
int krait_run_compare_date (KraitRun *a, KraitRun *b);

/* Negative if @a ranks above @b. Of two equal results the earlier ranks higher. */
int krait_run_compare_rank (KraitRun *a, KraitRun *b);

/* Negative if @a is the better result. */
int krait_result_compare (const KraitResult *a, const KraitResult *b, gboolean by_time);
