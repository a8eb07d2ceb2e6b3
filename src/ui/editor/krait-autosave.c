#include "krait-autosave.h"

#include <glib/gi18n.h>

#define SAVE_DELAY_MS 300
#define HISTORIES "krait-histories"

struct _KraitAutosave
{
  GObject parent_instance;
  KraitLevelLibrary *library;
  char *id;
  KraitLevelEntry *entry; /* the last one seen under that id */
  KraitLevel *offered, *saved;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (KraitAutosave, krait_autosave, G_TYPE_OBJECT)

static void
set_level (KraitLevel **place, KraitLevel *level)
{
  krait_level_ref (level);
  g_clear_pointer (place, krait_level_unref);
  *place = level;
}

static KraitLevelEntry *
find_entry (KraitAutosave *self)
{
  return self->id ? krait_library_find (KRAIT_LIBRARY (self->library), self->id) : NULL;
}

static void
save (gpointer data)
{
  KraitAutosave *self = data;

  g_clear_handle_id (&self->timeout, g_source_remove);
  if (self->offered == self->saved)
    return;
  if (!self->id)
    self->id = krait_level_library_make_id (self->offered);
  set_level (&self->saved, self->offered);
  krait_level_library_save (self->library, self->id, self->saved);
  krait_library_scan (KRAIT_LIBRARY (self->library));
}

void
krait_autosave_offer (KraitAutosave *self, KraitLevel *level)
{
  set_level (&self->offered, level);
  if (level != self->saved && !self->timeout)
    self->timeout = g_timeout_add_once (SAVE_DELAY_MS, save, self);
}

void
krait_autosave_accept (KraitAutosave *self, KraitLevel *level)
{
  set_level (&self->saved, level);
  set_level (&self->offered, level);
}

static void
save_anew (KraitAutosave *self, const char *why)
{
  g_clear_pointer (&self->saved, krait_level_unref);
  krait_autosave_offer (self, self->offered);
  g_signal_emit_by_name (self, "notice", why);
}

static void
on_loaded (GObject *entry, GAsyncResult *result, gpointer data)
{
  g_autoptr (KraitAutosave) self = data;
  g_autoptr (KraitLevel) level =
      krait_level_entry_load_finish (KRAIT_LEVEL_ENTRY (entry), result, NULL);

  if (KRAIT_LEVEL_ENTRY (entry) != self->entry)
    return;
  if (level)
    {
      g_signal_emit_by_name (self, "replaced", level);
      return;
    }
  g_clear_pointer (&self->id, g_free);
  g_clear_object (&self->entry);
  save_anew (self, _ ("Its file cannot be read any more; saving a copy"));
}

static void
on_library_changed (KraitAutosave *self)
{
  KraitLevelEntry *entry = find_entry (self);

  if (!g_set_object (&self->entry, entry))
    return;
  if (!entry)
    save_anew (self, _ ("Its file was deleted; saving it again"));
  else if (krait_level_entry_get_level (entry) != self->saved)
    krait_level_entry_load_async (entry, on_loaded, g_object_ref (self));
}

static void
free_history (gpointer history)
{
  krait_history_clear (history);
  g_free (history);
}

/* Id to KraitHistory. */
static GHashTable *
get_histories (KraitAutosave *self)
{
  GObject *library = G_OBJECT (self->library);

  if (!g_object_get_data (library, HISTORIES))
    g_object_set_data_full (library, HISTORIES,
                            g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_history),
                            (GDestroyNotify) g_hash_table_unref);
  return g_object_get_data (library, HISTORIES);
}

static void
swap (KraitHistory *a, KraitHistory *b)
{
  KraitHistory first = *a;

  *a = *b;
  *b = first;
}

KraitAutosave *
krait_autosave_open (KraitLevelLibrary *library, const char *id, KraitHistory *history)
{
  KraitAutosave *self = g_object_new (KRAIT_TYPE_AUTOSAVE, NULL);
  KraitHistory *earlier;

  self->library = g_object_ref (library);
  self->id = g_strdup (id);
  g_set_object (&self->entry, find_entry (self));

  earlier = id ? g_hash_table_lookup (get_histories (self), id) : NULL;
  if (earlier)
    {
      /* Whatever has happened to it meanwhile is one more step. */
      krait_history_commit (earlier, history->level, (KraitPoint){ 0 });
      swap (history, earlier);
      g_hash_table_remove (get_histories (self), id);
    }

  krait_autosave_accept (self, history->level);
  g_signal_connect_object (library, "items-changed", G_CALLBACK (on_library_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
krait_autosave_close (KraitAutosave *self, KraitHistory *history)
{
  KraitHistory *kept;

  g_signal_handlers_disconnect_by_data (self->library, self);
  g_clear_object (&self->entry);
  set_level (&self->offered, history->level);
  save (self);
  if (!self->id || history->past->len + history->future->len == 0)
    return;

  kept = g_new (KraitHistory, 1);
  krait_history_init (kept, history->level);
  swap (history, kept);
  kept->topic = NULL;
  g_hash_table_replace (get_histories (self), g_strdup (self->id), kept);
}

static void
krait_autosave_finalize (GObject *object)
{
  KraitAutosave *self = KRAIT_AUTOSAVE (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_pointer (&self->saved, krait_level_unref);
  krait_level_unref (self->offered);
  g_clear_object (&self->entry);
  g_object_unref (self->library);
  g_free (self->id);
  G_OBJECT_CLASS (krait_autosave_parent_class)->finalize (object);
}

static void
krait_autosave_class_init (KraitAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = krait_autosave_finalize;
  g_signal_new ("replaced", KRAIT_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new ("notice", KRAIT_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_STRING);
}

static void
krait_autosave_init (KraitAutosave *self)
{
}
