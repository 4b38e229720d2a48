#include "svg/load/dk-svg-reader.h"

#include "svg/load/dk-svg-cascade.h"
#include "svg/load/dk-svg-document.h"

enum
{
  MAX_WARNINGS = 100,
  MAX_WARNING_LENGTH = 300,
  MAX_VALUE_LENGTH = 80,
};

void
dk_svg_reader_init (DkSvgReader *reader,
                    DkSvgTree *tree,
                    GPtrArray *warnings,
                    DkLinkScope *links,
                    GCancellable *cancellable)
{
  *reader = (DkSvgReader) { tree,
                            warnings,
                            links,
                            cancellable,
                            .strings = g_string_chunk_new (4096),
                            .fonts = dk_fonts_new (),
                            .documents = g_ptr_array_new_with_free_func (
                              (GDestroyNotify) dk_svg_document_free),
                            .linked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                             (GDestroyNotify) dk_svg_linked_free),
                            .path = dk_path_new (),
                            .work = DK_MAX_COPIES,
                            .substitute_scale = 1 };
  reader->cascade = dk_svg_cascade_new (reader);
}

void
dk_svg_reader_clear (DkSvgReader *reader)
{
  g_clear_error (&reader->error);
  g_hash_table_unref (reader->linked);
  g_ptr_array_unref (reader->documents);
  dk_svg_cascade_free (reader->cascade);
  dk_fonts_free (reader->fonts);
  dk_path_free (reader->path);
  g_string_chunk_free (reader->strings);
  dk_arena_clear (&reader->arena);
}

void
dk_svg_warn (DkSvgReader *reader, const char *format, ...)
{
  va_list arguments;

  if (reader->warnings->len >= MAX_WARNINGS)
    return;
  va_start (arguments, format);

  g_autofree char *whole = g_strdup_vprintf (format, arguments);
  g_autofree char *valid = g_utf8_make_valid (whole, -1);
  g_autofree char *text =
    g_utf8_substring (valid, 0, MIN (g_utf8_strlen (valid, -1), MAX_WARNING_LENGTH));

  va_end (arguments);
  if (!g_ptr_array_find_with_equal_func (reader->warnings, text, g_str_equal, NULL))
    g_ptr_array_add (reader->warnings, g_steal_pointer (&text));
}

void
dk_svg_warn_of_animation (DkSvgReader *reader)
{
  dk_svg_warn (reader,
               _ ("Animation is left out, and the picture is drawn as it stands without it."));
}

void
dk_svg_warn_of_rule (DkSvgReader *reader, const char *start)
{
  dk_svg_warn (reader, _ ("The CSS rule “%s” is left out."), start);
}

void
dk_svg_warn_of_value (DkSvgReader *reader, const char *name, const char *value)
{
  g_autofree char *text = g_strdup_printf ("%s%s%.*s", name != NULL ? name : "",
                                           name != NULL ? ": " : "", MAX_VALUE_LENGTH, value);

  dk_svg_warn (reader, _ ("“%s” is left out, because it is not understood."), text);
}

void
dk_svg_locate_error (DkSvgReader *reader, const DkElement *element)
{
  g_prefix_error (&reader->error, _ ("“%s”, line %d: %s"),
                  dk_svg_get_notes (element)->document->name, element->line, "");
}

bool
dk_svg_charge (DkSvgReader *reader, double work)
{
  if (reader->error != NULL
      || g_cancellable_set_error_if_cancelled (reader->cancellable, &reader->error))
    return false;
  if (reader->tree->failed)
    return dk_fail_memory (&reader->error);
  reader->work -= work;
  return reader->work >= 0
         || dk_fail (&reader->error, DK_ERROR_LIMIT,
                     _ ("The picture’s references make more than %d copies of its elements."),
                     DK_MAX_COPIES);
}

void *
dk_svg_keep (DkSvgReader *reader, const void *data, gsize size)
{
  void *copy = dk_arena_copy (&reader->arena, data, size);

  reader->tree->failed |= copy == NULL;
  return copy;
}

const char *
dk_svg_keep_string (DkSvgReader *reader, const char *text)
{
  return g_string_chunk_insert_const (reader->strings, text);
}
