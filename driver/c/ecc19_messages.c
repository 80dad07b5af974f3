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
        CASE(ECC19_ERROR_KEY_RANGE, "the key is not below the curve's order n")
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
        CASE(ECC19_ERROR_BUFFER_TOO_SHORT, "the buffer is too short for the image")
        CASE(ECC19_ERROR_NOT_IN_ROM, "the core runs only the images in its ROM, and this is none")
        CASE(ECC19_ERROR_MISSING_MESSAGE, "the entry reads a message, which was not given")
        CASE(ECC19_ERROR_UNREADABLE, "the message could not be read")
        CASE(ECC19_ERROR_STARVED, "the core's source of entropy is unconnected, stopped or too slow")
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
