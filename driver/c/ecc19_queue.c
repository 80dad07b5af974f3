/* The queue of a cluster. A program for a single core may leave this file out. */

#include "ecc19_queue.h"

#include "ecc19_bytes.h"
#include "ecc19_run.h"

/* Many buses cannot report a refusal, so a register must show that the writes before took effect. */
static void expect(ecc19_device *device, uint32_t address, uint32_t value) {
    const uint32_t ours = ECC19_STATUS_CLAIMED | ECC19_STATUS_LOADED;
    require(device, get(device, address) == value, ECC19_ERROR_DISTURBED);
    require(device, (get(device, ECC19_REGISTER_STATUS) & ours) == ours, ECC19_ERROR_DISTURBED);
}

static ecc19_error set_state(ecc19_device *device, uint32_t state) {
    put(device, ECC19_REGISTER_QUEUE, state);
    expect(device, ECC19_REGISTER_QUEUE, state);
    device->queue_state = state;
    device->has_result = false;
    return conclude(device);
}

static ecc19_error open_as(ecc19_device *device, uint32_t state, uint32_t *cores) {
    const ecc19_error refusal = check_ready(device);
    if (refusal) return refusal;
    const uint32_t status = confirm(device, ECC19_STATUS_LOADED);
    if (!device->fault && !(status & ECC19_STATUS_CLUSTERED)) return ECC19_ERROR_NO_QUEUE;
    *cores = get(device, ECC19_REGISTER_CORES);
    require(device, *cores <= ECC19_MAX_CORES, ECC19_ERROR_DISTURBED);
    return set_state(device, state);
}

ecc19_error ecc19_queue_open(ecc19_queue *queue, ecc19_device *device) {
    uint32_t cores = 0;
    /* A refusal must not disturb a queue that is open. */
    if (device->queue_state != ECC19_QUEUE_CLOSED) return ECC19_ERROR_RUNNING;
    const ecc19_error error = open_as(device, ECC19_QUEUE_REGISTERS, &cores);
    clear_bytes(queue, sizeof *queue);
    queue->device = device;
    queue->cores = error ? 0 : cores;
    return error;
}

ecc19_error ecc19_queue_open_streams(ecc19_device *device) {
    uint32_t cores;
    return open_as(device, ECC19_QUEUE_STREAMS, &cores);
}

ecc19_error ecc19_queue_close(ecc19_device *device) {
    if (device->queue_state == ECC19_QUEUE_CLOSED) return ECC19_ERROR_QUEUE_CLOSED;
    if (get(device, ECC19_REGISTER_JOBS) > 0 && !device->fault) return ECC19_ERROR_RUNNING;
    return set_state(device, ECC19_QUEUE_CLOSED);
}

ecc19_error ecc19_queue_submit(ecc19_queue *queue, uint32_t tag, const char *entry,
                               const ecc19_input *inputs, size_t input_count) {
    ecc19_device *const device = queue->device;
    uint32_t address;
    if (device->queue_state != ECC19_QUEUE_REGISTERS) return ECC19_ERROR_QUEUE_CLOSED;
    const ecc19_error refusal = admit_run(device, entry, inputs, input_count, &address);
    if (refusal) return refusal;
    if (queue->pending == queue->cores) return ECC19_ERROR_QUEUE_FULL;

    const uint32_t place = (queue->oldest + queue->pending++) % ECC19_MAX_CORES;
    queue->tags[place] = tag;
    queue->entries[place] = address;
    put(device, ECC19_REGISTER_TAG, tag);
    put_run(device, address, inputs, input_count);
    expect(device, ECC19_REGISTER_JOBS, queue->pending);
    return conclude(device);
}

static ecc19_error collect(ecc19_queue *queue, uint32_t *tag, const ecc19_wanted *outputs,
                           size_t output_count, ecc19_completion *completion) {
    ecc19_device *const device = queue->device;
    uint32_t word;
    bool all_fit = true;
    if (device->queue_state != ECC19_QUEUE_REGISTERS) return ECC19_ERROR_QUEUE_CLOSED;
    if (queue->pending == 0) return ECC19_ERROR_NOT_RUNNING;
    for (size_t index = 0; index < output_count; ++index) {
        if (!ecc19_image_find(device->image, ECC19_SYMBOL_OUTPUT, outputs[index].name, &word)) {
            return ECC19_ERROR_NO_OUTPUT;
        }
    }

    *tag = queue->tags[queue->oldest];
    get_completion(device, queue->entries[queue->oldest], completion);
    require(device, get(device, ECC19_REGISTER_TAG) == *tag, ECC19_ERROR_DISTURBED);
    for (size_t index = 0; index < output_count; ++index) {
        (void)ecc19_image_find(device->image, ECC19_SYMBOL_OUTPUT, outputs[index].name, &word);
        all_fit &= get_number(device, word, outputs[index].bytes, outputs[index].length);
    }
    command(device, ECC19_COMMAND_ACKNOWLEDGE);
    queue->oldest = (queue->oldest + 1) % ECC19_MAX_CORES;
    expect(device, ECC19_REGISTER_JOBS, --queue->pending);
    const ecc19_error fault = conclude(device);
    if (fault) return fault;
    return completion->trap_cause ? ECC19_ERROR_TRAP : all_fit ? ECC19_OK : ECC19_ERROR_OUTPUT_TOO_WIDE;
}

static void clear_outputs(const ecc19_wanted *outputs, size_t count) {
    for (size_t index = 0; index < count; ++index) clear_bytes(outputs[index].bytes, outputs[index].length);
}

ecc19_error ecc19_queue_collect(ecc19_queue *queue, uint32_t *tag, const ecc19_wanted *outputs,
                                size_t output_count, ecc19_completion *completion) {
    ecc19_completion unwanted;
    clear_outputs(outputs, output_count);
    const ecc19_error error = collect(queue, tag, outputs, output_count, completion ? completion : &unwanted);
    if (error) clear_outputs(outputs, output_count);
    return error;
}
