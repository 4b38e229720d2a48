/* The version of these headers. */
#pragma once

#define DK_VERSION_MAJOR 0
#define DK_VERSION_MINOR 3
#define DK_VERSION_MICRO 0

/** True if the headers are of this version or a later one. */
#define DK_CHECK_VERSION(major, minor, micro)                                                      \
  (DK_VERSION_MAJOR * 1000000 + DK_VERSION_MINOR * 1000 + DK_VERSION_MICRO                         \
   >= (major) * 1000000 + (minor) * 1000 + (micro))
