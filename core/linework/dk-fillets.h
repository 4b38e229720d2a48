/* The lines at which a tightly rounded edge meets a flat or gently curved face.  Without them a box
 * with rounded edges would be a bare outline. */
#pragma once

#include "linework/dk-features.h"

bool dk_fillets_find (DkFeatures *features,
                      const DkTriangleMesh *mesh,
                      const DkWelds *welds,
                      GError **error);
