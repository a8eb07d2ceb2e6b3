#include "krait-draft.h"

#include "krait-autosave.h"

#include <glib/gi18n.h>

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

  KraitAutosave *autosave;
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
krait_draft_close (KraitDraft *self)
{
  /* What is on the screen is kept, even if the button has not been let go. */
  krait_sketch_release (&self->sketch);
  krait_sketch_cancel (&self->sketch);
  krait_autosave_close (self->autosave, &self->sketch.history);
}

static void
take_step (KraitDraft *self, KraitLevel *level)
{
  if (level->width != self->level->width || level->height != self->level->height)
    g_clear_pointer (&self->trail, krait_trail_free);
  krait_level_unref (self->level);
  self->level = krait_level_ref (level);

  check (self);
  g_signal_emit_by_name (self, "changed");
}

static void
tell (KraitDraft *self, const char *notice)
{
  g_signal_emit_by_name (self, "notice", notice);
}

static void
tell_of_limit (KraitDraft *self)
{
  g_autofree char *notice =
      self->level->portals->len >= KRAIT_LEVEL_MAX_PORTALS
          ? g_strdup_printf (_ ("The limit for portals is %d"), KRAIT_LEVEL_MAX_PORTALS)
          : g_strdup_printf (_ ("The limit for starts is %d"), KRAIT_LEVEL_MAX_STARTS);

  self->sketch.was_full = FALSE;
  tell (self, notice);
}

void
krait_draft_touch (KraitDraft *self)
{
  const KraitSketch *sketch = &self->sketch;

  if (sketch->history.level != self->level)
    take_step (self, sketch->history.level);
  /* A pencil stroke may be minutes of work before it ends. */
  krait_autosave_offer (self->autosave, sketch->stroke.kit.tool == KRAIT_TOOL_PENCIL
                                            ? krait_sketch_get_level (sketch)
                                            : self->level);
  if (sketch->was_full && !krait_sketch_is_stroking (sketch))
    tell_of_limit (self);
  g_signal_emit_by_name (self, "touched");
}

static void
on_replaced (KraitDraft *self, KraitLevel *level)
{
  krait_sketch_release (&self->sketch);
  krait_sketch_commit (&self->sketch, level);
  krait_autosave_accept (self->autosave, self->sketch.history.level);
  if (self->sketch.history.level != self->level)
    tell (self, _ ("Changed outside the editor; Undo brings yours back"));
  krait_draft_touch (self);
}

KraitDraft *
krait_draft_new (KraitLevelLibrary *library, KraitLevel *level, const char *id)
{
  KraitDraft *self = g_object_new (KRAIT_TYPE_DRAFT, NULL);

  krait_sketch_init (&self->sketch, level);
  self->autosave = krait_autosave_open (library, id, &self->sketch.history);
  self->level = krait_level_ref (self->sketch.history.level);
  g_signal_connect_object (self->autosave, "replaced", G_CALLBACK (on_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->autosave, "notice", G_CALLBACK (tell), self, G_CONNECT_SWAPPED);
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

  krait_sketch_clear (&self->sketch);
  krait_level_unref (self->level);
  g_clear_pointer (&self->trail, krait_trail_free);
  g_clear_pointer (&self->checks, krait_checks_free);
  g_object_unref (self->autosave);
  G_OBJECT_CLASS (krait_draft_parent_class)->finalize (object);
}

static void
krait_draft_class_init (KraitDraftClass *klass)
{
  static const char *const signals[] = { "touched", "changed", "checked" };

  G_OBJECT_CLASS (klass)->finalize = krait_draft_finalize;
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], KRAIT_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  0);
  g_signal_new ("notice", KRAIT_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

static void
krait_draft_init (KraitDraft *self)
{
}
