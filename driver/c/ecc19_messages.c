/* Errors and traps in words. A program that prints none may leave this file out. */

#include "ecc19.h"

#define CASE(code, message) \
    case code:              \
        return message;

const char *ecc19_error_message(ecc19_error error) {
    switch (error) {
        CASE(ECC19_OK, "success")
        CASE(ECC19_ERROR_NOT_AN_IMAGE, "not an ecc19 image")
        CASE(ECC19_ERROR_IMAGE_VERSION, "the image has a format that this driver does not know")
        CASE(ECC19_ERROR_IMAGE_LENGTH, "the image is cut short or has bytes added")
        CASE(ECC19_ERROR_IMAGE_CHECKSUM, "the image is corrupted: its checksum does not match")
        CASE(ECC19_ERROR_IMAGE_MALFORMED, "the image is malformed: a part lies out of bounds")
        CASE(ECC19_ERROR_NOT_A_CORE, "no ecc19 core has answered on this bus")
        CASE(ECC19_ERROR_CORE_VERSION, "the core has a register map that this driver does not know")
        CASE(ECC19_ERROR_WRONG_FIELD, "the image is for another kind of field than the core's")
        CASE(ECC19_ERROR_WRONG_DEGREE, "the image's binary field has another degree than the core's")
        CASE(ECC19_ERROR_NO_ROOM, "the core has no room for the image's moduli, code or data")
        CASE(ECC19_ERROR_NOT_LOADED, "no image is loaded")
        CASE(ECC19_ERROR_RUNNING, "a run is in progress")
        CASE(ECC19_ERROR_NOT_RUNNING, "no run is in progress")
        CASE(ECC19_ERROR_NO_RESULT, "no successful run has left outputs")
        CASE(ECC19_ERROR_NO_ENTRY, "the image has no entry of that name")
        CASE(ECC19_ERROR_NO_INPUT, "the image has no input of that name")
        CASE(ECC19_ERROR_NO_OUTPUT, "the image has no output of that name")
        CASE(ECC19_ERROR_KEY_RANGE, "the key is 0, or not below the curve's order n")
        CASE(ECC19_ERROR_INPUT_TOO_WIDE, "an input does not fit the image's words")
        CASE(ECC19_ERROR_OUTPUT_TOO_WIDE, "the output does not fit the buffer")
        CASE(ECC19_ERROR_TRAP, "the run trapped")
        CASE(ECC19_ERROR_WRONG_POLYNOMIAL, "the image has another field polynomial than the core's")
        CASE(ECC19_ERROR_BUS, "an access to the core failed")
        CASE(ECC19_ERROR_TIMEOUT, "the core stayed busy for too long")
        CASE(ECC19_ERROR_DISTURBED, "the core was reset, lost a write, or obeyed another host")
        CASE(ECC19_ERROR_MISSING_INPUT, "the entry reads an input that was not given")
        CASE(ECC19_ERROR_NO_FEATURE, "the image has instructions that only the core `vault` has")
        CASE(ECC19_ERROR_NO_IMAGE, "the core has no image of that number in a ROM")
        CASE(ECC19_ERROR_BUFFER_TOO_SHORT, "the buffer is too short for what it must hold")
        CASE(ECC19_ERROR_NOT_IN_ROM, "the core runs only the images in its ROM, and this is none")
        CASE(ECC19_ERROR_MISSING_MESSAGE, "the entry reads a message, which was not given")
        CASE(ECC19_ERROR_UNREADABLE, "the message could not be read")
        CASE(ECC19_ERROR_STARVED, "the core's source of entropy is unconnected, stopped or too slow")
        CASE(ECC19_ERROR_NO_OUTLINE, "the core shows no outline: it is not a preloaded one")
        CASE(ECC19_ERROR_ONLY_OUTLINE, "an outline has no code, so it cannot be loaded")
        CASE(ECC19_ERROR_IMAGE_REPLACED, "the core no longer holds its preloaded image: reset it")
        CASE(ECC19_ERROR_WRONG_SCHEME, "the attached image is not the firmware for this call")
        CASE(ECC19_ERROR_FLAGS, "a flag does not apply to this call")
        CASE(ECC19_ERROR_WRONG_HASH, "the hash is missing, or its lengths do not suit the scheme")
        CASE(ECC19_ERROR_DIGEST_LENGTH, "a digest must have 20, 28, 32, 48 or 64 bytes")
        CASE(ECC19_ERROR_KEY_LENGTH, "the private or sealed key has the wrong length")
        CASE(ECC19_ERROR_SEALED_KEY, "the sealed key is damaged, or of another device or curve")
        CASE(ECC19_ERROR_PUBLIC_KEY, "the public key is malformed, or no usable point of the curve")
        CASE(ECC19_ERROR_SIGNATURE_ENCODING, "the signature is not in strict DER, or not r and s raw")
        CASE(ECC19_ERROR_INVALID_SIGNATURE, "the signature is invalid")
        CASE(ECC19_ERROR_HASH_FAILED, "the hash callback failed")
        CASE(ECC19_ERROR_MESSAGE_CHANGED, "the message changed while it was being signed")
        CASE(ECC19_ERROR_WITHHELD, "the result failed its check and is withheld: suspect a fault")
        CASE(ECC19_ERROR_NO_USABLE_NUMBER, "every nonce or key drawn was unusable: the curve is tiny")
        CASE(ECC19_ERROR_NO_QUEUE, "only a cluster has a queue")
        CASE(ECC19_ERROR_QUEUE_CLOSED, "the queue is not open")
        CASE(ECC19_ERROR_QUEUE_FULL, "every core holds a job: collect one first")
    }
    return "unknown error";
}

const char *ecc19_trap_message(uint32_t trap_cause) {
    switch (trap_cause) {
        CASE(0, "no trap")
        ECC19_TRAP_MESSAGES(CASE)
    }
    return "unknown trap";
}

const char *ecc19_fail_message(uint32_t trap_code) {
    switch (trap_code) { ECC19_FAIL_MESSAGES(CASE) }
    return "not a code of the built-in firmware";
}
