#include "common/dk-refusal.h"

bool
dk_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (DK_ERROR, DK_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return false;
}

bool
dk_refuse_for_memory (GError **error)
{
  return dk_refuse (error, _ ("There is not enough memory. Try a smaller size or simpler "
                              "artwork."));
}
