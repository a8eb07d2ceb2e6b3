/* The fuzzer's targets without the fuzzer: on their seeds, and on what it once found. */

#include "targets.h"

static void
test_seeds (gconstpointer data)
{
  const FuzzTarget *target = data;
  g_autoptr (GPtrArray) seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  target->add_seeds (seeds);
  g_assert_cmpuint (seeds->len, >, 0);
  for (guint i = 0; i < seeds->len; i++)
    g_assert_true (target->read (seeds->pdata[i]));
}

static void
test_findings (void)
{
  static const struct
  {
    const char *target, *input;
    gboolean accepted;
  } findings[] = {
    /* json-glib leaked the string. */
    { "replay", "{\"inputs\":\"A\\ud801\\u001b\"}", FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (findings); i++)
    {
      g_autoptr (GBytes) input = g_bytes_new_static (findings[i].input, strlen (findings[i].input));

      g_assert_cmpint (fuzz_find_target (findings[i].target)->read (input), ==,
                       findings[i].accepted);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const FuzzTarget *target = fuzz_targets; target->name; target++)
    {
      g_autofree char *path = g_strdup_printf ("/fuzz/%s/accepts-its-seeds", target->name);

      g_test_add_data_func (path, target, test_seeds);
    }
  g_test_add_func ("/fuzz/findings", test_findings);
  return g_test_run ();
}
