/* ECDSA signatures as bytes: raw, or as SEQUENCE { r INTEGER, s INTEGER } in DER (X.690).
 *
 * DER has one encoding for each value, and reading takes no other. So nobody can make a second
 * valid signature out of a first by changing only its encoding.
 */

#include "ecc19_sec1.h"

#define TAG_INTEGER 0x02u
#define TAG_SEQUENCE 0x30u
#define HIGH_BIT 0x80u

/* A length of 128 to 255 follows this byte. No signature is longer, and no integer that long. */
#define LONG_FORM 0x81u

static size_t header_length(size_t content_length) {
    return content_length < HIGH_BIT ? 2 : 3;
}

size_t ecc19_longest_signature(const prime_curve *curve, uint32_t flags) {
    if (flags & ECC19_RAW) return 2 * curve->scalar_length;
    const size_t content_length = 2 * (2 + curve->scalar_length + (curve->spare_bits == 0));
    return header_length(content_length) + content_length;
}

/* ---- Writing ---- */

/* The bytes of a scalar as an INTEGER, which is signed: a first byte of 128 or more needs a zero. */
static size_t integer_length(const uint8_t *scalar, size_t width) {
    size_t first = 0;
    while (first + 1 < width && scalar[first] == 0) ++first;
    return width - first + (scalar[first] >= HIGH_BIT);
}

static uint8_t *write_header(uint8_t *to, uint8_t tag, size_t content_length) {
    *to++ = tag;
    if (content_length >= HIGH_BIT) *to++ = LONG_FORM;
    *to++ = (uint8_t)content_length;
    return to;
}

static uint8_t *write_integer(uint8_t *to, const uint8_t *scalar, size_t width) {
    const size_t length = integer_length(scalar, width), kept = length < width ? length : width;
    to = write_header(to, TAG_INTEGER, length);
    copy_padded(to, length, scalar + (width - kept), kept);
    return to + length;
}

size_t ecc19_write_signature(const prime_curve *curve, const uint8_t *rs, uint32_t flags, uint8_t *to) {
    const size_t width = curve->scalar_length;
    if (flags & ECC19_RAW) {
        copy_bytes(to, rs, 2 * width);
        return 2 * width;
    }
    const size_t content_length = 4 + integer_length(rs, width) + integer_length(rs + width, width);
    uint8_t *const content = write_header(to, TAG_SEQUENCE, content_length);
    write_integer(write_integer(content, rs, width), rs + width, width);
    return header_length(content_length) + content_length;
}

/* ---- Reading ---- */

/* Takes an element with this tag from the front of `rest`. */
static bool take_element(ecc19_part *rest, uint8_t tag, ecc19_part *content) {
    const uint8_t *const bytes = rest->bytes;
    if (rest->length < 2 || bytes[0] != tag) return false;
    const size_t header = bytes[1] == LONG_FORM ? 3 : 2;
    if (rest->length < header) return false;
    const size_t length = bytes[header - 1];
    if (header != header_length(length) || length > rest->length - header) return false;
    content->bytes = bytes + header;
    content->length = length;
    rest->bytes = bytes + header + length;
    rest->length -= header + length;
    return true;
}

/* Takes an INTEGER that is not negative, and gives its bytes without the zero for its sign. */
static bool take_integer(ecc19_part *rest, ecc19_part *number) {
    if (!take_element(rest, TAG_INTEGER, number) || number->length == 0) return false;
    const uint8_t *const bytes = number->bytes;
    if (bytes[0] != 0 || number->length == 1) return bytes[0] < HIGH_BIT;
    number->bytes = bytes + 1;
    number->length -= 1;
    return bytes[1] >= HIGH_BIT;
}

ecc19_error ecc19_read_signature(const prime_curve *curve, const uint8_t *from, size_t length,
                                 uint32_t flags, uint8_t *rs) {
    const size_t width = curve->scalar_length;
    if (flags & ECC19_RAW) {
        if (length != 2 * width) return ECC19_ERROR_SIGNATURE_ENCODING;
        copy_bytes(rs, from, length);
        return ECC19_OK;
    }
    ecc19_part whole = {from, length}, content, r, s;
    if (!take_element(&whole, TAG_SEQUENCE, &content) || !take_integer(&content, &r) ||
        !take_integer(&content, &s) || content.length > 0 || whole.length > 0) {
        return ECC19_ERROR_SIGNATURE_ENCODING;
    }
    if (r.length > width || s.length > width) return ECC19_ERROR_INVALID_SIGNATURE;
    copy_padded(rs, width, r.bytes, r.length);
    copy_padded(rs + width, width, s.bytes, s.length);
    return ECC19_OK;
}
