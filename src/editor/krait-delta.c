#include "krait-delta.h"

#include "krait-pieces.h"
#include "krait-resize.h"

/* A run of cells takes a byte: its tile, or KEEP, and its length. A long one has a length of 0 and
 * four more bytes. */
#define TILE_BITS 3
#define KEEP ((1 << TILE_BITS) - 1)
#define MAX_SHORT_RUN (G_MAXUINT8 >> TILE_BITS)
G_STATIC_ASSERT (KRAIT_N_TILES <= KEEP);

typedef struct
{
  guint index;
  gboolean added; /* else removed */
  KraitPortal portal;
} PortalEdit;

struct KraitDelta
{
  KraitRect frame;
  KraitLevel *settings; /* without a board; NULL if they stay */
  guint8 *runs;
  gsize n_bytes;
  GArray *portal_edits; /* in the order in which to make them */
};

static gboolean
are_same_proof (const KraitProof *a, const KraitProof *b)
{
  return a == b || (a && b && a->seed == b->seed && g_str_equal (a->identity, b->identity) &&
                    g_str_equal (a->options, b->options) && g_str_equal (a->inputs, b->inputs));
}

static gboolean
have_same_settings (const KraitLevel *a, const KraitLevel *b)
{
  return g_str_equal (a->name, b->name) && g_str_equal (a->author, b->author) &&
         a->wrap == b->wrap && a->food == b->food && a->start_length == b->start_length &&
         memcmp (&a->pace, &b->pace, sizeof a->pace) == 0 &&
         memcmp (&a->goal, &b->goal, sizeof a->goal) == 0 && a->has_seed == b->has_seed &&
         a->seed == b->seed && a->mode == b->mode &&
         memcmp (a->medals, b->medals, sizeof a->medals) == 0 &&
         are_same_proof (a->proof, b->proof);
}

static gsize
count_same (const guint8 *a, const guint8 *b, gsize most)
{
  gsize count = 0;

  while (count + sizeof (guint64) <= most && memcmp (a + count, b + count, sizeof (guint64)) == 0)
    count += sizeof (guint64);
  while (count < most && a[count] == b[count])
    count++;
  return count;
}

static void
encode_tiles (KraitDelta *self, const guint8 *from, const guint8 *to, gsize area)
{
  guint8 *out = self->runs = g_malloc (area);

  for (gsize at = 0; at < area;)
    {
      guint8 tile = from[at] == to[at] ? KEEP : to[at];
      guint32 length =
          1 + count_same (tile == KEEP ? from + at + 1 : to + at, to + at + 1, area - at - 1);

      at += length;
      if (tile == KEEP && at == area)
        break;
      *out++ = tile | (length > MAX_SHORT_RUN ? 0 : length << TILE_BITS);
      if (length > MAX_SHORT_RUN)
        out = mempcpy (out, &length, sizeof length);
    }

  self->n_bytes = out - self->runs;
  out = g_memdup2 (self->runs, self->n_bytes);
  g_free (self->runs);
  self->runs = out;
}

static void
decode_tiles (const KraitDelta *self, guint8 *tiles)
{
  for (gsize at = 0; at < self->n_bytes;)
    {
      guint8 tile = self->runs[at] & KEEP;
      guint32 length = self->runs[at++] >> TILE_BITS;

      if (length == 0)
        {
          memcpy (&length, self->runs + at, sizeof length);
          at += sizeof length;
        }
      if (tile != KEEP)
        memset (tiles, tile, length);
      tiles += length;
    }
}

static void
encode_portals (KraitDelta *self, const KraitLevel *from, const KraitLevel *to)
{
  guint next = 0;

  self->portal_edits = g_array_new (FALSE, FALSE, sizeof (PortalEdit));
  for (guint i = 0; i < to->portals->len; i++)
    {
      PortalEdit edit = { i, TRUE, *krait_level_get_portal (to, i) };
      guint found = next;

      while (found < from->portals->len &&
             memcmp (krait_level_get_portal (from, found), &edit.portal, sizeof edit.portal) != 0)
        found++;
      if (found == from->portals->len)
        {
          g_array_append_val (self->portal_edits, edit);
          continue;
        }
      for (edit.added = FALSE; next++ < found;)
        g_array_append_val (self->portal_edits, edit);
    }

  for (PortalEdit edit = { to->portals->len }; next < from->portals->len; next++)
    g_array_append_val (self->portal_edits, edit);
}

KraitDelta *
krait_delta_new (const KraitLevel *from, const KraitLevel *to, KraitPoint corner)
{
  KraitRect frame = { corner.x, corner.y, to->width, to->height };
  g_autoptr (KraitLevel) framed = krait_resize (from, frame);
  g_autoptr (KraitDelta) self = g_new0 (KraitDelta, 1);

  self->frame = frame;
  self->settings = have_same_settings (from, to) ? NULL : krait_resize_blank (to, 0, 0);
  encode_tiles (self, framed->tiles, to->tiles, krait_level_get_area (to));
  encode_portals (self, framed, to);

  if (from->width == to->width && from->height == to->height && corner.x == 0 && corner.y == 0 &&
      !self->settings && self->n_bytes == 0 && self->portal_edits->len == 0)
    return NULL;
  return g_steal_pointer (&self);
}

void
krait_delta_free (KraitDelta *self)
{
  g_clear_pointer (&self->settings, krait_level_unref);
  g_array_unref (self->portal_edits);
  g_free (self->runs);
  g_free (self);
}

KraitLevel *
krait_delta_apply (const KraitDelta *self, const KraitLevel *from)
{
  KraitLevel source = self->settings ? *self->settings : *from;
  KraitLevel *to;

  source.width = from->width;
  source.height = from->height;
  source.tiles = from->tiles;
  source.portals = from->portals;
  to = krait_resize (&source, self->frame);

  decode_tiles (self, to->tiles);
  for (guint i = 0; i < self->portal_edits->len; i++)
    {
      const PortalEdit *edit = &g_array_index (self->portal_edits, PortalEdit, i);

      if (edit->added)
        g_array_insert_vals (to->portals, edit->index, &edit->portal, 1);
      else
        g_array_remove_index (to->portals, edit->index);
    }
  return to;
}

KraitPoint
krait_delta_get_corner (const KraitDelta *self)
{
  return (KraitPoint){ self->frame.x, self->frame.y };
}

gsize
krait_delta_get_size (const KraitDelta *self)
{
  return sizeof *self + self->n_bytes + self->portal_edits->len * sizeof (PortalEdit) +
         (self->settings ? sizeof (KraitLevel) : 0);
}
