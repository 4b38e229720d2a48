/* A job's or a filter's options are several tables, each describing one part of its settings. */
#pragma once

#include <deckle/deckle.h>
#include <stdbool.h>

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

/* Steps through the options of a list of sections.  Start with only `sections` set. */
typedef struct
{
  const DkSection *sections;
  const DkSection *section;
  const DkOptionTable *table;
  const DkOption *option;
} DkOptionIter;

bool dk_option_iter_next (DkOptionIter *iter);

/* Moves on to the next option of this @name.  Returns false if there is none. */
bool dk_option_iter_find (DkOptionIter *iter, const char *name);

/* Whether an earlier table has the option too, as with the seed.  It is still one argument. */
bool dk_option_iter_is_repeat (const DkOptionIter *iter);

/* The part of all the @settings that the option's table describes. */
static inline void *
dk_option_iter_get_settings (const DkOptionIter *iter, const void *settings)
{
  return G_STRUCT_MEMBER_P (settings, iter->section->offset);
}

/* Whether @name is one of @names, which have spaces between them and may be NULL. */
bool dk_name_is_among (const char *name, const char *names);
