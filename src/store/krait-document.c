#include "krait-document.h"

#include "krait-error.h"
#include "krait-files.h"
#include "krait-input-script.h"
#include "krait-json.h"
#include "krait-level-file.h"
#include "krait-level-text.h"
#include "krait-replay-file.h"
#include "krait-share-code.h"

#include <glib/gi18n.h>

gboolean
krait_document_parse_json (KraitDocument *self, const char *text, GError **error)
{
  static const char *const formats[] = { KRAIT_LEVEL_FORMAT, KRAIT_REPLAY_FORMAT, NULL };
  g_autoptr (JsonObject) object = krait_json_parse (text, error);
  int format = object ? krait_json_match_word (krait_json_find (object, "format"), formats) : -1;

  if (format == 0)
    self->level = krait_level_from_json (object, error);
  else if (format == 1)
    self->replay = krait_replay_from_json (object, error);
  else if (object)
    g_set_error (error, KRAIT_ERROR, KRAIT_ERROR_INVALID,
                 _ ("It is neither a level nor a replay: “format” must be “%s” or “%s”"),
                 formats[0], formats[1]);
  return self->level || self->replay;
}

/* A map takes its name from @path, unless that is NULL. */
static gboolean
parse (KraitDocument *self, const char *text, const char *path, GError **error)
{
  char first = text[strspn (text, " \t\r\n")];

  if (first == '\0')
    return krait_fail (error, KRAIT_ERROR_INVALID, _ ("It is empty"));
  if (first != '{' && strcasestr (text, KRAIT_CODE_SCHEME))
    return krait_share_code_read (self, text, error);
  if (first == '{' || first == '[' || strstr (text, "\"format\""))
    return krait_document_parse_json (self, text, error);

  self->level = krait_level_from_text (text, error);
  if (self->level && path)
    krait_level_name_after_file (self->level, path);
  return self->level != NULL;
}

gboolean
krait_document_parse (KraitDocument *self, const char *text, GError **error)
{
  *self = (KraitDocument){ NULL };
  if (strlen (text) > KRAIT_MAX_FILE_BYTES)
    return krait_files_fail_too_large (KRAIT_MAX_FILE_MIB, error);
  return parse (self, text, NULL, error);
}

gboolean
krait_document_load (KraitDocument *self, const char *source, GError **error)
{
  g_autofree char *text =
      krait_files_is_code (source) ? g_strdup (source) : krait_files_read_text (source, error);

  *self = (KraitDocument){ NULL };
  if (text && parse (self, text, source, error))
    return TRUE;
  krait_files_prefix_error (error, source);
  return FALSE;
}

JsonObject *
krait_document_to_json (const KraitDocument *self)
{
  return self->replay ? krait_replay_to_json (self->replay) : krait_level_to_json (self->level);
}

char *
krait_document_to_text (const KraitDocument *self)
{
  g_autoptr (JsonObject) object = krait_document_to_json (self);
  g_autofree char *pretty = krait_json_to_text (object, TRUE);

  /* Indenting must not take a file over the limit. */
  return strlen (pretty) <= KRAIT_MAX_FILE_BYTES ? g_steal_pointer (&pretty)
                                                 : krait_json_to_text (object, FALSE);
}

char *
krait_document_to_plain_text (const KraitDocument *self)
{
  return self->replay ? krait_input_script_write (self->replay)
                      : krait_level_to_text_map (self->level);
}

KraitLevel *
krait_document_get_level (const KraitDocument *self)
{
  return self->replay ? self->replay->setup.level : self->level;
}

KraitDocument
krait_document_ref (const KraitDocument *self)
{
  return (KraitDocument){ self->level ? krait_level_ref (self->level) : NULL,
                          self->replay ? krait_replay_ref (self->replay) : NULL };
}

void
krait_document_clear (KraitDocument *self)
{
  g_clear_pointer (&self->level, krait_level_unref);
  g_clear_pointer (&self->replay, krait_replay_unref);
}
