/* The commands of krait-tool. Each takes its own arguments, and returns the exit status. */

#pragma once

#include <glib.h>

enum
{
  TOOL_GOOD,
  TOOL_INVALID,
  TOOL_WRONG_USAGE,
};

/* @context has the command's synopsis, and no options yet. */
typedef int (*ToolCommand) (GOptionContext *context, int argc, char **argv);

int tool_check (GOptionContext *context, int argc, char **argv);
int tool_code (GOptionContext *context, int argc, char **argv);
int tool_convert (GOptionContext *context, int argc, char **argv);
int tool_profile (GOptionContext *context, int argc, char **argv);
int tool_run (GOptionContext *context, int argc, char **argv);

/* Parses the options, and leaves @min to @max operands in *@argv, from index 1. */
gboolean tool_parse (GOptionContext *context, int *argc, char ***argv, int min, int max,
                     GError **error);

/* Prints @message as one line on standard error. */
void tool_warn (const char *message);

/* Prints @error, and returns the exit status for it. */
int tool_fail (const GError *error);

/* Writes to a file or to "-". Errors name it. */
gboolean tool_write_text (const char *path, const char *text, GError **error);

/* Writes to standard output, and returns the exit status. */
int tool_print (const char *text);

/* Fails if writing to @out would replace the file @in. Either may be NULL. */
gboolean tool_check_apart (const char *in, const char *out, GError **error);
