/* The one mapping between an option and a GValue.  Procedures' arguments, filters' properties,
 * records and presets all go through it.  A choice is its nick, and a parsed option its text. */
#pragma once

#include <deckle/deckle.h>
#include <gegl.h>
#include <stdbool.h>

/* For an option that has a member.  A choice is of the enum @choice_type or, with 0, a string. */
GParamSpec *dk_option_new_spec (const DkOption *option, GType choice_type, GParamFlags flags);

/* The index of the choice that has this @nick, or -1. */
int dk_option_find_choice (const DkOption *option, const char *nick);

/* How values become members. */
typedef struct
{
  const Babl *space;   /* that colours are wanted in */
  bool rounds_doubles; /* to floats, as an XCF file keeps a filter's */
  GData **owned;       /* gets whatever the members point to */
} DkValueReader;

/* Gives the option's member in @settings the @value.  Only a text that is parsed can fail. */
bool dk_option_store_value (const DkOption *option,
                            const GValue *value,
                            void *settings,
                            const DkValueReader *reader,
                            GError **error);

/* The text of @value in a key file. */
char *dk_value_to_text (const GValue *value);

/* Reads such a @text, or a word of a preset, into the unset @value.  Returns false if the option
 * cannot have that value. */
bool dk_option_parse_value (const DkOption *option, const char *text, GValue *value);

/* To within the rounding of floats and colours. */
bool dk_values_equal (const GValue *first, const GValue *second);

/* Whether the option's number grows with the picture. */
bool dk_option_is_length (const DkOption *option);

/* Makes @value that of a picture which is @factor times as large. */
void dk_option_scale_value (const DkOption *option, GValue *value, double factor);
