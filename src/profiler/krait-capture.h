/* A series of frames, and what they were drawn on. */

#pragma once

#include "krait-frame.h"

#include <json-glib/json-glib.h>

#define KRAIT_CAPTURE_MAX_MIB 256

/* Few enough to fit in a file of that size. */
#define KRAIT_CAPTURE_MAX_FRAMES 1500000

/* The history that the panel keeps. */
#define KRAIT_CAPTURE_LIVE_FRAMES 8192

/* Empty or 0 where unknown. */
typedef struct
{
  char renderer[48];
  char gtk_version[24];
  guint32 width, height;
  float scale;
  float refresh_hz;
} KraitDisplayInfo;

void krait_display_info_add_members (const KraitDisplayInfo *self, JsonObject *object);

typedef struct
{
  KraitDisplayInfo display;
  KraitFrame *ring;
  guint capacity, first, length;
} KraitCapture;

/* All its memory is reserved now, and touched only as frames come. */
KraitCapture *krait_capture_new (guint capacity);
void krait_capture_free (KraitCapture *self);

KraitCapture *krait_capture_copy (const KraitCapture *self);

/* Once it is full, the oldest frame makes way. */
void krait_capture_add (KraitCapture *self, const KraitFrame *frame);

static inline KraitFrame *
krait_capture_get (const KraitCapture *self, guint index)
{
  guint slot = self->first + index;

  return &self->ring[slot < self->capacity ? slot : slot - self->capacity];
}

/* Sets up to @n_indices to the stutters, the longest first. Returns how many. */
guint krait_capture_find_stutters (const KraitCapture *self, guint *indices, guint n_indices);

/* Reads CSV. Errors name the file. */
KraitCapture *krait_capture_load (const char *path, GError **error);

/* Writes Trace Event JSON if @path ends in .json, else CSV. Errors name the file. */
gboolean krait_capture_save (const KraitCapture *self, const char *path, GError **error);

/* Fails as saving would, and leaves the file as it is. */
gboolean krait_capture_check_path (const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KraitCapture, krait_capture_free)
