/* How a call of ecc19_schemes.h begins, runs its entries and ends. */

#include "ecc19_call.h"

#include "ecc19_access.h"

ecc19_error ecc19_call_begin(ecc19_device *device, bool (*is_scheme)(const ecc19_image *image)) {
    clear_bytes(&device->last_run, sizeof device->last_run);
    const ecc19_error refusal = check_ready(device);
    if (refusal) return refusal;
    const bool suits = device->image->field == ECC19_FIELD_PRIME && is_scheme(device->image);
    return suits ? ECC19_OK : ECC19_ERROR_WRONG_SCHEME;
}

static ecc19_error explain(uint32_t fail_code) {
    switch (fail_code) {
        case ECC19_FAIL_NONCE_RANGE:
        case ECC19_FAIL_SCALAR_RANGE:
        case ECC19_FAIL_ZERO_R:
        case ECC19_FAIL_ZERO_S:
            return ECC19_ERROR_NO_USABLE_NUMBER;
        case ECC19_FAIL_COORDINATE_RANGE:
        case ECC19_FAIL_OFF_CURVE:
        case ECC19_FAIL_OUTSIDE_SUBGROUP:
        case ECC19_FAIL_ZERO_SECRET:
            return ECC19_ERROR_PUBLIC_KEY;
        case ECC19_FAIL_R_RANGE:
        case ECC19_FAIL_S_RANGE:
        case ECC19_FAIL_RESPONSE_RANGE:
        case ECC19_FAIL_HIGH_S:
        case ECC19_FAIL_NONCANONICAL:
        case ECC19_FAIL_INFINITY:
        case ECC19_FAIL_MISMATCH:
            return ECC19_ERROR_INVALID_SIGNATURE;
        case ECC19_FAIL_SEALED_FORMAT:
        case ECC19_FAIL_OTHER_CURVE:
        case ECC19_FAIL_OTHER_DEVICE:
        case ECC19_FAIL_BROKEN_SEAL:
            return ECC19_ERROR_SEALED_KEY;
        case ECC19_FAIL_MESSAGE_CHANGED:
            return ECC19_ERROR_MESSAGE_CHANGED;
        case ECC19_FAIL_FAULT:
            return ECC19_ERROR_WITHHELD;
        default:
            return ECC19_ERROR_TRAP;
    }
}

ecc19_error ecc19_call_run(ecc19_device *device, const char *entry, const input_list *list,
                           const ecc19_part *message) {
    ecc19_completion *const end = &device->last_run;
    const ecc19_message stream = {message ? message->bytes : NULL, message ? message->length : 0, NULL};
    const ecc19_error error = ecc19_run_with_message(device, entry, list->inputs, list->count,
                                                     message ? &stream : NULL, end);
    const bool is_refused = error == ECC19_ERROR_TRAP && end->trap_cause == ECC19_TRAP_FAIL;
    return is_refused ? explain(end->trap_code) : error;
}

ecc19_error ecc19_call_draw(ecc19_device *device, const char *entry, const input_list *list,
                            const ecc19_part *message) {
    ecc19_error error = ECC19_ERROR_NO_USABLE_NUMBER;
    for (uint32_t left = ATTEMPTS; left > 0 && error == ECC19_ERROR_NO_USABLE_NUMBER; --left) {
        error = ecc19_call_run(device, entry, list, message);
    }
    return error;
}

ecc19_error ecc19_call_verify(ecc19_device *device, const char *entry, const input_list *list,
                              const ecc19_part *message) {
    uint8_t valid = 0;
    ecc19_error error = ecc19_call_run(device, entry, list, message);
    if (!error) error = ecc19_output(device, "ecc19_valid", &valid, 1);
    return error || valid == 1 ? error : ECC19_ERROR_INVALID_SIGNATURE;
}

ecc19_error ecc19_call_signature(ecc19_device *device, uint8_t *signature, size_t width) {
    const ecc19_error error = ecc19_output(device, "signature_r", signature, width);
    return error ? error : ecc19_output(device, "signature_s", signature + width, width);
}

ecc19_error ecc19_call_end(ecc19_device *device, ecc19_error error, void *work, size_t work_length,
                           uint8_t *output, size_t capacity) {
    clear_bytes(work, work_length);
    /* A run in progress is the caller's own, and has kept the key from reaching the core. */
    if (error != ECC19_ERROR_RUNNING) {
        const ecc19_error wiped = ecc19_wipe(device);
        if (!error) error = wiped;
    }
    if (error) clear_bytes(output, capacity);
    return error;
}
