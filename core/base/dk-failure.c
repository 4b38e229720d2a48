#include "base/dk-failure.h"

GQuark
dk_error_quark (void)
{
  return g_quark_from_static_string ("deckle-error");
}

bool
dk_set_error (GError **error, DkError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (DK_ERROR, (int) code, format, arguments));
  va_end (arguments);
  return false;
}

bool
dk_fail_memory (GError **error)
{
  return dk_fail (error, DK_ERROR_MEMORY,
                  _ ("There is not enough memory. Try a smaller size or simpler artwork."));
}
