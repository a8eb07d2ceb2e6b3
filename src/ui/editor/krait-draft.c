#include "krait-draft.h"

#define SAVE_DELAY_MS 300

struct _KraitDraft
{
  GObject parent_instance;
  KraitSketch sketch;
  KraitLevel *level; /* the last step that was announced */
  KraitTrail *trail;
  KraitRect frame;

  KraitChecks *checks;
  gboolean is_proven; /* the level of those */
  gboolean is_checking;

  KraitLevelLibrary *library;
  char *id;
  guint save_timeout;
};

G_DEFINE_FINAL_TYPE (KraitDraft, krait_draft, G_TYPE_OBJECT)

typedef struct
{
  KraitChecks *checks;
  gboolean is_proven;
} Verdict;

static void check (KraitDraft *self);

static void
check_in_thread (GTask *task, gpointer draft, gpointer level, GCancellable *cancellable)
{
  Verdict verdict = { krait_checks_new (level), krait_level_get_proof (level) != NULL };

  g_task_return_pointer (task, g_memdup2 (&verdict, sizeof verdict), NULL);
}

static void
on_checked (GObject *draft, GAsyncResult *result, gpointer user_data)
{
  KraitDraft *self = KRAIT_DRAFT (draft);
  g_autofree Verdict *verdict = g_task_propagate_pointer (G_TASK (result), NULL);

  g_clear_pointer (&self->checks, krait_checks_free);
  self->checks = verdict->checks;
  self->is_proven = verdict->is_proven;
  self->is_checking = FALSE;
  if (self->checks->level != self->level)
    check (self);
  g_signal_emit_by_name (self, "checked");
  g_signal_emit_by_name (self, "touched");
}

/* One at a time: however many steps are taken meanwhile, only the last is checked next. */
static void
check (KraitDraft *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->is_checking)
    return;
  self->is_checking = TRUE;
  task = g_task_new (self, NULL, on_checked, NULL);
  g_task_set_task_data (task, krait_level_ref (self->level), (GDestroyNotify) krait_level_unref);
  g_task_run_in_thread (task, check_in_thread);
}

void
krait_draft_save (KraitDraft *self)
{
  if (!self->save_timeout)
    return;
  g_clear_handle_id (&self->save_timeout, g_source_remove);
  if (!self->id)
    self->id = krait_level_library_make_id (self->level);
  krait_level_library_save (self->library, self->id, self->level);
}

static gboolean
on_save_due (gpointer self)
{
  krait_draft_save (self);
  return G_SOURCE_REMOVE;
}

static void
take_step (KraitDraft *self, KraitLevel *level)
{
  if (level->width != self->level->width || level->height != self->level->height)
    g_clear_pointer (&self->trail, krait_trail_free);
  krait_level_unref (self->level);
  self->level = krait_level_ref (level);

  if (!self->save_timeout)
    self->save_timeout = g_timeout_add (SAVE_DELAY_MS, on_save_due, self);
  check (self);
  g_signal_emit_by_name (self, "changed");
}

void
krait_draft_touch (KraitDraft *self)
{
  if (self->sketch.history.level != self->level)
    take_step (self, self->sketch.history.level);
  if (self->sketch.was_full && !krait_sketch_is_stroking (&self->sketch))
    {
      self->sketch.was_full = FALSE;
      g_signal_emit_by_name (self, "full");
    }
  g_signal_emit_by_name (self, "touched");
}

KraitDraft *
krait_draft_new (KraitLevelLibrary *library, KraitLevel *level, const char *id)
{
  KraitDraft *self = g_object_new (KRAIT_TYPE_DRAFT, NULL);

  krait_sketch_init (&self->sketch, level);
  self->level = krait_level_ref (level);
  self->library = g_object_ref (library);
  self->id = g_strdup (id);
  check (self);
  return self;
}

KraitSketch *
krait_draft_get_sketch (KraitDraft *self)
{
  return &self->sketch;
}

KraitLevel *
krait_draft_get_level (KraitDraft *self)
{
  return self->level;
}

const KraitChecks *
krait_draft_get_checks (KraitDraft *self)
{
  return self->checks;
}

const KraitProof *
krait_draft_get_proof (KraitDraft *self)
{
  return self->is_proven ? self->checks->level->proof : NULL;
}

void
krait_draft_set_trail (KraitDraft *self, KraitTrail *trail)
{
  g_clear_pointer (&self->trail, krait_trail_free);
  self->trail = trail;
  krait_draft_touch (self);
}

const KraitTrail *
krait_draft_get_trail (KraitDraft *self)
{
  return self->trail;
}

void
krait_draft_set_frame (KraitDraft *self, KraitRect frame)
{
  self->frame = frame;
  g_signal_emit_by_name (self, "touched");
}

KraitRect
krait_draft_get_frame (KraitDraft *self)
{
  return self->frame;
}

void
krait_draft_follow (KraitDraft *self, const char *signal, GCallback handler, gpointer widget)
{
  g_signal_connect_object (self, signal, handler, widget, G_CONNECT_SWAPPED);
  ((void (*) (gpointer)) handler) (widget);
}

static void
krait_draft_finalize (GObject *object)
{
  KraitDraft *self = KRAIT_DRAFT (object);

  krait_draft_save (self);
  krait_sketch_clear (&self->sketch);
  krait_level_unref (self->level);
  g_clear_pointer (&self->trail, krait_trail_free);
  g_clear_pointer (&self->checks, krait_checks_free);
  g_object_unref (self->library);
  g_free (self->id);
  G_OBJECT_CLASS (krait_draft_parent_class)->finalize (object);
}

static void
krait_draft_class_init (KraitDraftClass *klass)
{
  static const char *const signals[] = { "touched", "changed", "checked", "full" };

  G_OBJECT_CLASS (klass)->finalize = krait_draft_finalize;
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], KRAIT_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  0);
}

static void
krait_draft_init (KraitDraft *self)
{
}
