/* Marks for Sysprof's timeline. They do nothing in a build without sysprof-capture. */

#pragma once

#include "krait-frame.h"

/* Sysprof started this process, and is listening. */
gboolean krait_marks_are_wanted (void);

/* @origin_us is the monotonic time that the frame's own counts from. */
void krait_marks_add_frame (const KraitFrame *frame, gint64 origin_us);
