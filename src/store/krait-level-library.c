#include "krait-level-library.h"

#include "krait-document.h"
#include "krait-level-file.h"
#include "krait-text.h"

#define MAX_STEM 40

struct _KraitLevelLibrary
{
  KraitLibrary parent_instance;
  GPtrArray *arrivals; /* KraitLevel, to be imported once the folder has been scanned */
};

G_DEFINE_FINAL_TYPE (KraitLevelLibrary, krait_level_library, KRAIT_TYPE_LIBRARY)

char *
krait_level_library_name_file (const char *path)
{
  g_autofree char *file = g_filename_display_basename (path);
  g_auto (GStrv) parts =
      g_regex_split_simple ("(?:-[0-9a-f]{12})?\\" KRAIT_LEVEL_SUFFIX "$", file, 0, 0);

  return krait_text_excerpt (parts[0]);
}

char *
krait_level_library_make_id (const KraitLevel *level)
{
  g_autofree char *plain = g_str_to_ascii (level->name, "C");
  GString *id = g_string_new (NULL);

  for (const char *at = plain; *at && id->len < MAX_STEM; at++)
    if (g_ascii_isalnum (*at))
      g_string_append_c (id, g_ascii_tolower (*at));
    else if (id->len > 0 && id->str[id->len - 1] != '-')
      g_string_append_c (id, '-');

  if (id->len == 0)
    g_string_append (id, "level");
  g_string_append_printf (id, "%s%08x%04x%s", id->str[id->len - 1] == '-' ? "" : "-",
                          g_random_int (), g_random_int () >> 16, KRAIT_LEVEL_SUFFIX);
  return g_string_free (id, FALSE);
}

void
krait_level_library_save (KraitLevelLibrary *self, const char *id, KraitLevel *level)
{
  KraitLibrary *library = KRAIT_LIBRARY (self);
  const GPtrArray *entries = krait_library_get_entries (library);
  /* It comes first even if the clock has been set back. */
  gint64 newest = entries->len > 0 ? krait_level_entry_get_modified (entries->pdata[0]) : 0;
  g_autoptr (KraitLevelEntry) entry =
      krait_level_entry_new (id, level, MAX (g_get_real_time (), newest + 1));

  krait_disk_save (krait_library_get_disk (library), id, level);
  krait_library_list (library, (gpointer[]){ entry }, 1);
  g_signal_emit_by_name (self, "saved");
}

static gboolean
has_copy_of (KraitLevelLibrary *self, const KraitLevelInfo *wanted)
{
  const GPtrArray *entries = krait_library_get_entries (KRAIT_LIBRARY (self));

  for (guint i = 0; i < entries->len; i++)
    {
      const KraitLevelInfo *info = krait_level_entry_get_info (entries->pdata[i]);

      if (g_strcmp0 (info->identity, wanted->identity) == 0 &&
          g_str_equal (info->title, wanted->title) && info->proven >= wanted->proven)
        return TRUE;
    }
  return FALSE;
}

void
krait_level_library_import (KraitLevelLibrary *self, KraitLevel *level)
{
  g_autofree char *id = krait_level_library_make_id (level);
  g_autoptr (KraitLevelEntry) entry = krait_level_entry_new (id, level, 0);

  if (!krait_library_is_loaded (KRAIT_LIBRARY (self)))
    {
      g_ptr_array_add (self->arrivals, krait_level_ref (level));
      krait_library_scan (KRAIT_LIBRARY (self));
    }
  else if (!has_copy_of (self, krait_level_entry_get_info (entry)))
    krait_level_library_save (self, id, level);
}

static void
import_arrivals (KraitLevelLibrary *self)
{
  for (guint i = 0; i < self->arrivals->len; i++)
    krait_level_library_import (self, self->arrivals->pdata[i]);
  g_ptr_array_set_size (self->arrivals, 0);
}

KraitLevelLibrary *
krait_level_library_new (const char *folder)
{
  return krait_library_new (KRAIT_TYPE_LEVEL_LIBRARY, folder);
}

static char *
to_text (gpointer level, const char *path, GError **error)
{
  return krait_document_to_text (&(KraitDocument){ .level = level });
}

static const char *
get_id (gpointer entry)
{
  return krait_level_entry_get_id (entry);
}

static int
compare (gpointer a, gpointer b)
{
  gint64 first = krait_level_entry_get_modified (a), second = krait_level_entry_get_modified (b);

  if (first != second)
    return first > second ? -1 : 1;
  return strcmp (get_id (a), get_id (b));
}

static GPtrArray *
examine (KraitLibrary *self, const GArray *files, gboolean is_first_scan)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *path = g_build_filename (
          krait_library_get_folder (self), g_array_index (files, KraitDiskChange, i).name, NULL);

      g_ptr_array_add (entries, krait_level_entry_new_from_file (path));
    }
  return entries;
}

static void
krait_level_library_finalize (GObject *object)
{
  g_ptr_array_unref (KRAIT_LEVEL_LIBRARY (object)->arrivals);
  G_OBJECT_CLASS (krait_level_library_parent_class)->finalize (object);
}

static void
krait_level_library_class_init (KraitLevelLibraryClass *klass)
{
  KraitLibraryClass *library_class = KRAIT_LIBRARY_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = krait_level_library_finalize;
  library_class->suffix = KRAIT_LEVEL_SUFFIX;
  library_class->format =
      (KraitDiskFormat){ (GBoxedCopyFunc) krait_level_ref, (GDestroyNotify) krait_level_unref,
                         to_text, .keeps_both = TRUE };
  library_class->get_id = get_id;
  library_class->compare = compare;
  library_class->examine = examine;
  g_signal_new ("saved", KRAIT_TYPE_LEVEL_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
krait_level_library_init (KraitLevelLibrary *self)
{
  self->arrivals = g_ptr_array_new_with_free_func ((GDestroyNotify) krait_level_unref);
  g_signal_connect (self, "loaded", G_CALLBACK (import_arrivals), NULL);
}
