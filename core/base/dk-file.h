/* A whole file in memory, within the size limit. */
#pragma once

#include <gio/gio.h>

/* Unpacks gzip.  A zero byte follows the data. */
GBytes *dk_file_load (GFile *file, GCancellable *cancellable, GError **error);

/* A new reference to @bytes or, if they are gzip, to what they hold. */
GBytes *dk_file_unpack (GBytes *bytes, GCancellable *cancellable, GError **error);

/* The same for a @stream, which is not unpacked. */
GBytes *dk_stream_read_all (GInputStream *stream, GCancellable *cancellable, GError **error);

/* The @bytes of the loaded file @name, if they are text.  That need not be valid UTF-8. */
const char *dk_bytes_get_text (GBytes *bytes, const char *name, GError **error);

/* The name to show in a message. */
char *dk_file_get_name (GFile *file);

/* The file that a link in @base names.  NULL for anything on another machine, such as "https://…"
 * or "\\host\…". */
GFile *dk_file_resolve_link (GFile *base, const char *name);
