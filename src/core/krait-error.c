#include "krait-error.h"

G_DEFINE_QUARK (krait_error, krait_error)
