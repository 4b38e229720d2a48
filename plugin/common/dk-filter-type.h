/* The jobs that can also be a filter.  The plug-in and the GEGL operation both prepare their
 * effect here, and so get the same pixels. */
#pragma once

#include "common/dk-section.h"

enum
{
  DK_MAX_FILTER_SECTIONS = 6,

  /* Bytes in a property.  GIMP saves more than 16 MiB, and then calls the file corrupt. */
  DK_MAX_FILTER_TEXT = 16000000,
};

/* Where an effect's region comes from. */
typedef enum
{
  DK_REGION_FROM_NOTHING,
  DK_REGION_FROM_ALPHA,
  DK_REGION_FROM_SELECTION,
  DK_REGION_FROM_PATH,
} DkRegionOrigin;

typedef struct
{
  const char *operation;
  const char *type_name;
  const char *title; /* untranslated */
  DkSection sections[DK_MAX_FILTER_SECTIONS];
  gsize settings_size;
  const char *const *omitted; /* options of those that a filter cannot have; may be NULL */
  bool stores_region;         /* it can follow a selection or a path */
  bool stores_paint;          /* it can be painted with a gradient or a pattern */

  DkRegionOrigin (*get_region_origin) (const void *settings, const DkRenderSettings *render);
  DkEffect *(*prepare) (const void *settings, const DkEffectInputs *inputs, GError **error);

  /* Whether preparing a small window is much cheaper than preparing all.  May be NULL. */
  bool (*prepares_by_window) (const void *settings);

  /* Makes settings that were refused ask for less.  May be NULL. */
  void (*relax) (void *settings, const DkEffectInputs *inputs);
} DkFilterType;

bool dk_filter_type_omits (const DkFilterType *type, const DkOption *option);

/* The percentage of opacity at which the source's alpha is traced. */
double dk_filter_type_get_threshold (const DkFilterType *type, const void *settings);

/* A filter cannot report a fault, so it shows the nearest thing that works. */
DkEffect *dk_filter_type_prepare_leniently (const DkFilterType *type,
                                            const void *settings,
                                            const DkEffectInputs *inputs,
                                            GError **error);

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
} DkTearFilterSettings;

/* Describes a DkTearFilterSettings' `region`. */
const DkOptionTable *dk_tear_filter_get_options (void);

extern const DkFilterType dk_tear_filter;
extern const DkFilterType dk_outline_filter;
extern const DkFilterType dk_warp_filter;
