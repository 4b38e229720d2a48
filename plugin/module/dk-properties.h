/* From option tables to a GEGL operation's properties.
 *
 * XCF files store a property by its name, and a choice by its number.  A property that a file
 * lacks gets its default, so the defaults are a file format too, and never change. */
#pragma once

#include <deckle/deckle.h>
#include <gegl-plugin.h>
#include <stdbool.h>

/* NULL for an option that a filter cannot have. */
GParamSpec *dk_property_new (const DkOptionTable *table,
                             const DkOption *option,
                             const char *type_name);

/* Keeps @spec out of GIMP's dialog. */
GParamSpec *dk_property_hide (GParamSpec *spec);
