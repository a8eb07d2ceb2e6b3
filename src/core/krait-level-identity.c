/* A level's identity, and the proof that is bound to it. */

#include "krait-level.h"

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* Neither the order of the portals nor that of a two-way portal's ends is part of the layout. */
static void
append_portals (const KraitLevel *self, GString *text)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < self->portals->len; i++)
    {
      const KraitPortal *portal = &g_array_index (self->portals, KraitPortal, i);
      guint32 from = krait_level_index (self, portal->from);
      guint32 to = portal->kind == KRAIT_PORTAL_RANDOM ? 0 : krait_level_index (self, portal->to);
      gboolean swap = portal->kind == KRAIT_PORTAL_TWO_WAY && to < from;

      g_ptr_array_add (lines, g_strdup_printf ("portal %u %u %u\n", portal->kind, swap ? to : from,
                                               swap ? from : to));
    }

  g_ptr_array_sort (lines, compare_lines);
  for (guint i = 0; i < lines->len; i++)
    g_string_append (text, lines->pdata[i]);
}

char *
krait_level_dup_identity (const KraitLevel *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gsize area = krait_level_get_area (self);
  gsize header;

  g_string_printf (text, "size %d %d\nwrap %d\nfood %d\nlength %d\npace %d %d %d\ngoal %u %d\n",
                   self->width, self->height, self->wrap != FALSE, self->food, self->start_length,
                   self->pace.start_ms, self->pace.step_ms, self->pace.floor_ms, self->goal.kind,
                   self->goal.amount);
  if (self->mode != KRAIT_MODE_PLAIN)
    g_string_append_printf (text, "mode %s\n", krait_modes[self->mode].id);
  if (self->has_seed)
    g_string_append_printf (text, "seed %" G_GUINT64_FORMAT "\n", self->seed);
  append_portals (self, text);

  header = text->len;
  g_string_set_size (text, header + area);
  for (gsize i = 0; i < area; i++)
    text->str[header + i] = KRAIT_TILE_CHARACTERS[self->tiles[i]];

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, (gssize) text->len);
}

const KraitProof *
krait_level_get_proof (const KraitLevel *self)
{
  g_autofree char *identity = self->proof ? krait_level_dup_identity (self) : NULL;

  return identity && g_str_equal (identity, self->proof->identity) ? self->proof : NULL;
}

void
krait_level_set_proof (KraitLevel *self, KraitProof *proof)
{
  KraitProof *kept = proof ? krait_proof_ref (proof) : NULL;

  g_clear_pointer (&self->proof, krait_proof_unref);
  self->proof = kept;
}

KraitProof *
krait_proof_new (void)
{
  return g_atomic_rc_box_new0 (KraitProof);
}

KraitProof *
krait_proof_ref (KraitProof *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_proof (gpointer data)
{
  KraitProof *self = data;

  g_free (self->identity);
  g_free (self->options);
  g_free (self->inputs);
}

void
krait_proof_unref (KraitProof *self)
{
  g_atomic_rc_box_release_full (self, clear_proof);
}
