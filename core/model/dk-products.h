/* The ready-made mug, bottle, can and box. */
#pragma once

#include "model/dk-model.h"

bool dk_product_add (DkModel *model, const DkModelSettings *settings, GError **error);
