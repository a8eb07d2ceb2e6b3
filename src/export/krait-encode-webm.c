#include "krait-encoder.h"
#include "krait-film.h"

#include <glib/gi18n.h>
#include <gst/app/gstappsrc.h>

#define FRAMES_PER_SECOND 30
#define QUEUED_FRAMES 4
#define POLL_TIME (2 * GST_MSECOND)

#if G_BYTE_ORDER == G_LITTLE_ENDIAN
#define CAIRO_LAYOUT "BGRx"
#else
#define CAIRO_LAYOUT "xRGB"
#endif

typedef struct
{
  GstAppSrc *source;
  GstBus *bus;
} Video;

static GstElement *
create_pipeline (cairo_surface_t *image, int fd, GError **error)
{
  g_autofree char *description =
      g_strdup_printf ("appsrc name=source format=time"
                       " ! video/x-raw,format=" CAIRO_LAYOUT ",width=%d,height=%d,framerate=%d/1"
                       " ! videoconvert dither=none ! video/x-raw,format=I420,colorimetry=bt601"
                       " ! queue max-size-buffers=2"
                       " ! vp8enc deadline=1 cpu-used=-8 static-threshold=1 keyframe-max-dist=300"
                       "   target-bitrate=20000000 min-quantizer=4 max-quantizer=4"
                       " ! webmmux ! fdsink fd=%d sync=false",
                       cairo_image_surface_get_width (image),
                       cairo_image_surface_get_height (image), FRAMES_PER_SECOND, fd);
  GstElement *pipeline = NULL;

  if (gst_init_check (NULL, NULL, error))
    pipeline = gst_parse_launch_full (description, NULL, GST_PARSE_FLAG_FATAL_ERRORS, error);
  if (!pipeline)
    g_prefix_error_literal (error, _ ("WebM needs GStreamer’s “base” and “good” plug-ins: "));
  return pipeline ? gst_object_ref_sink (pipeline) : NULL;
}

/* Waits for the end of the video, or an error. Returns FALSE on an error. */
static gboolean
watch (const Video *self, GstClockTime timeout, GError **error)
{
  g_autoptr (GstMessage) message =
      gst_bus_timed_pop_filtered (self->bus, timeout, GST_MESSAGE_ERROR | GST_MESSAGE_EOS);
  g_autoptr (GError) cause = NULL;
  g_autofree char *details = NULL;

  if (!message || GST_MESSAGE_TYPE (message) == GST_MESSAGE_EOS)
    return TRUE;

  /* The details give a place in GStreamer's source, and then what the system said. */
  gst_message_parse_error (message, &cause, &details);
  g_set_error (error, cause->domain, cause->code, "%s%s", cause->message,
               details ? strchrnul (details, '\n') : "");
  return FALSE;
}

static gboolean
push_frame (const Video *self, cairo_surface_t *image, guint frame, GError **error)
{
  gsize size =
      (gsize) cairo_image_surface_get_stride (image) * cairo_image_surface_get_height (image);
  GstBuffer *buffer;

  /* A source that blocks when it is full would never wake if the pipeline failed. */
  while (gst_app_src_get_current_level_bytes (self->source) >= QUEUED_FRAMES * size)
    if (!watch (self, POLL_TIME, error))
      return FALSE;

  buffer = gst_buffer_new_memdup (cairo_image_surface_get_data (image), size);
  GST_BUFFER_PTS (buffer) = frame * GST_SECOND / FRAMES_PER_SECOND;
  GST_BUFFER_DURATION (buffer) = GST_SECOND / FRAMES_PER_SECOND;
  gst_app_src_push_buffer (self->source, buffer);
  return watch (self, 0, error);
}

static gboolean
push_frames (const Video *self, const KraitEncoding *encoding, KraitFilm *film, GError **error)
{
  guint n_frames = krait_film_count_frames (film, FRAMES_PER_SECOND);

  for (guint i = 0; i < n_frames; i++)
    {
      krait_film_show_frame (film, i, FRAMES_PER_SECOND);
      if (!krait_encoding_proceed (encoding, i, n_frames, error) ||
          !push_frame (self, krait_film_get_image (film), i, error))
        return FALSE;
    }

  gst_app_src_end_of_stream (self->source);
  return watch (self, GST_CLOCK_TIME_NONE, error);
}

gboolean
krait_encode_webm (const KraitEncoding *encoding, GError **error)
{
  g_autoptr (KraitFilm) film = krait_film_new (encoding->document.replay, &encoding->options);
  g_autoptr (GstElement) pipeline =
      create_pipeline (krait_film_get_image (film), encoding->fd, error);
  g_autoptr (GstElement) source = NULL;
  g_autoptr (GstBus) bus = NULL;
  gboolean done;

  if (!pipeline)
    return FALSE;

  source = gst_bin_get_by_name (GST_BIN (pipeline), "source");
  bus = gst_element_get_bus (pipeline);
  gst_element_set_state (pipeline, GST_STATE_PLAYING);
  done = push_frames (&(Video){ GST_APP_SRC (source), bus }, encoding, film, error);
  gst_element_set_state (pipeline, GST_STATE_NULL);
  return done;
}
