/* Each job's options are declared once, as rows.  Defaults and validation
 * derive from them, as do the procedures' arguments, the dialogs and the
 * reference in the manual.
 *
 * Scripts rely on the order of rows, and saved files on the order of
 * choices: only append.
 */
#pragma once

#include <deckle/dk-paint.h>

#include "base/dk-failure.h"

typedef enum
{
  DK_OPTION_BOOLEAN, /* a gboolean */
  DK_OPTION_INT,
  DK_OPTION_DOUBLE,
  DK_OPTION_CHOICE, /* an enum */
  DK_OPTION_COLOR,  /* a DkColor */
  DK_OPTION_TEXT,   /* a const char * */

  /* The host has these, and they take no room in the settings. */
  DK_OPTION_FILE,
  DK_OPTION_PATH,
  DK_OPTION_GRADIENT,
  DK_OPTION_LAYER,
  DK_OPTION_PATTERN,
  DK_OPTION_EXPORT, /* a file to write */
} DkOptionKind;

typedef enum
{
  DK_UNIT_NONE,
  DK_UNIT_PIXELS,
  DK_UNIT_DEGREES,
  DK_UNIT_PERCENT,
  DK_UNIT_SEED,
} DkUnit;

typedef struct
{
  const char *nick; /* NULL ends a list */
  const char *label;
} DkChoice;

/* Holds when the option @name has one of @values.  Anything but a choice
 * counts as 0 or, if it is not zero, as 1.
 */
typedef struct
{
  const char *name;
  guint32 values;
} DkCondition;

#define DK_ONE(value) (1U << (value))
#define DK_SET DK_ONE (1)
#define DK_UNSET DK_ONE (0)

/* Shorthands for rows. */
#define DK_BOOLEAN(value) .kind = DK_OPTION_BOOLEAN, .initial = (value)
#define DK_INT(value, low, high)                                                                   \
  .kind = DK_OPTION_INT, .initial = (value), .minimum = (low), .maximum = (high)
#define DK_DOUBLE(value, low, high)                                                                \
  .kind = DK_OPTION_DOUBLE, .initial = (value), .minimum = (low), .maximum = (high)
#define DK_PIXELS(value, low, high) DK_DOUBLE (value, low, high), .unit = DK_UNIT_PIXELS
#define DK_DEGREES(value, low, high) DK_DOUBLE (value, low, high), .unit = DK_UNIT_DEGREES
#define DK_PERCENT(value, low, high) DK_DOUBLE (value, low, high), .unit = DK_UNIT_PERCENT
#define DK_SEED DK_INT (0, 0, G_MAXINT), .unit = DK_UNIT_SEED
#define DK_CHOICE(list) .kind = DK_OPTION_CHOICE, .choices = (list)
#define DK_COLOR(...) .kind = DK_OPTION_COLOR, .color = { __VA_ARGS__ }
#define DK_TEXT(value) .kind = DK_OPTION_TEXT, .text = (value)

typedef struct
{
  const char *name;
  const char *label; /* labels, help and groups are untranslated */
  const char *help;
  const char *group; /* the dialog's page */
  DkOptionKind kind;
  DkUnit unit;
  gsize offset;

  double initial;
  double minimum;
  double maximum;
  double usual[2]; /* a slider's range, if narrower */
  const DkChoice *choices;
  DkColor color;
  const char *text;
  const char *example; /* shown while the text is empty */

  bool lines;          /* the text has several */
  DkCondition when[2]; /* it has an effect only if both hold */
} DkOptionSpec;

/* A named look: words such as "depth=3 style=paper", and defaults for the rest. */
typedef struct
{
  const char *label; /* NULL ends a list */
  const char *values;
} DkPreset;

typedef struct
{
  const DkOptionSpec *rows;
  int n_rows;
  const DkPreset *presets; /* may be NULL */

} DkOptionTable;

#define DK_OPTION_TABLE(rows) { rows, G_N_ELEMENTS (rows) }

void dk_options_set_defaults (const DkOptionTable *table, void *settings);
bool dk_options_check (const DkOptionTable *table, const void *settings, GError **error);

/* NULL if there is none. */
const DkOptionSpec *dk_options_find (const DkOptionTable *table, const char *name);

/* Whether @option has any effect with these @settings. */
bool dk_options_apply (const DkOptionTable *table,
                       const DkOptionSpec *option,
                       const void *settings);

/* For booleans, numbers and choices. */
double dk_option_get_number (const DkOptionSpec *option, const void *settings);
void dk_option_set_number (const DkOptionSpec *option, void *settings, double value);

int dk_option_count_choices (const DkOptionSpec *option);

/* XCF files keep a filter's doubles as floats, which must not change its pixels. */
double dk_option_round_for_storage (const DkOptionSpec *option, double value);

/* The number that a preset's @values give to @option.  Returns false if they do not mention it. */
bool dk_preset_find (const char *values, const DkOptionSpec *option, double *number);
