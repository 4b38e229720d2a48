#include "image/dk-components.h"

static gboolean
is_among (GimpChannelType type, guint components)
{
  return (components & 1U << type) != 0;
}

/* GIMP answers for the alpha of RGB images only. */
static guint
list_components (GimpImage *image)
{
  static const guint components[] = {
    [GIMP_RGB] = 1U << GIMP_CHANNEL_RED | 1U << GIMP_CHANNEL_GREEN | 1U << GIMP_CHANNEL_BLUE
                 | 1U << GIMP_CHANNEL_ALPHA,
    [GIMP_GRAY] = 1U << GIMP_CHANNEL_GRAY,
    [GIMP_INDEXED] = 1U << GIMP_CHANNEL_INDEXED,
  };

  return components[gimp_image_get_base_type (image)];
}

guint
dk_components_activate (GimpImage *image)
{
  guint components = list_components (image);
  guint inactive = 0;

  for (GimpChannelType type = GIMP_CHANNEL_RED; type <= GIMP_CHANNEL_ALPHA; type++)
    if (is_among (type, components) && !gimp_image_get_component_active (image, type))
      {
        inactive |= 1U << type;
        gimp_image_set_component_active (image, type, TRUE);
      }
  return inactive;
}

void
dk_components_deactivate (GimpImage *image, guint components)
{
  for (GimpChannelType type = GIMP_CHANNEL_RED; type <= GIMP_CHANNEL_ALPHA; type++)
    if (is_among (type, components))
      gimp_image_set_component_active (image, type, FALSE);
}

void
dk_components_show (GimpImage *image)
{
  guint components = list_components (image);
  g_autofree GimpChannel **channels = gimp_image_get_channels (image);

  for (GimpChannelType type = GIMP_CHANNEL_RED; type <= GIMP_CHANNEL_ALPHA; type++)
    if (is_among (type, components))
      gimp_image_set_component_visible (image, type, TRUE);
  for (GimpChannel **channel = channels; *channel != NULL; channel++)
    gimp_item_set_visible (GIMP_ITEM (*channel), FALSE);
}
