/* Tables that describe settings structs, one row for each option.  A program can build its
 * arguments, controls and help from them, and describe settings of its own in the same way.
 *
 * Labels and help are in English; the gettext domain "deckle" translates them.
 */
#pragma once

#include <deckle/dk-paint.h>

G_BEGIN_DECLS

typedef enum
{
  DK_OPTION_BOOLEAN, /* a gboolean */
  DK_OPTION_INT,
  DK_OPTION_DOUBLE,
  DK_OPTION_CHOICE, /* an enum */
  DK_OPTION_COLOR,  /* a DkColor */
  DK_OPTION_TEXT,   /* a const char * */
  DK_OPTION_PARSED, /* a pointer to what its syntax makes of a text; NULL for the default */

  /* These name objects that the program fetches.  They have no member in the struct. */
  DK_OPTION_FILE,
  DK_OPTION_PATH,
  DK_OPTION_GRADIENT,
  DK_OPTION_LAYER,
  DK_OPTION_PATTERN,
  DK_OPTION_OUTPUT_FILE,
  DK_OPTION_FONT,
  DK_OPTION_FOLDER,
} DkOptionKind;

typedef enum
{
  DK_UNIT_NONE,
  DK_UNIT_PIXELS,
  DK_UNIT_DEGREES,
  DK_UNIT_PERCENT,
  DK_UNIT_SEED,
  DK_UNIT_PIXELS_PER_INCH,
} DkUnit;

/** What a job wants an object for, where it can be given two of one kind. */
typedef enum
{
  DK_ROLE_USUAL,        /* a path is followed, and a layer is a texture */
  DK_ROLE_SECOND_PATH,  /* it makes a pair with the usual path */
  DK_ROLE_SURROUNDINGS, /* a layer that is mirrored */
  DK_ROLE_OUTLINE,      /* a layer of which only the edge counts */
} DkObjectRole;

typedef struct
{
  const char *nick; /* NULL ends a list */
  const char *label;
} DkChoice;

/** Holds when the option @name has one of @values, which has a bit for each.  Anything but a
 * choice counts as 1 if it is not zero. */
typedef struct
{
  const char *name;
  guint32 values;
} DkCondition;

#define DK_WHEN_VALUE(value) (1U << (value))
#define DK_WHEN_SET DK_WHEN_VALUE (1)

/** How the text that people type for an option becomes its member. */
typedef struct
{
  /* Returns NULL without an error for a text that stands for nothing.  @label is for a message. */
  gpointer (*parse) (const char *text, const char *label, GError **error);
  GDestroyNotify free;
  /* The text of @value in a picture that is @factor times as large.  NULL if that is the same. */
  char *(*scale) (gconstpointer value, double factor);
} DkSyntax;

/** One option. */
typedef struct
{
  const char *name;
  const char *label;
  const char *help;
  DkOptionKind kind;
  gsize offset;                /* of its member, in bytes */
  DkCondition when[2];         /* the option has an effect only if both hold */
  gboolean ignored_by_presets; /* it says what or where, so only a preset that names it sets it */

  double initial; /* the default of a boolean, number or choice */
  double minimum;
  double maximum;
  double slider_min; /* with the next, a narrower range for a slider; both are 0 for none */
  double slider_max;
  DkUnit unit;
  gboolean follows_scale; /* the number is no length, but must grow with the picture */
  gboolean is_automatic;  /* 0 stands for a number that the job chooses */

  const DkChoice *choices;
  guint32 omitted_choices; /* a bit for each of the choices that this option does not take */
  guint32 kept_choices;    /* a bit for each that a preset with the default leaves as it is */

  DkColor color; /* the default of a colour */

  const char *text;    /* the default of an option that is typed */
  const char *example; /* to offer while the text is empty, or no file is named */
  gboolean multiline;
  const DkSyntax *syntax;

  gboolean optional; /* the object that the option names may be left out */
  DkObjectRole role;
} DkOption;

/** Designated initializers for the members of a DkOption. */
#define DK_ROW_BOOLEAN(value) .kind = DK_OPTION_BOOLEAN, .initial = (value)
#define DK_ROW_INT(value, low, high)                                                               \
  .kind = DK_OPTION_INT, .initial = (value), .minimum = (low), .maximum = (high)
#define DK_ROW_DOUBLE(value, low, high)                                                            \
  .kind = DK_OPTION_DOUBLE, .initial = (value), .minimum = (low), .maximum = (high)
#define DK_ROW_PIXELS(value, low, high) DK_ROW_DOUBLE (value, low, high), .unit = DK_UNIT_PIXELS
#define DK_ROW_DEGREES(value, low, high) DK_ROW_DOUBLE (value, low, high), .unit = DK_UNIT_DEGREES
#define DK_ROW_PERCENT(value, low, high) DK_ROW_DOUBLE (value, low, high), .unit = DK_UNIT_PERCENT
#define DK_ROW_CHOICE(list) .kind = DK_OPTION_CHOICE, .choices = (list)
#define DK_ROW_TEXT(value) .kind = DK_OPTION_TEXT, .text = (value)
#define DK_ROW_PARSED(rules, value) .kind = DK_OPTION_PARSED, .syntax = &(rules), .text = (value)
#define DK_SLIDER(low, high) .slider_min = (low), .slider_max = (high)

/** A named look: the defaults, changed by @values as dk_options_parse() reads them. */
typedef struct
{
  const char *label; /* NULL ends a list */
  const char *values;
} DkPreset;

typedef struct
{
  const DkOption *rows;
  int n_rows;
  const DkPreset *presets; /* may be NULL */
} DkOptionTable;

#define DK_OPTION_TABLE(rows) { rows, G_N_ELEMENTS (rows) }

/** The option called @name, or NULL. */
DK_API const DkOption *dk_options_find (const DkOptionTable *table, const char *name);

/** Whether @option has a member in the settings, rather than naming an object. */
DK_API gboolean dk_option_has_member (const DkOption *option);

/** Whether @choice is the number of a value that @option can have. */
DK_API gboolean dk_option_takes_choice (const DkOption *option, int choice);

/** Gives every option of @table its default. */
DK_API void dk_options_set_defaults (const DkOptionTable *table, void *settings);

/** Sets the options that @words name, as in "depth=3 style=paper line-color=#ff8000 shadow=0".
 * Text can hold no space.  It is kept, with what is parsed from it, until the program ends. */
DK_API gboolean dk_options_parse (const DkOptionTable *table,
                                  const char *words,
                                  void *settings,
                                  GError **error);

/** Whether @option has any effect with these @settings. */
DK_API gboolean dk_options_is_used (const DkOptionTable *table,
                                    const DkOption *option,
                                    const void *settings);

G_END_DECLS
