/* Errors, and the mark on exported functions. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#if defined(G_OS_WIN32) && defined(DK_BUILDING)
#define DK_API __declspec (dllexport)
#elif defined(G_OS_WIN32)
#define DK_API
#else
#define DK_API __attribute__ ((visibility ("default")))
#endif

#define DK_ERROR (dk_error_quark ())

/** Cancelling gives G_IO_ERROR_CANCELLED, and an unreadable file GIO's own error. */
typedef enum
{
  DK_ERROR_INVALID, /* a value that means nothing, such as NaN */
  DK_ERROR_FORMAT,  /* a malformed file or text */
  DK_ERROR_LIMIT,   /* input past a limit in docs/limits.md */
  DK_ERROR_MEMORY,
} DkError;

/** The domain of the library's own errors. */
DK_API GQuark dk_error_quark (void);

G_END_DECLS
