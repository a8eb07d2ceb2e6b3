#include "krait-sandbox.h"

/* As Flatpak 1.16 mounts them, with two folders granted. */
static const char mountinfo[] =
    "1 0 0:50 /newroot / rw,nosuid - tmpfs tmpfs rw\n"
    "2 1 8:1 /var/lib/flatpak/runtime/files /usr ro master:1 - ext4 /dev/sda1 rw\n"
    "3 1 0:40 /.flatpak/" KRAIT_APP_ID "/tmp /tmp rw - tmpfs tmpfs rw,mode=700\n"
    "4 1 0:51 / /dev rw - tmpfs tmpfs rw,mode=755\n"
    "5 1 8:1 /home/a/.var/app/k /home/a/.var/app/k rw - ext4 /dev/sda1 rw\n"
    "6 1 8:1 /home/a/My\\040Games /home/a/My\\040Games rw - ext4 /dev/sda1 rw\n"
    "7 3 0:30 /granted /tmp/granted rw - tmpfs tmpfs rw,mode=755\n"
    "8 1 0:60 /by-app/k /run/flatpak/doc rw - fuse.portal portal rw\n";

static void
test_scratch (void)
{
  const char *const scratch[] = {
    "/", "/home/a", "/home/a/My Games 2", "/tmp", "/tmp/a", "/dev/shm"
  };
  const char *const lasting[] = { "/home/a/My Games",        "/home/a/My Games/b",  "/tmp/granted",
                                  "/home/a/.var/app/k/data", "/run/flatpak/doc/1f", "/usr/bin" };

  for (guint i = 0; i < G_N_ELEMENTS (scratch); i++)
    g_assert_true (krait_sandbox_is_scratch (mountinfo, scratch[i]));
  for (guint i = 0; i < G_N_ELEMENTS (lasting); i++)
    g_assert_false (krait_sandbox_is_scratch (mountinfo, lasting[i]));
}

static void
test_host_tmp_covers_the_private_one (void)
{
  g_autofree char *granted =
      g_strconcat (mountinfo, "9 3 0:30 / /tmp rw - tmpfs tmpfs rw,size=8k\n", NULL);

  g_assert_false (krait_sandbox_is_scratch (granted, "/tmp/a"));
}

static void
test_grants (void)
{
  const struct
  {
    const char *path;
    gboolean read_only;
    const char *grant;
  } cases[] = {
    { "/home/a/run.gif", FALSE, "--filesystem='/home/a'" },
    { "/home/a/b/../run.gif", TRUE, "--filesystem='/home/a':ro" },
    { "/it's 1:0/run.gif", FALSE, "--filesystem='/it'\\''s 1\\:0'" },
    { "run.gif", FALSE, "--filesystem=\"$PWD\"" },
    { "runs/run.gif", TRUE, "--filesystem=\"$PWD\":ro" },
    { "../run.gif", TRUE, "--filesystem=host:ro" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *grant = krait_sandbox_dup_grant (cases[i].path, cases[i].read_only);

      g_assert_cmpstr (grant, ==, cases[i].grant);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sandbox/scratch", test_scratch);
  g_test_add_func ("/sandbox/host-tmp-covers-the-private-one",
                   test_host_tmp_covers_the_private_one);
  g_test_add_func ("/sandbox/grants", test_grants);
  return g_test_run ();
}
