/* Asks for a capture's file, and reads or writes it off the main thread. Reports its own errors. */

#pragma once

#include "krait-summary.h"
#include "krait-window.h"

typedef struct
{
  char *name;
  KraitCapture *capture;
  KraitSummary summary;
} KraitOpenCapture;

void krait_open_capture_free (KraitOpenCapture *self);

/* Takes @capture. Not called once @widget has left its window. */
typedef void (*KraitCaptureOpened) (GtkWidget *widget, KraitOpenCapture *capture);

void krait_capture_files_open (GtkWidget *widget, KraitCaptureOpened opened);

/* Saves @capture as it is now. @ending is "csv" or "json". */
void krait_capture_files_export (KraitWindow *window, const KraitCapture *capture,
                                 const char *ending);
