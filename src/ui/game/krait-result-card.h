/* How a run ended, whether it is a record, and what to do next. */

#pragma once

#include "krait-run.h"
#include "krait-session.h"

#include <gtk/gtk.h>

#define KRAIT_TYPE_RESULT_CARD (krait_result_card_get_type ())
G_DECLARE_FINAL_TYPE (KraitResultCard, krait_result_card, KRAIT, RESULT_CARD, GtkBox)

/* @best is the best other run in the table, and @ghost the one that was raced. Each may be NULL. */
GtkWidget *krait_result_card_new (KraitSession *session, KraitRun *best, const KraitReplay *ghost,
                                  gboolean is_kept);

/* Puts @widget above the buttons. If it has the class "suggested-action", Enter activates it. */
void krait_result_card_add (KraitResultCard *self, GtkWidget *widget);

/* A result as its table ranks it: a score, or a time. */
char *krait_result_format (const KraitResult *result, gboolean by_time);
