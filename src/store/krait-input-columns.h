/* A list of inputs dealt into columns of like numbers, so that each column compresses by its own
 * statistics; see docs/sharing.md. */

#pragma once

#include "krait-game.h"

/* Returns a GString for each column, and appends the size of each to @sizes. */
GPtrArray *krait_input_columns_write (const KraitGame *game, const GArray *inputs, GString *sizes);

/* @data is the sizes and then the columns. Appends to @inputs. */
gboolean krait_input_columns_read (const KraitSetup *setup, const guint8 *data, gsize size,
                                   GArray *inputs, GError **error);
