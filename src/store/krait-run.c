#include "krait-run.h"

struct _KraitRun
{
  GObject parent_instance;
  GVariant *variant; /* owns the strings of info */
  KraitRunInfo info;
};

G_DEFINE_FINAL_TYPE (KraitRun, krait_run, G_TYPE_OBJECT)

KraitRun *
krait_run_new_from_variant (GVariant *variant)
{
  KraitRun *self = g_object_new (KRAIT_TYPE_RUN, NULL);
  KraitRunInfo *info = &self->info;
  KraitResult *result = &info->result;

  self->variant = g_variant_ref_sink (variant);
  /* Serialised, it is one small block, and the strings below point into that. */
  g_variant_get_data (variant);
  g_variant_get (variant, "(^&ay&s&s&s&s&s&s&sxuuiuutb)", &info->id, &info->problem, &info->game,
                 &info->table, &info->level_name, &info->options, &info->title, &info->player,
                 &info->date, &info->marks, &result->outcome, &result->score, &result->ticks,
                 &result->duration_ms, &result->digest, &info->ranks_by_time);
  result->outcome = MIN (result->outcome, KRAIT_LOST);
  return self;
}

static KraitRun *
new_from_info (const KraitRunInfo *info)
{
  const KraitResult *result = &info->result;

  return krait_run_new_from_variant (g_variant_new (
      "(^aysssssssxuuiuutb)", info->id, info->problem, info->game, info->table, info->level_name,
      info->options, info->title, info->player, info->date, info->marks, result->outcome,
      result->score, result->ticks, result->duration_ms, result->digest, info->ranks_by_time));
}

KraitRun *
krait_run_new (const char *id, const KraitReplay *replay, const GError *problem)
{
  g_autofree char *cause = g_utf8_make_valid (problem ? problem->message : "", -1);
  g_autofree char *options = replay ? krait_setup_dup_options (&replay->setup) : NULL;

  if (!replay)
    return new_from_info (&(KraitRunInfo){ id, cause, "", "", "", "", "", "" });

  return new_from_info (&(KraitRunInfo){
      .id = id,
      .problem = cause,
      .game = replay->setup.game->id,
      .table = replay->setup.table,
      .level_name = replay->setup.level ? replay->setup.level->name : "",
      .options = options,
      .title = replay->title,
      .player = replay->player,
      .date = replay->date,
      .marks = replay->marks,
      .result = replay->result,
      .ranks_by_time = replay->setup.ranks_by_time,
  });
}

KraitRun *
krait_run_new_annotated (KraitRun *run, const char *title, KraitMarks marks)
{
  KraitRunInfo info = run->info;

  info.title = title;
  info.marks = marks;
  return new_from_info (&info);
}

GVariant *
krait_run_get_variant (KraitRun *self)
{
  return self->variant;
}

const KraitRunInfo *
krait_run_get_info (KraitRun *self)
{
  return &self->info;
}

gboolean
krait_run_ranks (KraitRun *self)
{
  const KraitRunInfo *info = &self->info;

  return !info->problem[0] && !(info->marks & KRAIT_MARKS_UNRANKED) &&
         (info->result.score > 0 || info->result.outcome == KRAIT_WON);
}

int
krait_result_compare (const KraitResult *a, const KraitResult *b, gboolean by_time)
{
  gboolean a_won = a->outcome == KRAIT_WON, b_won = b->outcome == KRAIT_WON;

  if (by_time && a_won != b_won)
    return b_won - a_won;
  if (by_time && a_won)
    return (int) a->duration_ms - (int) b->duration_ms;
  return a->score != b->score ? b->score - a->score : b_won - a_won;
}

int
krait_run_compare_date (KraitRun *a, KraitRun *b)
{
  return a->info.date != b->info.date
             ? (a->info.date > b->info.date) - (a->info.date < b->info.date)
             : strcmp (a->info.id, b->info.id);
}

int
krait_run_compare_rank (KraitRun *a, KraitRun *b)
{
  int order = krait_result_compare (&a->info.result, &b->info.result, a->info.ranks_by_time);

  return order != 0 ? order : krait_run_compare_date (a, b);
}

static void
krait_run_finalize (GObject *object)
{
  g_variant_unref (KRAIT_RUN (object)->variant);
  G_OBJECT_CLASS (krait_run_parent_class)->finalize (object);
}

static void
krait_run_class_init (KraitRunClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = krait_run_finalize;
}

static void
krait_run_init (KraitRun *self)
{
}
