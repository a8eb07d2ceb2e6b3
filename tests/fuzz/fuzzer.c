/* libFuzzer's way into the target that FUZZ_TARGET names; see tests/fuzz/run. */

#include "krait-session.h"
#include "targets.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap gives these their names */
gboolean __real_krait_session_is_over (const KraitSession *session);
gboolean __wrap_krait_session_is_over (const KraitSession *session);

/* A level's proof may circle for 24 hours of play, which would take most of a fuzzer's time. */
gboolean
__wrap_krait_session_is_over (const KraitSession *session)
{
  return __real_krait_session_is_over (session) ||
         krait_session_get_sim (session)->state->ticks >= FUZZ_MAX_TICKS;
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* Puts the target's seeds into the corpus, which is the last argument. */
int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  g_autoptr (GPtrArray) seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  const char *corpus = (*argv)[*argc - 1];

  if (g_file_test (corpus, G_FILE_TEST_IS_DIR))
    fuzz_find_target (g_getenv ("FUZZ_TARGET"))->add_seeds (seeds);
  for (guint i = 0; i < seeds->len; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/seed-%u", corpus, i);
      gsize size;
      const char *data = g_bytes_get_data (seeds->pdata[i], &size);

      g_assert_true (g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE,
                                               0666, NULL));
    }
  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  fuzz_find_target (g_getenv ("FUZZ_TARGET"))->read (bytes);
  return 0;
}
