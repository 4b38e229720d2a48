/* GEGL's operations take half of the plug-in's start-up to load, and most calls need none. */
#pragma once

#include <gegl.h>
#include <stdbool.h>

/* Starts GEGL with its buffers alone.  Only the main thread may call these three functions. */
void dk_gegl_start (void);

/* Call this before making a node. */
void dk_gegl_load_operations (void);

bool dk_gegl_has_operation (const char *name);
