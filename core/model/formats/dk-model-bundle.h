/* A model's files as a bundle keeps them. */
#pragma once

#include "base/dk-bundler.h"

/* A DkBundleCleaner for models, material libraries and pictures. */
GBytes *dk_model_clean_file (DkBundler *bundler, GFile *file, GBytes *bytes);
