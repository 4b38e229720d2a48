/* A test chart that shows how sampling settings differ from exact coverage. */
#pragma once

#include <deckle/dk-renderer.h>

enum
{
  DK_CHART_WIDTH = 64,
  DK_CHART_HEIGHT = 24,
};

typedef struct
{
  guint8 pixels[DK_CHART_HEIGHT][DK_CHART_WIDTH][4]; /* DK_FORMAT_SRGB_8 */
  float light[DK_CHART_HEIGHT][DK_CHART_WIDTH][4];   /* DK_FORMAT_LINEAR_FLOAT */
  double milliseconds;
} DkChart;

gboolean dk_chart_render (DkChart *chart, const DkRenderSettings *settings, GError **error);

/* The root mean square difference, in linear light. */
double dk_chart_compare (const DkChart *chart, const DkChart *other);
