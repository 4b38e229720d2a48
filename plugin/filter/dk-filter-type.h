/* The jobs that can also be a filter.  The plug-in and the GEGL operation both prepare their
 * effect here, and so get the same pixels. */
#pragma once

#include "options/dk-section.h"

enum
{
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
  const DkSection *sections;
  gsize settings_size;
  const char *omitted; /* the options that a filter cannot have; may be NULL */
  bool stores_region;  /* it can follow a selection or a path */

  /* For a result that lies round the picture, which a mask or GIMP's clipping can hide altogether:
   * why a mask is refused, untranslated.  NULL for a result that still shows. */
  const char *mask_refusal;

  DkRegionOrigin (*get_region_origin) (const void *settings, const DkRenderSettings *render);
  DkEffect *(*prepare) (const void *settings, const DkEffectInputs *inputs, GError **error);

  /* The rest may be NULL. */

  /* The percentage of opacity at which the source's alpha is traced, if that is not half. */
  double (*get_threshold) (const void *settings);
  /* Whether paths are closed, and cut off at the sides of the source. */
  bool cuts_paths;
  /* Whether the filter should leave its source alone, rather than follow this stored @region. */
  bool (*ignores_region) (const DkRegion *region, DkRect bounds);
  /* Replaces a gradient or a pattern with a colour.  A filter that has this stores those two. */
  void (*drop_paint) (void *settings);
  /* Whether preparing a small window is much cheaper than preparing all. */
  bool (*prepares_by_window) (const void *settings);
  /* Makes settings that were refused ask for less. */
  void (*relax) (void *settings, const DkEffectInputs *inputs);
} DkFilterType;

/* The percentage of opacity at which the source's alpha is traced. */
double dk_filter_type_get_threshold (const DkFilterType *type, const void *settings);

/* A filter cannot report a fault, so it shows the nearest thing that works. */
DkEffect *dk_filter_type_prepare_leniently (const DkFilterType *type,
                                            const void *settings,
                                            const DkEffectInputs *inputs,
                                            GError **error);

/* The filters of all jobs, which the build lists.  NULL ends the list. */
extern const DkFilterType *const dk_filter_types[];
