/* Limbs of images and of byte strings. Only the driver's own sources include this. */
#ifndef ECC19_LIMBS_H
#define ECC19_LIMBS_H

#include <stddef.h>
#include <stdint.h>

#define LIMB_BYTES 4u
#define LIMB_BITS 32u

static inline uint32_t ceil_div(uint32_t value, uint32_t divisor) {
    return value / divisor + (value % divisor != 0);
}

/* One of an image's little-endian limbs. */
static inline uint32_t image_limb(const uint8_t *limbs, size_t index) {
    const uint8_t *bytes = limbs + LIMB_BYTES * index;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

/* The byte of weight 256^index in a big-endian number. */
static inline uint32_t number_byte(const uint8_t *bytes, size_t length, size_t index) {
    return index < length ? bytes[length - 1 - index] : 0;
}

/* The limb of weight 2^(32 index) in a big-endian number. */
static inline uint32_t number_limb(const uint8_t *bytes, size_t length, size_t index) {
    uint32_t limb = 0;
    for (size_t byte = 0; byte < LIMB_BYTES; ++byte) {
        limb |= number_byte(bytes, length, LIMB_BYTES * index + byte) << 8 * byte;
    }
    return limb;
}

/* The OR of a big-endian number's bytes above its lowest `width`: 0 if it fits in them. */
static inline uint32_t number_excess(const uint8_t *bytes, size_t length, size_t width) {
    uint32_t excess = 0;
    for (size_t index = width; index < length; ++index) excess |= number_byte(bytes, length, index);
    return excess;
}

#endif
