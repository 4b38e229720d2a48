#include "call/dk-option-text.h"

#include <math.h>

#define BRIGHTEST_COLOR 1e6

void
dk_option_write (const DkOption *option, const void *settings, GKeyFile *file, const char *group)
{
  const void *member = G_STRUCT_MEMBER_P (settings, option->offset);
  const DkColor *color = member;

  switch (option->kind)
    {
    case DK_OPTION_BOOLEAN:
      g_key_file_set_boolean (file, group, option->name, *(const gboolean *) member);
      break;
    case DK_OPTION_INT:
      g_key_file_set_integer (file, group, option->name, *(const int *) member);
      break;
    case DK_OPTION_DOUBLE:
      g_key_file_set_double (file, group, option->name, *(const double *) member);
      break;
    case DK_OPTION_CHOICE:
      g_key_file_set_string (file, group, option->name,
                             option->choices[*(const int *) member].nick);
      break;
    case DK_OPTION_COLOR:
      g_key_file_set_double_list (file, group, option->name,
                                  (double[]) { color->red, color->green, color->blue,
                                               color->alpha },
                                  4);
      break;
    case DK_OPTION_TEXT:
      g_key_file_set_string (file, group, option->name, *(const char *const *) member);
      break;
    default:
      break;
    }
}

void
dk_option_assign (const DkOption *option, void *settings, double value)
{
  if (option->kind == DK_OPTION_DOUBLE)
    G_STRUCT_MEMBER (double, settings, option->offset) = value;
  else
    G_STRUCT_MEMBER (int, settings, option->offset) = (int) value;
}

static bool
read_number (const DkOption *option, void *settings, GKeyFile *file, const char *group)
{
  g_autoptr (GError) error = NULL;
  double number = g_key_file_get_double (file, group, option->name, &error);

  if (error != NULL || !(number >= option->minimum && number <= option->maximum))
    return false;
  dk_option_assign (option, settings, number);
  return true;
}

static bool
read_color (const DkOption *option, DkColor *color, GKeyFile *file, const char *group)
{
  gsize count = 0;
  g_autofree double *numbers = g_key_file_get_double_list (file, group, option->name, &count, NULL);

  if (count != 4
      || !(fabs (numbers[0]) + fabs (numbers[1]) + fabs (numbers[2]) < BRIGHTEST_COLOR
           && numbers[3] >= 0 && numbers[3] <= 1))
    return false;
  *color =
    (DkColor) { (float) numbers[0], (float) numbers[1], (float) numbers[2], (float) numbers[3] };
  return true;
}

bool
dk_option_read (const DkOption *option,
                void *settings,
                GKeyFile *file,
                const char *group,
                GPtrArray *strings)
{
  if (option->kind > DK_OPTION_TEXT || !g_key_file_has_key (file, group, option->name, NULL))
    return true;

  void *member = G_STRUCT_MEMBER_P (settings, option->offset);
  g_autofree char *text = g_key_file_get_string (file, group, option->name, NULL);

  if (text == NULL)
    return false;
  switch (option->kind)
    {
    case DK_OPTION_BOOLEAN:
      *(gboolean *) member = g_str_equal (text, "true");
      return *(gboolean *) member || g_str_equal (text, "false");
    case DK_OPTION_CHOICE:
      *(int *) member = MAX (dk_option_find_choice (option, text), 0);
      return dk_option_find_choice (option, text) >= 0;
    case DK_OPTION_COLOR:
      return read_color (option, member, file, group);
    case DK_OPTION_TEXT:
      *(const char **) member = text;
      g_ptr_array_add (strings, g_steal_pointer (&text));
      return true;
    default:
      return read_number (option, settings, file, group);
    }
}

bool
dk_option_equal (const DkOption *option, const void *settings, const void *other)
{
  const void *first = G_STRUCT_MEMBER_P (settings, option->offset);
  const void *second = G_STRUCT_MEMBER_P (other, option->offset);
  const DkColor *a = first;
  const DkColor *b = second;

  switch (option->kind)
    {
    case DK_OPTION_DOUBLE:
      return (float) *(const double *) first == (float) *(const double *) second;
    case DK_OPTION_COLOR:
      return fabsf (a->red - b->red) + fabsf (a->green - b->green) + fabsf (a->blue - b->blue)
               + fabsf (a->alpha - b->alpha)
             < 0.002F;
    case DK_OPTION_TEXT:
      return g_str_equal (*(const char *const *) first, *(const char *const *) second);
    default:
      return option->kind > DK_OPTION_TEXT || *(const int *) first == *(const int *) second;
    }
}

void
dk_option_copy (const DkOption *option, const void *from, void *to)
{
  static const gsize sizes[] = { sizeof (gboolean), sizeof (int),     sizeof (double),
                                 sizeof (int),      sizeof (DkColor), sizeof (char *) };

  if (option->kind <= DK_OPTION_TEXT)
    memcpy (G_STRUCT_MEMBER_P (to, option->offset), G_STRUCT_MEMBER_P (from, option->offset),
            sizes[option->kind]);
}
