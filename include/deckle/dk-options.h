/* Tables that describe settings structs, one row for each option.  A program can build its
 * arguments, controls and help from them, and describe settings of its own in the same way.
 *
 * Labels, help and groups are in English; the gettext domain "deckle" translates them.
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

typedef struct
{
  const char *nick; /* NULL ends a list */
  const char *label;
} DkChoice;

/* Holds when the option @name has one of @values, which has a bit for each.  Anything but a
 * choice counts as 1 if it is not zero. */
typedef struct
{
  const char *name;
  guint32 values;
} DkCondition;

#define DK_WHEN_VALUE(value) (1U << (value))
#define DK_WHEN_SET DK_WHEN_VALUE (1)

typedef struct
{
  const char *name;
  const char *label;
  const char *help;
  const char *group; /* the page of a dialog that it belongs on */
  DkOptionKind kind;
  DkUnit unit;
  gsize offset; /* of its member, in bytes */

  double initial; /* the default of a boolean, number or choice */
  double minimum;
  double maximum;
  double usual[2]; /* a slider's range, if that is narrower */
  const DkChoice *choices;
  DkColor color;       /* the default of a colour */
  const char *text;    /* the default of a text */
  const char *example; /* to show while the text is empty */
  gboolean multiline;
  gboolean apart_from_look; /* it says what or where, so presets leave it unless they name it */
  DkCondition when[2];      /* it has an effect only if both hold */
  gint64 reserved[3];
} DkOption;

/* Designated initializers for the members of a DkOption. */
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

/* A named look: the defaults, changed by @values as dk_options_parse() reads them. */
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

/* NULL if there is none. */
DK_API const DkOption *dk_options_find (const DkOptionTable *table, const char *name);

DK_API void dk_options_set_defaults (const DkOptionTable *table, void *settings);

/* Sets the options that @words name, as in "depth=3 style=paper line-color=#ff8000 shadow=0".
 * Text is interned, and can hold no space. */
DK_API gboolean dk_options_parse (const DkOptionTable *table,
                                  const char *words,
                                  void *settings,
                                  GError **error);

/* Whether @option has any effect with these @settings. */
DK_API gboolean dk_options_is_used (const DkOptionTable *table,
                                    const DkOption *option,
                                    const void *settings);

G_END_DECLS
