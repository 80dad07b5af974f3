/* The parts that an image and its outline share. Only the driver's own sources include this. */
#ifndef ECC19_READER_H
#define ECC19_READER_H

#include "ecc19.h"
#include "ecc19_limbs.h"

typedef struct symbol {
    uint32_t kind, address, name_length;
    const uint8_t *name;
} symbol;

/* The part of an image that is still to be read. */
typedef struct reader {
    const uint8_t *next, *end;
} reader;

/* CRC-32 as in zlib, four bits at a time: a table for eight would take a kilobyte. */
static inline uint32_t crc32(const uint8_t *bytes, size_t length) {
    const uint32_t polynomial = 0xedb88320u;
    uint32_t table[16];
    for (uint32_t nibble = 0; nibble < 16; ++nibble) {
        uint32_t remainder = nibble;
        for (int bit = 0; bit < 4; ++bit) remainder = remainder >> 1 ^ (remainder & 1) * polynomial;
        table[nibble] = remainder;
    }
    uint32_t crc = UINT32_MAX;
    for (size_t index = 0; index < length; ++index) {
        crc ^= bytes[index];
        crc = crc >> 4 ^ table[crc & 15];
        crc = crc >> 4 ^ table[crc & 15];
    }
    return ~crc;
}

static inline bool take(reader *from, uint32_t limbs, const uint8_t **part) {
    if (limbs > (size_t)(from->end - from->next) / LIMB_BYTES) return false;
    *part = from->next;
    from->next += LIMB_BYTES * (size_t)limbs;
    return true;
}

static inline bool take_symbol(reader *from, symbol *found) {
    const uint8_t *head;
    if (!take(from, 3, &head)) return false;
    found->kind = image_limb(head, 0);
    found->address = image_limb(head, 1);
    found->name_length = image_limb(head, 2);
    return take(from, ceil_div(found->name_length, LIMB_BYTES), &found->name);
}

/* Checks the magic number, then that the version is from 1 to `newest`, the length and the checksum. */
static inline ecc19_error check_framing(const uint8_t *bytes, size_t length, uint32_t magic,
                                        uint32_t newest) {
    if (length < LIMB_BYTES || image_limb(bytes, ECC19_HEADER_MAGIC) != magic) {
        return ECC19_ERROR_NOT_AN_IMAGE;
    }
    if (length / LIMB_BYTES <= ECC19_IMAGE_HEADER_LIMBS) return ECC19_ERROR_IMAGE_LENGTH;
    const uint32_t version = image_limb(bytes, ECC19_HEADER_VERSION);
    if (version == 0 || version > newest) return ECC19_ERROR_IMAGE_VERSION;
    if (length % LIMB_BYTES != 0 || image_limb(bytes, ECC19_HEADER_LENGTH) != length) {
        return ECC19_ERROR_IMAGE_LENGTH;
    }
    const size_t content = length - LIMB_BYTES;
    const bool intact = crc32(bytes, content) == image_limb(bytes + content, 0);
    return intact ? ECC19_OK : ECC19_ERROR_IMAGE_CHECKSUM;
}

static inline bool read_header(ecc19_image *image, const uint8_t *header) {
    image->version = image_limb(header, ECC19_HEADER_VERSION);
    image->length = image_limb(header, ECC19_HEADER_LENGTH);
    image->field = image_limb(header, ECC19_HEADER_FIELD);
    image->bits = image_limb(header, ECC19_HEADER_BITS);
    image->code_end = image_limb(header, ECC19_HEADER_CODE_END);
    image->constant_end = image_limb(header, ECC19_HEADER_CONSTANT_END);
    image->input_end = image_limb(header, ECC19_HEADER_INPUT_END);
    image->scratch_end = image_limb(header, ECC19_HEADER_SCRATCH_END);
    image->data_end = image_limb(header, ECC19_HEADER_DATA_END);
    image->limbs = ceil_div(image->bits, ECC19_GRAIN_BITS) * (ECC19_GRAIN_BITS / LIMB_BITS);
    if (image->version == ECC19_VAULT_IMAGE_VERSION &&
        (image->field != ECC19_FIELD_PRIME || ceil_div(image->bits, 8) != ECC19_VAULT_WORD_BYTES)) {
        return false;
    }
    return image->bits >= 2 && image->bits <= ECC19_MAX_BITS &&
           image->code_end <= ECC19_MAX_CODE_WORDS && image->constant_end <= image->input_end &&
           image->input_end <= image->scratch_end && image->scratch_end <= image->data_end &&
           image->data_end <= ECC19_MAX_DATA_WORDS;
}

static inline bool symbol_is_valid(const ecc19_image *image, const symbol *found) {
    switch (found->kind) {
        case ECC19_SYMBOL_CURVE:
            return true;
        case ECC19_SYMBOL_ENTRY:
            return found->address < image->code_end;
        case ECC19_SYMBOL_INPUT:
        case ECC19_SYMBOL_SECRET_INPUT:
            return image->constant_end <= found->address && found->address < image->input_end;
        case ECC19_SYMBOL_OUTPUT:
            return image->scratch_end <= found->address && found->address < image->data_end;
        default:
            return false;
    }
}

/* Checks the symbols, which are all that is left of `body`, and counts the entries among them. */
static inline bool read_symbols(ecc19_image *image, reader *body, uint32_t *entries) {
    image->symbols = body->next;
    for (*entries = 0; body->next != body->end;) {
        symbol found;
        if (!take_symbol(body, &found) || !symbol_is_valid(image, &found)) return false;
        *entries += found.kind == ECC19_SYMBOL_ENTRY;
    }
    return true;
}

/* The size of a set that has a bit for each input. */
static inline uint32_t input_limbs(const ecc19_image *image) {
    return ceil_div(image->input_end - image->constant_end, LIMB_BITS);
}

#endif
