/* The jobs that can also be a filter.  The plug-in and the GEGL operation both
 * make their result here, and so get the same pixels. */
#pragma once

#include "common/dk-memo.h"
#include "common/dk-source.h"
#include "effect/dk-effect-private.h"
#include "options/dk-options.h"
#include "tear/dk-tear-private.h"

/* A table, and where its struct lies in a larger one. */
typedef struct
{
  const DkOptionTable *table;
  gsize offset;
} DkSection;

/* What a recipe works on. */
typedef struct
{
  const DkSource *pixels;
  const DkRegion *region; /* the selection or path, where the settings ask for one */
  DkMemo *memo;           /* for what is derived from the pixels */
  DkEffectTarget target;
} DkIngredients;

/* One of the two. */
typedef struct
{
  DkEffect *effect;
  DkScene *scene; /* replaces the pixels */
} DkDish;

enum
{
  DK_MAX_RECIPE_SECTIONS = 4,
};

typedef struct
{
  const char *operation;
  const char *title; /* untranslated */
  DkSection sections[DK_MAX_RECIPE_SECTIONS];
  gsize settings_size;
  bool takes_region;

  bool (*make) (const void *settings,
                const DkIngredients *ingredients,
                DkDish *dish,
                GError **error);

  /* Holds the result, and needs no pixels. */
  DkRect (*get_extent) (const void *settings, DkRect bounds, const DkRegion *region);

  /* How far away the pixels lie that one depends on; negative if it depends on all. */
  int (*get_reach) (const void *settings);
} DkRecipe;

typedef enum
{
  DK_TEAR_BOUNDS,
  DK_TEAR_ELLIPSE,
  DK_TEAR_SELECTION,
  DK_TEAR_PATH,
  DK_TEAR_ALPHA,
} DkTearRegion;

typedef struct
{
  DkTearSettings tear;
  DkTearRegion region;
  const DkTearWindow *window; /* of an animation's frame, or NULL */
} DkTearRecipe;

/* Describes a DkTearRecipe's `region`. */
extern const DkOptionTable dk_tear_region_options;

extern const DkRecipe dk_tear_recipe;
extern const DkRecipe dk_outline_recipe;
extern const DkRecipe dk_warp_recipe;

/* Traces the channel that @format, of one byte, names. */
DkRegion *dk_source_to_region (const DkSource *source,
                               DkRect area,
                               const char *format,
                               GError **error);
