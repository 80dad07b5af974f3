/* The queue of a cluster. Its jobs run the attached image with the key that is set, and their results
 * come in the order of the jobs. While a queue is open, the device refuses runs of its own.
 * ecc19_wipe, a load and any fault close it, and end all its jobs.
 */
#ifndef ECC19_QUEUE_H
#define ECC19_QUEUE_H

#include "ecc19.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ecc19_queue {
    uint32_t cores;   /* There is room for another job while `pending` is below this. */
    uint32_t pending; /* the jobs that have been submitted and not yet collected */

    /* The driver's own. */
    ecc19_device *device;
    uint32_t oldest, tags[ECC19_MAX_CORES], entries[ECC19_MAX_CORES];
} ecc19_queue;

/* Where an output is to go, padded to `length` bytes. */
typedef struct ecc19_wanted {
    const char *name;
    uint8_t *bytes;
    size_t length;
} ecc19_wanted;

/* Opens the queue to this host. A single core gives ECC19_ERROR_NO_QUEUE. */
ecc19_error ecc19_queue_open(ecc19_queue *queue, ecc19_device *device);

/* Starts a job, as ecc19_start would a run. `tag` is any number. */
ecc19_error ecc19_queue_submit(ecc19_queue *queue, uint32_t tag, const char *entry,
                               const ecc19_input *inputs, size_t input_count);

/* Waits for the oldest job, and gives its tag and its outputs, which after an error are all zero.
 * ECC19_ERROR_TRAP and ECC19_ERROR_OUTPUT_TOO_WIDE concern that job alone, which has left the queue.
 * `completion` may be NULL. */
ecc19_error ecc19_queue_collect(ecc19_queue *queue, uint32_t *tag, const ecc19_wanted *outputs,
                                size_t output_count, ecc19_completion *completion);

/* Opens the queue to the cluster's two AXI4-Streams instead. */
ecc19_error ecc19_queue_open_streams(ecc19_device *device);

/* Closes a queue of either kind, unless it still holds a job or part of one. The image and the key stay. */
ecc19_error ecc19_queue_close(ecc19_device *device);

#ifdef __cplusplus
}
#endif

#endif
