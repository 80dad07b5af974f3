/* Byte strings, which may be secret: no byte steers a branch or an address. Only the driver's own
 * sources include this.
 *
 * The stores are volatile. Otherwise the compiler could drop the clearing of a dead variable, or
 * call memset and memcpy, which a freestanding program may lack.
 */
#ifndef ECC19_BYTES_H
#define ECC19_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline void fill_bytes(volatile void *bytes, uint8_t value, size_t length) {
    for (size_t index = 0; index < length; ++index) ((volatile uint8_t *)bytes)[index] = value;
}

static inline void clear_bytes(volatile void *bytes, size_t length) {
    fill_bytes(bytes, 0, length);
}

static inline void copy_bytes(volatile uint8_t *to, const uint8_t *from, size_t length) {
    for (size_t index = 0; index < length; ++index) to[index] = from[index];
}

/* Copies a big-endian number into `width` bytes, which are at least `length`. */
static inline void copy_padded(uint8_t *to, size_t width, const uint8_t *from, size_t length) {
    clear_bytes(to, width - length);
    copy_bytes(to + (width - length), from, length);
}

/* Turns a little-endian number into a big-endian one, or back. `to` may be `from`. */
static inline void reverse_bytes(uint8_t *to, const uint8_t *from, size_t length) {
    for (size_t index = 0; 2 * index < length; ++index) {
        const uint8_t first = from[index], last = from[length - 1 - index];
        to[index] = last;
        to[length - 1 - index] = first;
    }
}

static inline bool bytes_differ(const uint8_t *a, const uint8_t *b, size_t length) {
    uint32_t difference = 0;
    for (size_t index = 0; index < length; ++index) difference |= (uint32_t)(a[index] ^ b[index]);
    return difference != 0;
}

/* 1 if a < b, else 0: the borrow of a - b, for big-endian numbers. */
static inline uint32_t is_below(const uint8_t *a, const uint8_t *b, size_t length) {
    uint32_t borrow = 0;
    while (length-- > 0) borrow = ((uint32_t)a[length] - b[length] - borrow) >> 31;
    return borrow;
}

/* Stores a - b modulo 256^length, for big-endian numbers. */
static inline void subtract(uint8_t *to, const uint8_t *a, const uint8_t *b, size_t length) {
    uint32_t borrow = 0;
    while (length-- > 0) {
        const uint32_t difference = (uint32_t)a[length] - b[length] - borrow;
        to[length] = (uint8_t)difference;
        borrow = difference >> 31;
    }
}

#endif
