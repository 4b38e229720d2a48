/* Gives each element its style, from the defaults, its attributes and the style sheets. */
#pragma once

#include "svg/load/dk-svg-reader.h"

DkSvgCascade *dk_svg_cascade_new (DkSvgReader *reader);
void dk_svg_cascade_free (DkSvgCascade *cascade);

/* @parent is NULL at the root.  @page is the size that units such as vw refer to. */
void dk_svg_cascade (DkSvgReader *reader,
                     const DkElement *element,
                     const DkSvgStyle *parent,
                     DkPoint page,
                     DkSvgStyle *style);

/* The style that @element inherits where it stands in its document, or NULL at the root. */
const DkSvgStyle *dk_svg_get_parent_style (DkSvgReader *reader,
                                           const DkElement *element,
                                           DkPoint page);

/* Warns of @element's properties that have one of @flags, for a place where they are not drawn. */
void dk_svg_warn_of_properties (DkSvgReader *reader, const DkElement *element, unsigned flags);

const DkSvgStyle *dk_svg_get_initial_style (const DkSvgReader *reader);

DkCssUnits dk_svg_style_get_units (const DkSvgStyle *style, DkPoint page);
