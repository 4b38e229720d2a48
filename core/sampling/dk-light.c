#include "sampling/dk-light.h"

void
dk_byte_table_init (DkByteTable *table)
{
  int start = 0;

  for (int byte = 0; byte < 255; byte++)
    {
      DkRgbaBits tie =
        (DkRgbaBits) dk_light_decode_straight (dk_rgba_splat (((float) byte + 0.5F) / 255));
      int end =
        ((tie[0] + (1 << (DK_BYTE_TABLE_SHIFT - 1))) >> DK_BYTE_TABLE_SHIFT) - DK_BYTE_TABLE_FIRST;

      memset (table->bytes + start, byte, (gsize) (end - start));
      start = end;
    }
  memset (table->bytes + start, 255, sizeof table->bytes - (gsize) start);
}

void
dk_byte_table_invert (float linear[256])
{
  for (int byte = 0; byte < 256; byte++)
    linear[byte] = dk_light_decode_straight (dk_rgba_splat ((float) byte / 255))[0];
}
