/* Reading an image in place. The module `image` of the isa crate describes the format. */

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
static uint32_t crc32(const uint8_t *bytes, size_t length) {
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

static bool take(reader *from, uint32_t limbs, const uint8_t **part) {
    if (limbs > (size_t)(from->end - from->next) / LIMB_BYTES) return false;
    *part = from->next;
    from->next += LIMB_BYTES * (size_t)limbs;
    return true;
}

static bool take_symbol(reader *from, symbol *found) {
    const uint8_t *head;
    if (!take(from, 3, &head)) return false;
    found->kind = image_limb(head, 0);
    found->address = image_limb(head, 1);
    found->name_length = image_limb(head, 2);
    return take(from, ceil_div(found->name_length, LIMB_BYTES), &found->name);
}

static ecc19_error check_framing(const uint8_t *bytes, size_t length) {
    if (length < LIMB_BYTES || image_limb(bytes, ECC19_HEADER_MAGIC) != ECC19_IMAGE_MAGIC) {
        return ECC19_ERROR_NOT_AN_IMAGE;
    }
    if (length / LIMB_BYTES <= ECC19_IMAGE_HEADER_LIMBS) return ECC19_ERROR_IMAGE_LENGTH;
    if (image_limb(bytes, ECC19_HEADER_VERSION) != ECC19_IMAGE_VERSION) {
        return ECC19_ERROR_IMAGE_VERSION;
    }
    if (length % LIMB_BYTES != 0 || image_limb(bytes, ECC19_HEADER_LENGTH) != length) {
        return ECC19_ERROR_IMAGE_LENGTH;
    }
    const size_t content = length - LIMB_BYTES;
    const bool intact = crc32(bytes, content) == image_limb(bytes + content, 0);
    return intact ? ECC19_OK : ECC19_ERROR_IMAGE_CHECKSUM;
}

static bool read_header(ecc19_image *image, const uint8_t *header) {
    image->field = image_limb(header, ECC19_HEADER_FIELD);
    image->bits = image_limb(header, ECC19_HEADER_BITS);
    image->code_end = image_limb(header, ECC19_HEADER_CODE_END);
    image->constant_end = image_limb(header, ECC19_HEADER_CONSTANT_END);
    image->input_end = image_limb(header, ECC19_HEADER_INPUT_END);
    image->scratch_end = image_limb(header, ECC19_HEADER_SCRATCH_END);
    image->data_end = image_limb(header, ECC19_HEADER_DATA_END);
    image->limbs = ceil_div(image->bits, ECC19_GRAIN_BITS) * (ECC19_GRAIN_BITS / LIMB_BITS);
    return image->bits >= 2 && image->bits <= ECC19_MAX_BITS &&
           image->code_end <= ECC19_MAX_CODE_WORDS && image->constant_end <= image->input_end &&
           image->input_end <= image->scratch_end && image->scratch_end <= image->data_end &&
           image->data_end <= ECC19_MAX_DATA_WORDS;
}

/* A core refuses a limb with further bits, but not every bus would report that. */
static bool code_is_valid(const ecc19_image *image) {
    uint32_t all = 0;
    for (uint32_t index = 0; index < image->code_end; ++index) all |= image_limb(image->code, index);
    return all >> ECC19_INSTRUCTION_BITS == 0;
}

static bool symbol_is_valid(const ecc19_image *image, const symbol *found) {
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

static bool read_body(ecc19_image *image, reader *body) {
    if (!take(body, ECC19_IMAGE_SLOTS * image->limbs, &image->slots) ||
        !take(body, image->code_end, &image->code) ||
        !take(body, image->constant_end * image->limbs, &image->constants)) {
        return false;
    }
    image->symbols = body->next;
    while (body->next != body->end) {
        symbol found;
        if (!take_symbol(body, &found) || !symbol_is_valid(image, &found)) return false;
    }
    return code_is_valid(image);
}

ecc19_error ecc19_image_parse(ecc19_image *image, const void *bytes, size_t length) {
    const uint8_t *const start = bytes;
    image->symbols_end = NULL; /* It is set last, and so marks an image that passed. */
    const ecc19_error error = check_framing(start, length);
    if (error) return error;

    reader body = {start + LIMB_BYTES * ECC19_IMAGE_HEADER_LIMBS, start + length - LIMB_BYTES};
    if (!read_header(image, start) || !read_body(image, &body)) return ECC19_ERROR_IMAGE_MALFORMED;
    image->checksum = image_limb(body.end, 0);
    image->symbols_end = body.end;
    return ECC19_OK;
}

static bool is_named(const symbol *found, const char *name) {
    for (uint32_t index = 0; index < found->name_length; ++index, ++name) {
        if (*name == '\0' || (uint8_t)*name != found->name[index]) return false;
    }
    return *name == '\0';
}

bool ecc19_image_find(const ecc19_image *image, uint32_t kind, const char *name, uint32_t *address) {
    if (!image->symbols_end) return false;
    reader symbols = {image->symbols, image->symbols_end};
    symbol found;
    while (take_symbol(&symbols, &found)) {
        if (found.kind == kind && is_named(&found, name)) {
            *address = found.address;
            return true;
        }
    }
    return false;
}
