#include "krait-progress.h"

#include "krait-error.h"
#include "krait-files.h"
#include "krait-json.h"
#include "krait-level-file.h"
#include "krait-run.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define FILE_NAME "campaign.json"
#define FORMAT "krait-campaign"
#define VERSION 1

struct _KraitProgress
{
  GObject parent_instance;
  KraitDisk *disk;
  KraitRecord records[KRAIT_N_STAGES];
  gboolean loaded;
};

G_DEFINE_FINAL_TYPE (KraitProgress, krait_progress, G_TYPE_OBJECT)

static gboolean
read_record (JsonObject *object, const char *id, KraitRecord *record, GError **error)
{
  JsonObject *members = NULL;
  int duration_ms = G_MAXINT;

  if (!krait_json_get_object (object, id, &members, error))
    return FALSE;
  if (!members)
    return TRUE;
  if (!krait_json_get_int (members, "score", 0, G_MAXINT, &record->result.score, error) ||
      !krait_json_get_int (members, "duration_ms", 0, G_MAXINT, &duration_ms, error))
    return FALSE;

  record->medal = KRAIT_MEDAL_BRONZE +
                  krait_json_match_word (krait_json_find (members, "medal"), krait_medal_ids);
  record->result.outcome = KRAIT_WON;
  record->result.duration_ms = duration_ms;
  return record->medal != KRAIT_MEDAL_NONE ||
         krait_fail (error, KRAIT_ERROR_INVALID, _ ("“medal” must be bronze, silver or gold"));
}

static gboolean
read_file (const char *path, KraitRecord *records, GError **error)
{
  g_autofree char *text = krait_files_read_text (path, error);
  g_autoptr (JsonObject) object = text ? krait_json_parse (text, error) : NULL;

  if (!object || !krait_json_check_format (object, FORMAT, VERSION, error))
    return FALSE;
  for (int stage = 0; stage < KRAIT_N_STAGES; stage++)
    if (!read_record (object, krait_campaign_get_stage (stage)->id, &records[stage], error))
      return FALSE;
  return TRUE;
}

/* To the disk, the records are one GBytes. */
static gpointer
read_records (const char *path, GError **error)
{
  KraitRecord records[KRAIT_N_STAGES] = { 0 };
  g_autoptr (GError) cause = NULL;
  g_autofree char *aside = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS) || read_file (path, records, &cause))
    return g_bytes_new (records, sizeof records);

  /* What can perhaps be mended makes way for the next win. A newer Krait's file stays its own. */
  aside =
      g_strdup_printf ("%s.%" G_GINT64_FORMAT ".bak", path, g_get_real_time () / G_USEC_PER_SEC);
  if (!g_error_matches (cause, KRAIT_ERROR, KRAIT_ERROR_TOO_NEW) && g_rename (path, aside) == 0)
    g_prefix_error (&cause, _ ("It cannot be read, and was kept as %s: "), aside);
  g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

/* Returns whether @kept has changed. */
static gboolean
keep_better (KraitRecord *kept, KraitRecord other, gboolean by_time)
{
  gboolean has_better_medal = other.medal > kept->medal;
  gboolean has_better_result = other.medal != KRAIT_MEDAL_NONE &&
                               (kept->medal == KRAIT_MEDAL_NONE ||
                                krait_result_compare (&other.result, &kept->result, by_time) < 0);

  if (has_better_result)
    kept->result = other.result;
  if (has_better_medal)
    kept->medal = other.medal;
  return has_better_medal || has_better_result;
}

static void
merge (KraitRecord *records, GBytes *bytes)
{
  const KraitRecord *others = bytes ? g_bytes_get_data (bytes, NULL) : NULL;

  for (int stage = 0; others && stage < KRAIT_N_STAGES; stage++)
    {
      gboolean differ = records[stage].medal != KRAIT_MEDAL_NONE &&
                        (records[stage].result.score != others[stage].result.score ||
                         records[stage].result.duration_ms != others[stage].result.duration_ms);
      g_autoptr (KraitLevel) level = differ ? krait_campaign_load (stage) : NULL;

      keep_better (&records[stage], others[stage], level && krait_level_medals_are_times (level));
    }
}

static char *
records_to_text (const KraitRecord *records)
{
  g_autoptr (JsonObject) object = krait_json_new_document (FORMAT, VERSION);

  for (int stage = 0; stage < KRAIT_N_STAGES; stage++)
    if (records[stage].medal != KRAIT_MEDAL_NONE)
      {
        JsonObject *members = json_object_new ();

        json_object_set_string_member (members, "medal",
                                       krait_medal_ids[records[stage].medal - KRAIT_MEDAL_BRONZE]);
        json_object_set_int_member (members, "score", records[stage].result.score);
        json_object_set_int_member (members, "duration_ms", records[stage].result.duration_ms);
        json_object_set_object_member (object, krait_campaign_get_stage (stage)->id, members);
      }
  return krait_json_to_text (object, TRUE);
}

/* The file may hold wins that are not known here, such as another window's. */
static char *
merge_with_file (gpointer bytes, const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) stored = read_records (path, &cause);
  KraitRecord records[KRAIT_N_STAGES] = { 0 };

  if (cause && g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_propagate_prefixed_error (error, g_steal_pointer (&cause), "%s: ", FILE_NAME);
      return NULL;
    }
  merge (records, stored);
  merge (records, bytes);
  return records_to_text (records);
}

static const KraitDiskFormat format = { (GBoxedCopyFunc) g_bytes_ref,
                                        (GDestroyNotify) g_bytes_unref, merge_with_file,
                                        read_records };

static void
on_failed (KraitProgress *self, const char *heading, const char *message)
{
  g_signal_emit_by_name (self, "failed", _ ("Cannot Keep Campaign Progress"), message);
}

static void
on_read (GObject *object, GAsyncResult *result, gpointer user_data)
{
  KraitProgress *self = KRAIT_PROGRESS (object);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) stored = g_task_propagate_pointer (G_TASK (result), &error);

  merge (self->records, stored);
  self->loaded = TRUE;
  g_signal_emit_by_name (self, "changed");
  if (error)
    on_failed (self, NULL, error->message);
}

gboolean
krait_progress_is_loaded (KraitProgress *self)
{
  return self->loaded;
}

KraitRecord
krait_progress_get_record (KraitProgress *self, int stage)
{
  return self->records[stage];
}

int
krait_progress_count_won (KraitProgress *self)
{
  int count = 0;

  for (int stage = 0; stage < KRAIT_N_STAGES; stage++)
    count += self->records[stage].medal != KRAIT_MEDAL_NONE;
  return count;
}

int
krait_progress_count_medals (KraitProgress *self)
{
  int count = 0;

  for (int stage = 0; stage < KRAIT_N_STAGES; stage++)
    count += (int) self->records[stage].medal;
  return count;
}

int
krait_progress_find_next (KraitProgress *self)
{
  KraitMedal wanted =
      krait_progress_count_won (self) < KRAIT_N_STAGES ? KRAIT_MEDAL_BRONZE : KRAIT_MEDAL_GOLD;
  int stage = 0;

  while (stage < KRAIT_N_STAGES - 1 && self->records[stage].medal >= wanted)
    stage++;
  return stage;
}

KraitMedal
krait_progress_record (KraitProgress *self, const KraitReplay *run)
{
  const KraitResult *result = &run->result;
  gboolean counts =
      result->outcome == KRAIT_WON && !(run->marks & (KRAIT_MARKS_UNRANKED | KRAIT_MARK_IMPORTED));
  int stage = counts ? krait_campaign_find (&run->setup) : -1;
  g_autoptr (KraitLevel) level = NULL;
  KraitMedal medal;

  if (stage < 0)
    return KRAIT_MEDAL_NONE;

  /* Not the run's own level, which may be a copy with easier marks. */
  level = krait_campaign_load (stage);
  medal = krait_level_award (level, TRUE, result->score, result->duration_ms);
  if (keep_better (&self->records[stage], (KraitRecord){ medal, *result },
                   run->setup.ranks_by_time))
    {
      g_autoptr (GBytes) bytes = g_bytes_new (self->records, sizeof self->records);

      krait_disk_save (self->disk, FILE_NAME, bytes);
      g_signal_emit_by_name (self, "changed");
    }
  return medal;
}

KraitDisk *
krait_progress_get_disk (KraitProgress *self)
{
  return self->disk;
}

KraitProgress *
krait_progress_new (const char *folder)
{
  KraitProgress *self = g_object_new (KRAIT_TYPE_PROGRESS, NULL);

  self->disk = krait_disk_new (folder, &format);
  g_signal_connect_object (self->disk, "failed", G_CALLBACK (on_failed), self, G_CONNECT_SWAPPED);
  krait_disk_read (self->disk, FILE_NAME, g_task_new (self, NULL, on_read, NULL));
  return self;
}

static void
krait_progress_finalize (GObject *object)
{
  g_object_unref (KRAIT_PROGRESS (object)->disk);
  G_OBJECT_CLASS (krait_progress_parent_class)->finalize (object);
}

static void
krait_progress_class_init (KraitProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = krait_progress_finalize;
  g_signal_new ("changed", KRAIT_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  krait_disk_add_failed_signal (KRAIT_TYPE_PROGRESS);
}

static void
krait_progress_init (KraitProgress *self)
{
}
