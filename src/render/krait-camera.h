/* From a game's state to a scene: lays the board out in the room that it has, and has the game
 * describe what is then in sight. The window, thumbnails and exports each look through one. */

#pragma once

#include "krait-game.h"
#include "krait-layout.h"

typedef enum
{
  KRAIT_FRAMING_FOLLOW,   /* the whole board, or the part round its focus if that is too small */
  KRAIT_FRAMING_WHOLE,    /* the whole board, however small */
  KRAIT_FRAMING_CLOSE_UP, /* a few rows round the focus, which fill the room */
  KRAIT_FRAMING_RETRO,    /* on the retro screen, whatever the room */
} KraitFraming;

typedef struct
{
  const KraitState *state;
  double progress; /* from the state before the last tick, at 0, to this one, at 1 */
} KraitMoment;

/* Its user sets the first members, and may change them between looks. The rest start zeroed. */
typedef struct
{
  KraitFraming framing;
  int width, height; /* in device pixels */
  double scale;      /* device pixels to a logical one */
  gboolean is_calm;  /* no gliding between cells, and no effects */

  KraitLayout layout;
  KraitScene scene;
  const KraitScene *ghost; /* to lay under the scene, or NULL */

  /*< private >*/
  KraitScene ghost_scene;
  guint64 described;
} KraitCamera;

/* @ghost has no state if there is none. Returns whether the layout or the cells may have changed
 * since the last look; the sprites always may. */
gboolean krait_camera_look (KraitCamera *self, const KraitGame *game, KraitMoment live,
                            KraitMoment ghost);

static inline gboolean
krait_camera_look_at (KraitCamera *self, const KraitGame *game, const KraitState *state,
                      double progress)
{
  return krait_camera_look (self, game, (KraitMoment){ state, progress }, (KraitMoment){ NULL });
}

void krait_camera_clear (KraitCamera *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KraitCamera, krait_camera_clear)
