/* Whatever a player opens: a level or a replay, told apart by content. */

#pragma once

#include "krait-replay.h"

#include <json-glib/json-glib.h>

/* Exactly one member is set. */
typedef struct
{
  KraitLevel *level;
  KraitReplay *replay;
} KraitDocument;

/* @text is JSON, a map, or anything with a share code in it. */
gboolean krait_document_parse (KraitDocument *self, const char *text, GError **error);
gboolean krait_document_parse_json (KraitDocument *self, const char *text, GError **error);

/* @source is a path, "-" or a share code. Errors name it. */
gboolean krait_document_load (KraitDocument *self, const char *source, GError **error);

JsonObject *krait_document_to_json (const KraitDocument *self);

/* The contents of its file. */
char *krait_document_to_text (const KraitDocument *self);

/* A level's text map, or a replay's input script. */
char *krait_document_to_plain_text (const KraitDocument *self);

/* The level itself, or the one that the replay lends; NULL for a game without levels. */
KraitLevel *krait_document_get_level (const KraitDocument *self);

/* Another hold on the same level or replay. */
KraitDocument krait_document_ref (const KraitDocument *self);
void krait_document_clear (KraitDocument *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KraitDocument, krait_document_clear)
