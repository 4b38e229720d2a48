/* Reports what a file asks for and no table has a handler for.  Only what cannot change the picture
 * is listed, so that whatever is new or forgotten gets a warning. */
#pragma once

#include "svg/load/dk-svg-reader.h"

/* For a value such as "none" or "0", which asks for nothing. */
bool dk_svg_value_is_neutral (const char *value);

/* Whether a declaration that is in no table could change any picture. */
bool dk_svg_property_may_matter (const char *name, const char *value);
bool dk_svg_attribute_may_matter (const DkElement *element, const DkAttribute *attribute);

/* Whether a browser would heed the property @name on @element, which has @style. */
bool dk_svg_property_applies (const char *name, const DkElement *element, const DkSvgStyle *style);
