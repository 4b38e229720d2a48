/* CSS animations, which a picture shows as they end. */
#pragma once

#include "svg/load/dk-svg-document.h"

/* Appends the declarations that stay when the animations of @style have ended.  One that never
 * ends, or ends between two keyframes, gets a warning. */
void dk_svg_find_end_state (DkSvgReader *reader,
                            const DkSvgDocument *document,
                            const DkSvgStyle *style,
                            DkDeclarations *found);
