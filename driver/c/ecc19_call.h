/* What the calls of ecc19_schemes.h share. Only the driver's own sources include this.
 *
 * A call with a key keeps all its secrets in one variable, its `work`. An inner function may return
 * at any point, and the outer one passes its result through ecc19_call_end, which cleans up.
 */
#ifndef ECC19_CALL_H
#define ECC19_CALL_H

#include "ecc19_bytes.h"
#include "ecc19_schemes.h"

/* How often to draw a nonce or a key. On a curve of real size the first or the second serves. */
#define ATTEMPTS 256u

#define SEALED_WORDS (ECC19_SEALED_BYTES / ECC19_VAULT_WORD_BYTES)

/* The inputs of a run: at most a sealed key, a point and `with_cofactor`. Begin by zeroing `count`. */
typedef struct input_list {
    size_t count;
    ecc19_input inputs[SEALED_WORDS + 3];
} input_list;

static inline void give(input_list *list, const char *name, const uint8_t *bytes, size_t length) {
    ecc19_input *const input = &list->inputs[list->count++];
    input->name = name;
    input->bytes = bytes;
    input->length = length;
}

static inline bool has_symbol(const ecc19_image *image, uint32_t kind, const char *name) {
    uint32_t address;
    return ecc19_image_find(image, kind, name, &address);
}

/* Whether the image is the vault's firmware. */
static inline bool seals_keys(const ecc19_image *image) {
    return has_symbol(image, ECC19_SYMBOL_INPUT, "sealed_tag");
}

static inline bool is_digest_length(size_t length) {
    return length == 20 || length == 28 || length == 32 || length == 48 || length == 64;
}

static inline bool is_hash(const ecc19_hash *hash) {
    return hash && hash->compute && is_digest_length(hash->digest_length) &&
           hash->digest_length <= hash->block_length && hash->block_length <= ECC19_MAX_BLOCK_BYTES;
}

static inline ecc19_error hash_parts(const ecc19_hash *hash, const ecc19_part *parts, size_t count,
                                     uint8_t *digest) {
    return hash->compute(hash->context, parts, count, digest) ? ECC19_OK : ECC19_ERROR_HASH_FAILED;
}

/* The result of verifying a signature that was just made. Only a fault can have made it invalid. */
static inline ecc19_error as_own_check(ecc19_error verdict) {
    const bool fails = verdict == ECC19_ERROR_INVALID_SIGNATURE || verdict == ECC19_ERROR_PUBLIC_KEY;
    return fails ? ECC19_ERROR_WITHHELD : verdict;
}

/* Begins every call: the device must be idle, with an image for which `is_scheme` holds. */
ecc19_error ecc19_call_begin(ecc19_device *device, bool (*is_scheme)(const ecc19_image *image));

/* Runs an entry, and turns the firmware's refusals into errors of their own. `message` is NULL unless
 * the core hashes it. ECC19_ERROR_NO_USABLE_NUMBER asks for a run with another nonce or key. */
ecc19_error ecc19_call_run(ecc19_device *device, const char *entry, const input_list *list,
                           const ecc19_part *message);

/* Runs an entry of the vault that draws a number, until it has drawn a usable one. */
ecc19_error ecc19_call_draw(ecc19_device *device, const char *entry, const input_list *list,
                            const ecc19_part *message);

/* Runs an entry that verifies, and gives ECC19_OK only if it wrote 1 to `ecc19_valid`. */
ecc19_error ecc19_call_verify(ecc19_device *device, const char *entry, const input_list *list,
                              const ecc19_part *message);

/* Reads `signature_r` and then `signature_s`, at `width` bytes each. */
ecc19_error ecc19_call_signature(ecc19_device *device, uint8_t *signature, size_t width);

/* Ends a call that had a key: wipes the core, clears `work`, and after an error clears `output`. */
ecc19_error ecc19_call_end(ecc19_device *device, ecc19_error error, void *work, size_t work_length,
                           uint8_t *output, size_t capacity);

/* Begins a list with the words of a sealed key. */
ecc19_error ecc19_give_sealed(input_list *list, const uint8_t *key, size_t length);

#endif
