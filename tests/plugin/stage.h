/* A job on an image of two layers, with its preview and its tools, but no GIMP and no widgets. */
#pragma once

#include "canvas/dk-toolbox.h"
#include "preview/dk-preview-render.h"
#include "support/suite.h"

#define STAGE_CANVAS ((DkRect) { 0, 0, 480, 360 })
#define STAGE_LAYER ((DkRect) { 140, 130, 200, 100 })

/* As cairo has them. */
#define STAGE_GROUND_COLOR 0xff4080c0U
#define STAGE_LAYER_COLOR 0xffe0a020U

typedef struct
{
  const DkJob *job;
  GObject *config;
  DkSnapshot snapshot;
  DkRenderCache cache;
  DkBackdrop backdrop; /* a ground, and the selected layer */
  DkToolbox toolbox;   /* whose widget shows the canvas at full size */
} Stage;

/* Starts GEGL and registers the jobs before each of the @tests. */
void stage_add_fixture (TCase *tests);

/* How many jobs the plug-in has. */
int stage_count_jobs (void);

/* @job is the last word of a procedure's name, and @words change the default arguments. */
Stage *stage_new (const char *job, const char *words);
Stage *stage_new_for_job (const DkJob *job, const char *words);
void stage_free (Stage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Stage, stage_free)

/* A render of @window that is ready to run. */
DkPreviewRender *stage_start_render (Stage *stage, DkRect window, double scale);

/* All of the canvas at full size. */
DkPreviewRender *stage_render (Stage *stage);
guint32 stage_get_pixel (const DkPreviewRender *render, int x, int y);

/* Tells the tools of the arguments and of their result, as the dialog does after a change. */
void stage_refresh (Stage *stage);

DkPointer stage_point_at (const Stage *stage, DkPoint point);

/* Presses, moves, releases and refreshes.  The points are on the canvas. */
void stage_drag (Stage *stage, DkPoint from, DkPoint to);

/* The arguments that @words name have those values. */
void assert_arguments (const Stage *stage, const char *words);
