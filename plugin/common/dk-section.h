/* A job's or a filter's options are several tables, each describing one part of its settings. */
#pragma once

#include <math.h>

#include "common/dk-refusal.h"

typedef struct
{
  const DkOptionTable *(*get_table) (void); /* NULL ends a list */
  gsize offset; /* of the struct that the table describes, within the settings */
} DkSection;

/* Defines the function that returns the table of these @rows. */
#define DK_DEFINE_TABLE(function, rows)                                                            \
  const DkOptionTable *function (void)                                                             \
  {                                                                                                \
    static const DkOptionTable table = DK_OPTION_TABLE (rows);                                     \
    return &table;                                                                                 \
  }

/* XCF files keep a filter's doubles as floats, which must not change its pixels. */
static inline double
dk_option_round_for_storage (const DkOption *option, double value)
{
  double stored = (float) value;

  return CLAMP (stored, option->minimum, option->maximum);
}

/* Whether the option's value follows a scaling of the picture. */
static inline bool
dk_option_is_length (const DkOption *option)
{
  return option->unit == DK_UNIT_PIXELS || option->unit == DK_UNIT_PIXELS_PER_INCH;
}

/* Multiplies the option's value in @settings, if it is a length. */
static inline void
dk_option_scale (const DkOption *option, void *settings, double factor)
{
  void *member = G_STRUCT_MEMBER_P (settings, option->offset);

  if (!dk_option_is_length (option))
    return;

  double length = factor * (option->kind == DK_OPTION_INT ? *(int *) member : *(double *) member);

  length = CLAMP (length, option->minimum, option->maximum);
  if (option->kind == DK_OPTION_INT)
    *(int *) member = (int) lround (length);
  else
    *(double *) member = length;
}

/* The index of the choice that has this @nick, or -1. */
static inline int
dk_option_find_choice (const DkOption *option, const char *nick)
{
  for (int i = 0; option->choices[i].nick != NULL; i++)
    if (g_strcmp0 (option->choices[i].nick, nick) == 0)
      return i;
  return -1;
}
