/* The board in live play. Its signal "finished" comes when a result is shown, with the run's
 * KraitReplay and the KraitResultCard, to which handlers may add. */

#pragma once

#include "krait-window.h"

/* The page keeps its own copies of all of this. */
typedef struct
{
  const KraitSetup *setup; /* prepared; NULL to take that of `from` or `ghost` */
  KraitMarks marks;        /* with KRAIT_MARK_AUTOPILOT, it plays */

  KraitReplay *from; /* go on from this, after from_ticks */
  guint32 from_ticks;
  const char *id; /* `from` is this stored run, and is continued; otherwise it is taken over */

  KraitReplay *ghost;
  gboolean is_test; /* nothing is kept, and Escape leaves */
} KraitPlayRequest;

#define KRAIT_TYPE_GAME_PAGE (krait_game_page_get_type ())
G_DECLARE_FINAL_TYPE (KraitGamePage, krait_game_page, KRAIT, GAME_PAGE, GtkBox)

/* Pushes a new page on @window. The replays in @request verify. */
KraitGamePage *krait_game_page_open (KraitWindow *window, const KraitPlayRequest *request);

/* Says what the level is about, above the board, in place of the card that would cover it. */
void krait_game_page_brief (KraitGamePage *self, const char *subtitle, const char *text);

/* As if the player had pressed the key of @action. */
void krait_game_page_press (KraitGamePage *self, guint action);

/* The latest attempt so far. It can still be read in a handler of "unmap". */
KraitReplay *krait_game_page_get_replay (KraitGamePage *self);
