/* Accesses to a core. Only the driver's own sources include this.
 *
 * An operation first decides whether to refuse, without the bus. Then it makes its accesses one
 * after another: the first fault is kept in the device and turns the rest into nothing, and
 * `conclude` reports it.
 */
#ifndef ECC19_ACCESS_H
#define ECC19_ACCESS_H

#include "ecc19.h"

static inline ecc19_error check_ready(const ecc19_device *device) {
    if (!device->image || !device->image->symbols_end) return ECC19_ERROR_NOT_LOADED;
    return device->running || device->queue_state != ECC19_QUEUE_CLOSED ? ECC19_ERROR_RUNNING : ECC19_OK;
}

static inline void require(ecc19_device *device, bool condition, ecc19_error fault) {
    if (!device->fault && !condition) device->fault = fault;
}

static inline uint32_t get(ecc19_device *device, uint32_t address) {
    uint32_t value = 0;
    if (device->fault) return 0;
    require(device, device->bus->read(device->context, address, &value), ECC19_ERROR_BUS);
    return value;
}

static inline void put(ecc19_device *device, uint32_t address, uint32_t value) {
    if (device->fault) return;
    require(device, device->bus->write(device->context, address, value), ECC19_ERROR_BUS);
}

static inline void command(ecc19_device *device, uint32_t value) {
    put(device, ECC19_REGISTER_COMMAND, value);
}

/* Waits until the status bit `busy` is clear, and gives the status. */
static inline uint32_t wait_clear(ecc19_device *device, uint32_t busy) {
    uint32_t status = get(device, ECC19_REGISTER_STATUS);
    for (uint32_t left = device->timeout; left > 0 && status & busy; --left) {
        status = get(device, ECC19_REGISTER_STATUS);
    }
    const bool is_starved = device->running && status & ECC19_STATUS_STARVED;
    require(device, !(status & busy), is_starved ? ECC19_ERROR_STARVED : ECC19_ERROR_TIMEOUT);
    return status;
}

/* Waits until the core is not busy, and checks that it is in `state`. Many buses cannot report that
 * the core refused an access, so this is how the driver knows that what it wrote or read was real.
 * A core that lost its claim has been reset, even if it has since loaded an image by itself. */
static inline uint32_t confirm(ecc19_device *device, uint32_t state) {
    const uint32_t expected = state | ECC19_STATUS_CLAIMED, status = wait_clear(device, ECC19_STATUS_BUSY);
    require(device, (status & expected) == expected, ECC19_ERROR_DISTURBED);
    return status;
}

static inline void forget_run(ecc19_device *device) {
    device->running = device->has_result = false;
    device->queue_state = ECC19_QUEUE_CLOSED;
}

/* Ends every operation that used the bus, so that no fault leaves the driver sure of a state. */
static inline ecc19_error conclude(ecc19_device *device) {
    const ecc19_error fault = device->fault;
    if (fault) {
        device->fault = ECC19_OK;
        /* Without its message a run cannot go on, but the core is sound. */
        if (fault != ECC19_ERROR_MISSING_MESSAGE && fault != ECC19_ERROR_UNREADABLE) {
            device->image = NULL;
        }
        forget_run(device);
        /* If this fails too, the first fault is the one worth reporting. */
        (void)device->bus->write(device->context, ECC19_REGISTER_COMMAND, ECC19_COMMAND_WIPE);
    }
    return fault;
}

#endif
