/* The parts of a run that a job in a queue shares. Only the driver's own sources include this. */
#ifndef ECC19_RUN_H
#define ECC19_RUN_H

#include "ecc19_access.h"
#include "ecc19_inputs.h"
#include "ecc19_limbs.h"

static inline uint32_t core_limbs(const ecc19_device *device) {
    return ceil_div(device->max_bits, LIMB_BITS);
}

static inline uint32_t limb_address(uint32_t window, uint32_t word, uint32_t limb) {
    return window + ECC19_WORD_STRIDE * word + LIMB_BYTES * limb;
}

static inline void put_number(ecc19_device *device, uint32_t window, uint32_t word,
                              const uint8_t *bytes, size_t length) {
    for (uint32_t limb = 0; limb < core_limbs(device); ++limb) {
        put(device, limb_address(window, word, limb), number_limb(bytes, length, limb));
    }
}

/* Stores a data word in the last of `length` bytes, and tells whether it fits them. */
static inline bool get_number(ecc19_device *device, uint32_t word, uint8_t *bytes, size_t length) {
    uint32_t excess = 0;
    for (uint32_t limb = 0; limb < core_limbs(device); ++limb) {
        uint32_t value = get(device, limb_address(ECC19_WINDOW_DATA, word, limb));
        size_t index = LIMB_BYTES * limb;
        for (; index < LIMB_BYTES * (limb + 1) && index < length; ++index, value >>= 8) {
            bytes[length - 1 - index] = (uint8_t)value;
        }
        excess |= value;
    }
    return !excess;
}

static inline ecc19_error locate_input(const ecc19_image *image, const ecc19_input *input,
                                       uint32_t *word) {
    if (!ecc19_image_find(image, ECC19_SYMBOL_INPUT, input->name, word) &&
        !ecc19_image_find(image, ECC19_SYMBOL_SECRET_INPUT, input->name, word)) {
        return ECC19_ERROR_NO_INPUT;
    }
    const uint32_t excess = number_excess(input->bytes, input->length, ceil_div(image->bits, 8));
    return excess ? ECC19_ERROR_INPUT_TOO_WIDE : ECC19_OK;
}

/* Finds the entry's address. All inputs are checked before any is written, or a refused run would
 * leave inputs to the next. */
static inline ecc19_error admit_run(ecc19_device *device, const char *entry, const ecc19_input *inputs,
                                    size_t input_count, uint32_t *address) {
    uint32_t word;
    if (!ecc19_image_find(device->image, ECC19_SYMBOL_ENTRY, entry, address)) {
        return ECC19_ERROR_NO_ENTRY;
    }
    for (size_t index = 0; index < input_count; ++index) {
        const ecc19_error refusal = locate_input(device->image, &inputs[index], &word);
        if (refusal) return refusal;
    }
    const bool lacks = ecc19_image_lacks_input(device->image, &device->notes, *address, inputs,
                                               input_count, &device->missing_input);
    return lacks ? ECC19_ERROR_MISSING_INPUT : ECC19_OK;
}

/* Gives a core inputs that have been admitted, and starts it. */
static inline void put_run(ecc19_device *device, uint32_t entry, const ecc19_input *inputs,
                           size_t input_count) {
    for (size_t index = 0; index < input_count; ++index) {
        uint32_t word = 0;
        (void)locate_input(device->image, &inputs[index], &word);
        put_number(device, ECC19_WINDOW_DATA, word, inputs[index].bytes, inputs[index].length);
    }
    put(device, ECC19_REGISTER_ENTRY, entry);
    put(device, ECC19_REGISTER_BUDGET, device->budget);
    command(device, ECC19_COMMAND_START);
}

/* Waits for the end of a run from `entry`, and reads all of it but the cycles waited. */
static inline void get_completion(ecc19_device *device, uint32_t entry, ecc19_completion *completion) {
    confirm(device, ECC19_STATUS_DONE);
    /* Had the write of `Entry` been lost, the success would be another entry's. */
    require(device, get(device, ECC19_REGISTER_ENTRY) == entry, ECC19_ERROR_DISTURBED);
    completion->cycles = get(device, ECC19_REGISTER_CYCLES);
    completion->trap_cause = get(device, ECC19_REGISTER_TRAP_CAUSE);
    completion->trap_address = get(device, ECC19_REGISTER_TRAP_ADDRESS);
    completion->trap_code = get(device, ECC19_REGISTER_TRAP_CODE);
    completion->waited = 0;
}

#endif
