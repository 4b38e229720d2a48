/* A test chart that shows how sampling settings differ from exact coverage. */
#pragma once

#include <cairo.h>
#include <deckle/deckle.h>
#include <stdbool.h>

enum
{
  DK_TEST_CHART_WIDTH = 64,
  DK_TEST_CHART_HEIGHT = 24,
};

typedef struct
{
  guint8 pixels[DK_TEST_CHART_HEIGHT][DK_TEST_CHART_WIDTH][4]; /* DK_FORMAT_SRGB_8 */
  float light[DK_TEST_CHART_HEIGHT][DK_TEST_CHART_WIDTH][4];   /* DK_FORMAT_LINEAR_FLOAT */
  double milliseconds;
} DkTestChart;

gboolean dk_test_chart_render (DkTestChart *chart,
                               const DkRenderSettings *settings,
                               GError **error);

/* The root mean square difference, in linear light. */
double dk_test_chart_compare (const DkTestChart *chart, const DkTestChart *other);

/* Draws each pixel as a unit square. */
void dk_test_chart_draw (const DkTestChart *chart, cairo_t *cairo);
